use std::io::{self, Write};

use candygame::Rules;
use clap::Args;

use crate::failure::{Outcome, Status};
use candygame_judge::problems::{PROBLEMS, Problem};

/// List the games and the judges' problems
#[derive(Args)]
pub struct Games {}

impl Games {
    pub fn run(self) -> Outcome {
        let mut out = io::stdout().lock();
        writeln!(out, "Games")?;
        for rules in Rules::examples() {
            writeln!(out, "  {rules:<18} {}", rules.summary())?;
        }
        writeln!(
            out,
            "\nIn a range such as 1-2, any upper number works. Add +low to any game, and the lower score wins."
        )?;
        writeln!(out, "\n{:<20} {:<19} {:<15} Answer", "Problems", "Title", "Game")?;
        for Problem { name, title, game, question, .. } in &PROBLEMS {
            writeln!(out, "  {name:<18} {title:<19} {game:<15} {}", question.summary())?;
        }
        Ok(Status::Answered)
    }
}
