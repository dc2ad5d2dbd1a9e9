use std::io::{self, Write};

use candygame::Rules;
use candygame_judge::problems::{PROBLEMS, Problem};
use clap::Args;

use crate::failure::{Outcome, Status};

/// List the games and the judges' problems
#[derive(Args)]
pub struct Games {}

impl Games {
    pub fn run(self) -> Outcome {
        let mut out = io::stdout().lock();
        writeln!(out, "Games")?;
        for rules in Rules::examples() {
            writeln!(out, "  {rules:<20} {}", rules.summary())?;
        }
        writeln!(
            out,
            "\nAfter the colon, any counts and ranges work, as in front:1,3,4 or ends:2-4.\n\
             Add +low to any game, and the lower score wins."
        )?;
        writeln!(out, "\n{:<22} {:<19} {:<15} Answer", "Problems", "Title", "Game")?;
        for Problem { name, title, game, question, .. } in &PROBLEMS {
            writeln!(out, "  {name:<20} {title:<19} {game:<15} {}", question.summary())?;
        }
        Ok(Status::Answered)
    }
}
