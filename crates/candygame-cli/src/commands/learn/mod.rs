//! The commands that show why.

mod destination;
mod explain;
mod play;
mod puzzles;
mod table;
mod tree;

use std::hash::{BuildHasher, RandomState};

use candygame::Position;
use candygame_views::opponent::MAX_LENGTH;
use candygame_views::words::counted;
use clap::Subcommand;

use crate::failure::{Failure, Outcome};
use crate::input::RowArgs;
use crate::target::Target;

#[derive(Subcommand)]
pub enum Command {
    Explain(explain::Explain),
    Table(table::Table),
    Tree(tree::Tree),
    Play(play::Play),
    Puzzles(puzzles::Puzzles),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Explain(command) => command.run(),
            Self::Table(command) => command.run(),
            Self::Tree(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Puzzles(command) => command.run(),
        }
    }
}

impl From<candygame_views::Error> for Failure {
    fn from(error: candygame_views::Error) -> Self {
        Self::new(error)
    }
}

/// The start of the game on the user's row.
fn read_start(game: &Target, row: &RowArgs) -> Result<Position, Failure> {
    Ok(Position::new(game.rules(), &row.read(game.rules())?))
}

/// [`read_start`] for a game that people will play out.
fn read_playable_start(game: &Target, row: &RowArgs) -> Result<Position, Failure> {
    let start = read_start(game, row)?;
    if start.row().len() > MAX_LENGTH {
        let most = counted(MAX_LENGTH, "value");
        return Err(Failure::new(format_args!(
            "the row is too long to play; try at most {most}, or use explain"
        )));
    }
    Ok(start)
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
