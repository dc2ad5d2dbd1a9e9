use std::io::{self, Write};

use candygame::Rules;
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
            writeln!(out, "  {rules:<18} {}", rules.summary())?;
        }
        writeln!(
            out,
            "\nIn a range such as 1-2, any upper number works. Add +low to any game, and the lower score wins."
        )?;
        Ok(Status::Answered)
    }
}
