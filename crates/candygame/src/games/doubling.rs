//! `front:doubling`: take up to twice the previous take. O(n^2) time and memory.

use super::{Family, Parsed, found};
use crate::algorithms::number::{Number, is_narrow};
use crate::error::Result;
use crate::games::capped::{self, Scores};
use crate::games::guide::Guide;
use crate::model::game::{Board, Game, Limits, State};
use crate::model::moves::Move;

pub(super) const FAMILY: Family = Family { examples: &["front:doubling"], parse };

fn parse(text: &str) -> Parsed {
    if text == "front:doubling" { found(Doubling) } else { None }
}

struct Doubling;

impl Game for Doubling {
    fn name(&self) -> String {
        "front:doubling".into()
    }

    fn summary(&self) -> String {
        "take from the front, up to twice the previous take (1 or 2 at first)".into()
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        capped::nth_move(state, index)
    }

    fn memory_after(&self, state: State, played: Move) -> usize {
        capped::memory(state.len - played.count(), played.count())
    }

    fn limits(&self) -> Limits {
        capped::LIMITS
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        let values = board.stretch(state)?;
        if is_narrow(&values) { fill::<i64>(board, &values) } else { fill::<i128>(board, &values) }
    }
}

/// Each base offers two more takes than the one before, so one running minimum serves a length.
fn fill<N: Number>(board: &Board, values: &[i64]) -> Result<Box<dyn Guide>> {
    let mut scores = Scores::<N>::new(board, values)?;
    for len in 1..=values.len() {
        board.report(len * len, values.len().pow(2))?;
        let mut least_reply = N::MAX;
        for base in 1..=capped::largest_base(len) {
            for take in 2 * base - 1..=len.min(2 * base) {
                least_reply = least_reply.min(scores.get(len - take, take));
            }
            scores.push(len, least_reply);
        }
    }
    Ok(Box::new(scores))
}
