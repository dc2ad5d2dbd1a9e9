//! Any set of takes from one end, such as `ends:1-2`, `ends:1,3` or `ends:any`. O(n^2).

use std::iter::zip;

use super::guide::{Guide, Stretches};
use super::solvable::{Limits, Solvable};
use super::{Family, Parsed, found};
use crate::algorithms::ends_takes::best_scores;
use crate::algorithms::number::{Number, running_worth};
use crate::error::Result;
use crate::fast::in_narrowest_width;
use crate::model::board::Board;
use crate::model::game::Game;
use crate::model::moves::{Move, Side};
use crate::model::state::State;
use crate::model::takes::Takes;
use crate::progress::Watch;

pub(super) const FAMILY: Family = Family { examples: &["ends:1-2", "ends:2-3", "ends:any"], parse };

fn parse(text: &str) -> Parsed {
    Takes::parse(text, "ends")?.map_or_else(|reason| Some(Err(reason)), |takes| found(WideEnds { takes }))
}

struct WideEnds {
    takes: Takes,
}

impl Game for WideEnds {
    fn name(&self) -> String {
        format!("ends:{}", self.takes)
    }

    fn summary(&self) -> String {
        self.takes.summary("one end")
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        self.takes.nth_legal(state.len, index).map(Move::front).or_else(|| {
            // Taking all that is left counts once, as a move from the front.
            let index = index - self.takes.count_within(state.len).max(1);
            self.takes.nth_within(state.len - 1, index).map(Move::back)
        })
    }
}

impl Solvable for WideEnds {
    fn limits(&self) -> Limits {
        let slower = self.takes.runs().len().isqrt();
        Limits {
            solve: 20_000 / slower,
            guide: 10_000 / slower,
            textbook: Limits::TEXTBOOK.textbook / slower,
        }
    }

    fn move_leads(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Vec<i128>>> {
        let values = &board.stretch(state)?;
        in_narrowest_width!(values, N => self.leads::<N>(board, state, values, watch)).map(Some)
    }

    fn guide(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Box<dyn Guide>>> {
        let values = &board.stretch(state)?;
        in_narrowest_width!(values, N => self.table::<N>(board, state, values, watch)).map(Some)
    }
}

impl WideEnds {
    /// The mover gets all that the opponent does not, so a move's lead is the total minus twice the
    /// opponent's score.
    #[inline(always)]
    fn leads<N: Number>(
        &self,
        board: &Board,
        state: State,
        values: &[i64],
        watch: Watch,
    ) -> Result<Vec<i128>> {
        let sums = running_worth::<N>(values, board.goal)?;
        // The scores on what a take from the front or the back leaves, by its length.
        let (mut suffixes, mut prefixes) = (vec![N::ZERO; state.len + 1], vec![N::ZERO; state.len + 1]);
        best_scores(&sums, self.takes.runs(), watch, |len, start, scores| {
            if start == 0 {
                prefixes[len] = scores[0];
            }
            if let Some(&score) = scores.get(state.len - len - start) {
                suffixes[len] = score;
            }
        })?;
        let lead = |played: Move| {
            let replies = if played.side() == Side::Front { &suffixes } else { &prefixes };
            sums[state.len].into() - 2 * replies[state.len - played.count()].into()
        };
        Ok(board.moves(state).map(lead).collect())
    }

    #[inline(always)]
    fn table<N: Number>(
        &self,
        board: &Board,
        state: State,
        values: &[i64],
        watch: Watch,
    ) -> Result<Box<dyn Guide>> {
        let sums = running_worth::<N>(values, board.goal)?;
        let mut table = Stretches::new(board, state, N::ZERO)?;
        best_scores(&sums, self.takes.runs(), watch, |len, start, scores| {
            let totals =
                zip(&sums[start..], &sums[start + len..]).map(|(&before, &through)| through - before);
            table.fill(len, start, zip(scores, totals).map(|(&score, total)| score - (total - score)));
        })?;
        Ok(Box::new(table))
    }
}
