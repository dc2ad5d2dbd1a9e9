//! How long a row may be, and what to say when it is longer.

use crate::amount::grouped;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Rules;
use crate::solver::Method;
use crate::textbook::MINIMAX_LENGTH;

/// No game takes more. It ends endless input within seconds, and keeps a count within 32 bits.
pub(crate) const LONGEST_ROW: usize = 1_000_000_000;

#[derive(Clone, Copy)]
pub(crate) enum LengthLimit<'a> {
    Reader(usize),
    Solve(&'a Rules),
    Textbook(&'a Rules, Method),
    Guide(&'a Rules),
}

impl LengthLimit<'_> {
    pub fn values(&self) -> usize {
        match *self {
            Self::Reader(values) => values,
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
            Self::Reader(_) => ("here".to_owned(), shorter()),
            Self::Solve(rules) => (format!("for {rules}"), shorter()),
            Self::Guide(rules) => (format!("for following a whole game of {rules}"), shorter()),
            Self::Textbook(rules, method) => {
                let hint = format!("--method auto takes up to {}", grouped(rules.max_length()));
                (format!("for {rules} by the {method} method"), hint)
            }
        };
        let message = format!("the row is too long: the limit {task} is {} values", grouped(self.values()));
        Error::new(ErrorKind::Limit, message).with_hint(hint)
    }
}
