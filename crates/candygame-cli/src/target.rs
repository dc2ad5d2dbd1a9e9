//! The `GAME` argument.

use std::str::FromStr;

use candygame::Rules;

pub const HELP: &str = "A game such as front, ends or ring, or a judge's problem (see `candygame games`)";

/// What a command is about.
#[derive(Clone, Debug)]
pub struct Target {
    rules: Rules,
}

impl Target {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl FromStr for Target {
    type Err = candygame::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self { rules: text.parse()? })
    }
}
