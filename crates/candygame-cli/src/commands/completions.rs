use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::{Outcome, Status};

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  source <(candygame completions bash)")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        // The generator panics on a failed write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "candygame", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Status::Answered)
    }
}
