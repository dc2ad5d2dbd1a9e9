//! `ends:1-K` and `ends:any`: take several from one end. O(n^2) for any K.
//!
//! Fusion does not hold here (it fails on -2 -1 -2). The mover's best score on a stretch is its
//! sum, minus the least score among the K next shorter stretches that share its start or its end.
//! Memory is O(n) for `ends:any`, and O(n min(K, n - K)) otherwise.

use super::{Family, Parsed, found, most_taken, name_with_takes, takes_in_words};
use crate::algorithms::number::{Number, is_narrow, running_worth};
use crate::algorithms::window::WindowMin;
use crate::error::Result;
use crate::games::guide::{Guide, Stretches};
use crate::memory;
use crate::model::game::{Board, Game, Limits, State};
use crate::model::moves::{Move, Side};

pub(super) const FAMILY: Family = Family { examples: &["ends:1-2", "ends:any"], parse };

fn parse(text: &str) -> Parsed {
    most_taken(text, "ends")?.map_or_else(|reason| Some(Err(reason)), |most| found(WideEnds { most }))
}

struct WideEnds {
    most: usize,
}

impl Game for WideEnds {
    fn name(&self) -> String {
        name_with_takes("ends", self.most)
    }

    fn summary(&self) -> String {
        format!("take {} from one end", takes_in_words(self.most))
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        let fronts = self.most.min(state.len);
        let backs = self.most.min(state.len - 1);
        match index.checked_sub(fronts) {
            None => Some(Move::front(index + 1)),
            Some(index) => (index < backs).then(|| Move::back(index + 1)),
        }
    }

    fn limits(&self) -> Limits {
        Limits { solve: 20_000, guide: 10_000, ..Limits::TEXTBOOK }
    }

    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        let values = board.stretch(state)?;
        // The leads of what is left after a take from the front or the back, by its length.
        let mut suffixes = vec![0; state.len + 1];
        let mut prefixes = suffixes.clone();
        let mut keep = |start: usize, len: usize, lead: i128| {
            if start == 0 {
                prefixes[len] = lead;
            }
            if start + len == state.len {
                suffixes[len] = lead;
            }
        };
        if is_narrow(&values) {
            self.fill::<i64>(board, &values, |start, len, lead| keep(start, len, lead.into()))?;
        } else {
            self.fill::<i128>(board, &values, keep)?;
        }
        let lead = |played: Move| {
            let left = if played.side() == Side::Front { &suffixes } else { &prefixes };
            board.worth(state, played) - left[state.len - played.count()]
        };
        Ok(board.moves(state).map(lead).collect())
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        let values = board.stretch(state)?;
        if is_narrow(&values) {
            self.table::<i64>(board, state, &values)
        } else {
            self.table::<i128>(board, state, &values)
        }
    }
}

impl WideEnds {
    /// Visits the start, length and lead of every stretch.
    fn fill<N: Number>(
        &self,
        board: &Board,
        values: &[i64],
        mut visit: impl FnMut(usize, usize, N),
    ) -> Result<()> {
        let count = values.len();
        let sums = running_worth::<N>(values, board.goal)?;
        // For each end: the scores of the stretches that stop there, and the latest of them.
        let mut by_end = memory::with_capacity(count)?;
        for end in 1..=count {
            by_end.push((WindowMin::new(self.most, end)?, N::ZERO));
        }
        for start in (0..count).rev() {
            board.report((count - start).pow(2), count.pow(2))?;
            let mut same_start = WindowMin::new(self.most, count - start)?;
            let mut score = N::ZERO;
            for (len, (same_end, latest)) in (1..).zip(&mut by_end[start..]) {
                let sum = sums[start + len] - sums[start];
                score = sum - same_end.push(*latest).min(same_start.push(score));
                *latest = score;
                visit(start, len, score - (sum - score));
            }
        }
        Ok(())
    }

    fn table<N: Number>(&self, board: &Board, state: State, values: &[i64]) -> Result<Box<dyn Guide>> {
        let mut table = Stretches::new(board, state, N::ZERO)?;
        self.fill(board, values, |start, len, lead| table.set(start, len, lead))?;
        Ok(Box::new(table))
    }
}
