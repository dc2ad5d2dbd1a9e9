//! Puzzles to print.

use candygame::Rules;
use candygame_views::puzzles::{self, Puzzle};
use candygame_views::{moves, words};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Result, values};

#[derive(Deserialize)]
pub struct Worksheet {
    game: String,
    count: usize,
    seed: u64,
}

impl Worksheet {
    pub fn answer(self) -> Result<Value> {
        let rules: Rules = self.game.parse()?;
        let puzzles = puzzles::search(&rules, self.count, None, self.seed, |_| ())?;
        let describe = |puzzle: &Puzzle| -> Result<Value> {
            Ok(json!({
                "row": values(puzzle.start().row()),
                "isCircle": moves::is_circle(puzzle.start()),
                "taken": Value::from_iter(puzzle.start().taken(puzzle.best())?),
                "answer": puzzle.answer()?,
            }))
        };
        Ok(
            json!({ "rules": words::rules(&rules), "puzzles": puzzles.iter().map(describe).collect::<Result<Vec<_>>>()? }),
        )
    }
}
