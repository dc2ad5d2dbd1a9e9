//! How long a row may be, and what to say when it is longer.

use crate::error::{Error, Result};
use crate::model::amount::grouped;
use crate::model::row::too_long;
use crate::solve::rules::Rules;
use crate::solve::solver::Method;
use crate::solve::textbook::MINIMAX_LENGTH;

#[derive(Clone, Copy)]
pub(crate) enum LengthLimit<'a> {
    Solve(&'a Rules),
    Textbook(&'a Rules, Method),
    Guide(&'a Rules),
}

impl LengthLimit<'_> {
    pub fn values(&self) -> usize {
        match *self {
            Self::Solve(rules) => rules.max_length(),
            Self::Textbook(_, Method::Minimax) => MINIMAX_LENGTH,
            Self::Textbook(rules, _) => rules.game.limits().textbook,
            Self::Guide(rules) => rules.game.limits().guide,
        }
    }

    pub fn check(&self, length: usize) -> Result<()> {
        if length <= self.values() { Ok(()) } else { Err(self.error()) }
    }

    pub fn error(&self) -> Error {
        let shorter = || "try a shorter row".to_owned();
        let (task, hint) = match *self {
            Self::Solve(rules) => (format!("for {rules}"), shorter()),
            Self::Guide(rules) => (format!("for following a whole game of {rules}"), shorter()),
            Self::Textbook(rules, method) => {
                let hint = format!("--method auto takes up to {}", grouped(rules.max_length()));
                (format!("for {rules} by the {method} method"), hint)
            }
        };
        too_long(self.values(), &task).with_hint(hint)
    }
}
