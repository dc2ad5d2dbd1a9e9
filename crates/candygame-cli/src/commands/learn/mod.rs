//! The commands that show why.

mod destination;
mod explain;
mod page;
mod play;
mod puzzles;
mod start;
mod table;
mod tree;

use std::hash::{BuildHasher, RandomState};

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    Explain(explain::Explain),
    Table(table::Table),
    Tree(tree::Tree),
    Play(play::Play),
    Puzzles(puzzles::Puzzles),
    Page(page::Page),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Explain(command) => command.run(),
            Self::Table(command) => command.run(),
            Self::Tree(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Page(command) => command.run(),
        }
    }
}

impl From<candygame_views::Error> for Failure {
    fn from(error: candygame_views::Error) -> Self {
        Self::new(error)
    }
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
