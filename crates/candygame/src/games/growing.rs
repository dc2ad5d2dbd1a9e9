//! `front:growing`: take up to twice the largest take so far. O(n^2) time and memory.

use super::{Family, Parsed, found};
use crate::algorithms::number::{Number, is_narrow};
use crate::algorithms::window::WindowMin;
use crate::error::Result;
use crate::games::capped::{self, Scores};
use crate::games::guide::Guide;
use crate::memory;
use crate::model::game::{Board, Game, Limits, State};
use crate::model::moves::Move;

pub(super) const FAMILY: Family = Family { examples: &["front:growing"], parse };

fn parse(text: &str) -> Parsed {
    if text == "front:growing" { found(Growing) } else { None }
}

struct Growing;

impl Game for Growing {
    fn name(&self) -> String {
        "front:growing".into()
    }

    fn summary(&self) -> String {
        "take from the front, up to twice the largest take so far (1 or 2 at first)".into()
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        capped::nth_move(state, index)
    }

    fn memory_after(&self, state: State, played: Move) -> usize {
        capped::memory(state.len - played.count(), capped::base(state).max(played.count()))
    }

    fn limits(&self) -> Limits {
        capped::LIMITS
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        let values = board.stretch(state)?;
        if is_narrow(&values) { fill::<i64>(board, &values) } else { fill::<i128>(board, &values) }
    }
}

/// A take of up to `base` leaves the base as it is, and a larger one becomes the base. Over either
/// kind, the opponent's least score is a sliding minimum.
fn fill<N: Number>(board: &Board, values: &[i64]) -> Result<Box<dyn Guide>> {
    let count = values.len();
    let mut scores = Scores::<N>::new(board, values)?;
    let mut small_takes = memory::with_capacity(capped::largest_base(count))?;
    for base in 1..=capped::largest_base(count) {
        small_takes.push(WindowMin::new(base, count + 1 - base)?);
    }
    let mut large_takes = std::collections::VecDeque::<(usize, N)>::new();

    for len in 1..=count {
        board.report(len * len, count * count)?;
        large_takes.clear();
        // A base is first needed at a length of 2 base - 1, with `base` shorter lengths behind it.
        for (base, same_base) in (1..=len).zip(&mut small_takes) {
            let after_small = same_base.push(scores.get(len - 1, base));
            if base > capped::largest_base(len) {
                continue;
            }
            for take in 2 * base - 1..=len.min(2 * base) {
                let reply = scores.get(len - take, take);
                while large_takes.back().is_some_and(|&(_, older)| older >= reply) {
                    large_takes.pop_back();
                }
                large_takes.push_back((take, reply));
            }
            while large_takes.front().is_some_and(|&(take, _)| take <= base) {
                large_takes.pop_front();
            }
            let after_large = large_takes.front().map_or(N::MAX, |&(_, reply)| reply);
            scores.push(len, after_small.min(after_large));
        }
    }
    Ok(Box::new(scores))
}
