//! The tuned twin of [`algorithms::front`](crate::algorithms::front). It keeps three scores in
//! registers in place of a table, and can read the row in pieces.

use super::sink::{Piece, Sink};
use super::{FirstMove, StreamSolver};
use crate::algorithms::number::{Number, magnitude_bound, sums_fit};
use crate::error::Result;
use crate::goal::Goal;
use crate::memory;

const MOST_TAKEN: usize = 3;

/// The first moves of `values`, which is not empty.
pub(crate) fn first_moves(values: &[i64], goal: Goal) -> Vec<FirstMove> {
    if sums_fit(magnitude_bound(values), values.len()) {
        Pass::<i64>::new(goal).finish(values)
    } else {
        Pass::<i128>::new(goal).finish(values)
    }
}

/// The mover's best score is all that is left, minus the least score that a move can leave.
struct Pass<N> {
    goal: Goal,
    sum: N,
    /// The scores of the last three suffixes, longest first. At the start all are that of the empty
    /// row: a repeated score does not change a minimum.
    scores: [N; MOST_TAKEN],
}

impl<N: Number> Pass<N> {
    fn new(goal: Goal) -> Self {
        Self { goal, sum: N::ZERO, scores: [N::ZERO; MOST_TAKEN] }
    }

    /// Puts `values` in front of those so far.
    fn extend<V: Copy + Into<i64>>(&mut self, values: &[V]) {
        let (mut sum, [mut near, mut middle, mut far]) = (self.sum, self.scores);
        for &value in values.iter().rev() {
            sum = sum + self.goal.worth(N::of(value.into()));
            // Each step waits for `near` alone. Written as one minimum of three, the compiler would
            // compare `near` first, and make every step wait for both comparisons.
            (near, middle, far) = ((sum - near).max(sum - middle.min(far)), near, middle);
        }
        (self.sum, self.scores) = (sum, [near, middle, far]);
    }

    /// Puts the start of the row in front: at least three values, unless the row has fewer.
    fn finish(mut self, head: &[i64]) -> Vec<FirstMove> {
        self.extend(&head[1..]);
        let total = self.sum.into() + self.goal.worth(i128::from(head[0]));
        let mut gain = 0;
        let first_move = |(&value, reply): (&i64, N)| {
            gain += i128::from(value);
            FirstMove { gain, lead: total - 2 * reply.into() }
        };
        head.iter().zip(self.scores).map(first_move).collect()
    }
}

/// The pass starts at the back, so the row is kept, in the pieces that it was read in.
pub(crate) struct FrontStream {
    goal: Goal,
    pieces: Vec<Piece>,
}

impl FrontStream {
    pub fn new(goal: Goal) -> Self {
        Self { goal, pieces: Vec::new() }
    }

    fn pass<N: Number>(&self) -> Result<Vec<FirstMove>> {
        let (mut head, mut rest) = (Vec::new(), self.pieces.iter());
        while head.len() < MOST_TAKEN
            && let Some(piece) = rest.next()
        {
            piece.append_to(&mut head)?;
        }
        let mut pass = Pass::<N>::new(self.goal);
        for piece in rest.rev() {
            match piece {
                Piece::Narrow(values) => pass.extend(values),
                Piece::Wide(values) => pass.extend(values),
            }
        }
        Ok(if head.is_empty() { Vec::new() } else { pass.finish(&head) })
    }
}

impl Sink for FrontStream {
    fn append(&mut self, piece: Piece) -> Result<()> {
        memory::push(&mut self.pieces, piece)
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

impl StreamSolver for FrontStream {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::front;

    fn assert_agrees(values: &[i64]) {
        for goal in [Goal::High, Goal::Low] {
            let worths: Vec<i128> = values.iter().map(|&value| goal.worth(value.into())).collect();
            let plain = (1..=values.len().min(3)).map(|take| {
                let worth: i128 = worths[..take].iter().sum();
                FirstMove { gain: goal.worth(worth), lead: worth - front::lead(&worths[take..]) }
            });
            assert_eq!(first_moves(values, goal), Vec::from_iter(plain), "{goal:?}, {values:?}");
        }
    }

    #[test]
    fn agrees_with_plain_front() {
        for len in 1..=7 {
            for code in 0..4_usize.pow(len) {
                let value = |place| [-2, 0, 1, i64::MIN][code / 4_usize.pow(place) % 4];
                assert_agrees(&Vec::from_iter((0..len).map(value)));
            }
        }
        let mut rng = fastrand::Rng::with_seed(1);
        for len in 1..500 {
            let spread = [2, 1000, i64::MAX / (4 * len), i64::MAX][rng.usize(..4)];
            assert_agrees(&Vec::from_iter((0..len).map(|_| rng.i64(-spread..=spread))));
        }
    }
}
