//! The commands that test other people's programs.

mod check;
mod generate;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Check(check::Check),
    Gen(generate::Gen),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Check(command) => command.run(),
            Self::Gen(command) => command.run(),
        }
    }
}
