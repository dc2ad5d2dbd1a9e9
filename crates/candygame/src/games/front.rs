//! `front`, `front:1-K` and `front:any`: one pass from the back, in O(n) for any K.
//!
//! The mover's best score is all that is left, minus the least score that a move can leave to the
//! opponent: `score[i] = sum[i] - min(score[i+1], ..., score[i+K])`, with `score[n] = 0`.

use super::{Family, Parsed, found, most_taken, name_with_takes, takes_in_words};
use crate::algorithms::number::{Number, is_narrow, magnitude_bound, sums_fit};
use crate::algorithms::window::WindowMin;
use crate::error::Result;
use crate::fast::lanes;
use crate::fast::sink::{FirstMove, Piece, Sink, StreamSolver};
use crate::games::guide::{Guide, Leads};
use crate::memory;
use crate::model::game::{Board, Game, Goal, Limits, State};
use crate::model::moves::Move;
use crate::model::row::LONGEST_ROW;

pub(super) const FAMILY: Family = Family { examples: &["front", "front:1-2", "front:any"], parse };

const USUAL_MOST: usize = 3;

fn parse(text: &str) -> Parsed {
    let most = if text == "front" { Ok(USUAL_MOST) } else { most_taken(text, "front")? };
    most.map_or_else(|reason| Some(Err(reason)), |most| found(Front { most }))
}

struct Front {
    most: usize,
}

impl Game for Front {
    fn name(&self) -> String {
        if self.most == USUAL_MOST { "front".into() } else { name_with_takes("front", self.most) }
    }

    fn summary(&self) -> String {
        format!("take {} from the front", takes_in_words(self.most))
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        (index < self.most.min(state.len)).then(|| Move::front(index + 1))
    }

    fn limits(&self) -> Limits {
        let solve = if self.most == USUAL_MOST { LONGEST_ROW } else { 100_000_000 };
        let textbook = (1_000_000_000 / self.most).clamp(30_000, 1_000_000);
        Limits { solve, guide: 10_000_000, textbook }
    }

    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        let values = board.stretch(state)?;
        if is_narrow(&values) {
            move_leads::<i64>(board, &values, self.most)
        } else {
            move_leads::<i128>(board, &values, self.most)
        }
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        let mut leads = memory::with_capacity(state.len)?;
        sweep::<i128>(board, &board.stretch(state)?, self.most, |sum, score| leads.push(2 * score - sum))?;
        Ok(Box::new(LeadsByLength(leads)))
    }

    fn batch_leads(&self, goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
        self.most == USUAL_MOST && lanes::front_leads(goal, rows, leads)
    }

    fn stream(&self, goal: Goal) -> Option<Box<dyn StreamSolver>> {
        (self.most == USUAL_MOST).then(|| Box::new(Stream { goal, pieces: Vec::new() }) as _)
    }
}

fn move_leads<N: Number>(board: &Board, values: &[i64], most: usize) -> Result<Vec<i128>> {
    if most == USUAL_MOST {
        let mut pass = ThreePass::<N>::new();
        pass.extend(&values[1..], board.goal);
        return Ok(pass.move_leads(values[0], board.goal));
    }
    // A take of k leaves the opponent score[k], so its lead is the total minus twice that.
    let moves = most.min(values.len());
    let mut leads = memory::filled(0, moves)?;
    let (mut start, mut total) = (values.len(), 0);
    sweep::<N>(board, values, most, |sum, score| {
        start -= 1;
        if start == 0 {
            total = sum.into();
        } else if start <= moves {
            leads[start - 1] = -2 * score.into();
        }
    })?;
    leads.iter_mut().for_each(|lead| *lead += total);
    Ok(leads)
}

/// Visits the sum and the mover's best score of each suffix, shortest first.
fn sweep<N: Number>(board: &Board, values: &[i64], most: usize, mut visit: impl FnMut(N, N)) -> Result<()> {
    let mut replies = WindowMin::new(most, values.len())?;
    let (mut sum, mut score) = (N::ZERO, N::ZERO);
    for (done, &value) in values.iter().rev().enumerate() {
        board.report_step(done, values.len())?;
        sum = sum + board.goal.worth(N::from(value));
        score = sum - replies.push(score);
        visit(sum, score);
    }
    Ok(())
}

