//! How a command ends.

use std::fmt::Display;
use std::io;

use crate::output;

pub type Outcome = Result<Status, Failure>;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    /// `check` found a failing row.
    FoundFailure = 1,
    /// Bad usage, bad input or a limit.
    Refused = 2,
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// The place, the cause and what to try.
    Message(String),
    /// Whoever was reading the output has had enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub fn report(self) -> Status {
        match self {
            Self::Message(message) => {
                output::error(message);
                Status::Refused
            }
            Self::ClosedPipe => Status::Answered,
        }
    }
}

impl From<candygame::Error> for Failure {
    fn from(error: candygame::Error) -> Self {
        Self::new(error)
    }
}

impl From<candygame_judge::Error> for Failure {
    fn from(error: candygame_judge::Error) -> Self {
        Self::new(error)
    }
}

/// For writes to standard output. Other I/O errors need a message that names their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}
