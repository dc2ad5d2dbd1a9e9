use std::fmt::{self, Display};
use std::io;
use std::path::Path;

/// Why the work could not be done: the cause, and what to try. A program's wrong answer is no error.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub(crate) fn cannot_read(path: &Path, error: io::Error) -> Self {
        Self::new(format_args!("cannot read {}: {error}", path.display()))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<candygame::Error> for Error {
    fn from(error: candygame::Error) -> Self {
        Self::new(error)
    }
}
