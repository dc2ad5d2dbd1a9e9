//! `ends+greedy` and `ring+greedy`: the second player must take the larger end, the front on a tie.
//! O(n^2) time and O(n) memory, by length.

use super::ends::Ends;
use super::ring::Ring;
use super::{Family, Parsed, found, most_taken};
use crate::algorithms::number::{Number, is_narrow};
use crate::error::Result;
use crate::games::guide::{Guide, Stretches};
use crate::memory;
use crate::model::game::{Board, Game, Limits, State};
use crate::model::moves::{Move, Side};

pub(super) const FAMILY: Family = Family { examples: &["ends+greedy", "ring+greedy"], parse };

fn parse(text: &str) -> Parsed {
    match text.strip_suffix("+greedy")? {
        "ring" => found(Greedy { free: &Ring }),
        free if free == "ends" || most_taken(free, "ends") == Some(Ok(1)) => found(Greedy { free: &Ends }),
        free if free.starts_with("front") || free.starts_with("ends:") => Some(Err(
            "+greedy makes the second player take the larger of two ends, so it fits only ends and ring"
                .into(),
        )),
        _ => None,
    }
}

struct Greedy {
    /// The game that gives the first player's moves.
    free: &'static dyn Game,
}

/// Every move takes one value, so what is left tells whose turn it is.
fn is_forced(row_len: usize, len: usize) -> bool {
    (row_len - len) % 2 == 1
}

impl Game for Greedy {
    fn name(&self) -> String {
        format!("{}+greedy", self.free.name())
    }

    fn summary(&self) -> String {
        format!("{}; the second player must take the larger", self.free.summary())
    }

    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move> {
        if !is_forced(values.len(), state.len) {
            return self.free.nth_move(values, state, index);
        }
        let back = values[state.index(state.len - 1, values.len())];
        (index == 0).then(|| if values[state.start] >= back { Move::front(1) } else { Move::back(1) })
    }

    fn limits(&self) -> Limits {
        Limits { solve: 50_000, guide: 10_000, ..Limits::TEXTBOOK }
    }

    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        let mut values = board.stretch(state)?.into_owned();
        if board.moves(state).any(|played| played.side() == Side::Circle) {
            values.extend_from_within(..);
        }
        let left = state.len - 1;
        let replies: Vec<i128> = if is_narrow(&values) {
            fill::<i64>(board, &values, left, |_, _| ())?.into_iter().map(i128::from).collect()
        } else {
            fill::<i128>(board, &values, left, |_, _| ())?
        };
        let lead = |played: Move| {
            let start = if played.side() == Side::Back { 0 } else { played.offset(state.len) + 1 };
            board.worth(state, played) - replies[start]
        };
        Ok(board.moves(state).map(lead).collect())
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        let values = board.stretch(state)?;
        if is_narrow(&values) {
            table::<i64>(board, state, &values)
        } else {
            table::<i128>(board, state, &values)
        }
    }
}

/// Visits the leads of the stretches of each length up to `longest`, and returns the last ones.
fn fill<N: Number>(
    board: &Board,
    values: &[i64],
    longest: usize,
    mut visit: impl FnMut(usize, &[N]),
) -> Result<Vec<N>> {
    let mut leads = memory::filled(N::ZERO, values.len() + 1)?;
    let mut longer = leads.clone();
    for len in 1..=longest {
        board.report(len, longest)?;
        let is_forced = is_forced(board.values.len(), len);
        let ends = values.iter().zip(&values[len - 1..]);
        longer.clear();
        longer.extend(ends.zip(leads.windows(2)).map(|((&front, &back), left)| {
            let take_front = board.goal.worth(N::from(front)) - left[1];
            let take_back = board.goal.worth(N::from(back)) - left[0];
            let takes_front = if is_forced { front >= back } else { take_front >= take_back };
            std::hint::select_unpredictable(takes_front, take_front, take_back)
        }));
        std::mem::swap(&mut leads, &mut longer);
        visit(len, &leads);
    }
    Ok(leads)
}

fn table<N: Number>(board: &Board, state: State, values: &[i64]) -> Result<Box<dyn Guide>> {
    let mut table = Stretches::new(board, state, N::ZERO)?;
    fill(board, values, state.len, |len, leads| {
        leads.iter().enumerate().for_each(|(start, &lead)| table.set(start, len, lead));
    })?;
    Ok(Box::new(table))
}
