//! One file for each command.

mod completions;
mod games;
mod learn;
mod solve;
mod testing;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    #[command(flatten)]
    Learn(learn::Command),
    #[command(flatten)]
    Testing(testing::Command),
    Games(games::Games),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(command) => command.run(),
            Self::Learn(command) => command.run(),
            Self::Testing(command) => command.run(),
            Self::Games(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