struct LeadsByLength(Vec<i128>);

impl Leads for LeadsByLength {
    fn lead(&self, state: State) -> i128 {
        self.0[state.len - 1]
    }
}

/// The pass for K = 3, with its window in registers. It can stop and go on.
struct ThreePass<N> {
    sum: N,
    /// The scores of the last three suffixes, longest first. `MAX` stands for past the end.
    scores: [N; 3],
}

impl<N: Number> ThreePass<N> {
    fn new() -> Self {
        Self { sum: N::ZERO, scores: [N::ZERO, N::MAX, N::MAX] }
    }

    /// Puts `values` in front of those so far.
    fn extend<V: Copy + Into<i64>>(&mut self, values: &[V], goal: Goal) {
        let (mut sum, [mut near, mut middle, mut far]) = (self.sum, self.scores);
        for &value in values.iter().rev() {
            sum = sum + goal.worth(N::from(value.into()));
            // Only `near` is fresh, so the other two are compared while it is being worked out.
            (near, middle, far) = (sum - near.min(middle.min(far)), near, middle);
        }
        (self.sum, self.scores) = (sum, [near, middle, far]);
    }

    fn move_leads(self, first: i64, goal: Goal) -> Vec<i128> {
        let total = self.sum.into() + goal.worth(i128::from(first));
        self.scores
            .into_iter()
            .filter(|&score| score != N::MAX)
            .map(|score| total - 2 * score.into())
            .collect()
    }
}

/// The pass starts at the back, so the row is kept, in the pieces that it was read in.
struct Stream {
    goal: Goal,
    pieces: Vec<Piece>,
}

impl Sink for Stream {
    fn append(&mut self, piece: Piece) -> Result<()> {
        memory::push(&mut self.pieces, piece)
    }

    fn prepend(&mut self, value: i64) -> Result<()> {
        self.pieces.insert(0, Piece::pack(&[value])?);
        Ok(())
    }

    fn rescale(&mut self, factor: i64) -> Result<()> {
        for piece in &mut self.pieces {
            let mut values = Vec::new();
            piece.append_to(&mut values)?;
            values.rescale(factor)?;
            *piece = Piece::pack(&values)?;
        }
        Ok(())
    }
}

impl Stream {
    fn pass<N: Number>(&self) -> Result<Vec<FirstMove>> {
        let (mut head, mut rest) = (Vec::new(), self.pieces.iter());
        while head.len() < USUAL_MOST
            && let Some(piece) = rest.next()
        {
            piece.append_to(&mut head)?;
        }
        let Some((&first, others)) = head.split_first() else { return Ok(Vec::new()) };
        let mut pass = ThreePass::<N>::new();
        for piece in rest.rev() {
            match piece {
                Piece::Narrow(values) => pass.extend(values, self.goal),
                Piece::Wide(values) => pass.extend(values, self.goal),
            }
        }
        pass.extend(others, self.goal);
        let gain = |count| head[..count].iter().map(|&value| i128::from(value)).sum();
        let leads = (1..).zip(pass.move_leads(first, self.goal));
        Ok(leads
            .map(|(count, lead)| FirstMove { played: Move::front(count), gain: gain(count), lead })
            .collect())
    }
}

impl StreamSolver for Stream {
    fn first_moves(self: Box<Self>) -> Result<Vec<FirstMove>> {
        let bounds = self.pieces.iter().map(|piece| match piece {
            Piece::Narrow(_) => 1 << 31,
            Piece::Wide(values) => magnitude_bound(values),
        });
        if sums_fit(bounds.max().unwrap_or(0), self.pieces.iter().map(Piece::len).sum()) {
            self.pass::<i64>()
        } else {
            self.pass::<i128>()
        }
    }
}
