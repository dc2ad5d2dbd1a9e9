//! The textbook methods, for any rules. They are also the oracles for every game's own algorithm.
//!
//! All work out one formula, and differ in the order and in what they skip:
//!
//! ```text
//! lead(finished game) = 0
//! lead(position)      = the best, over its moves, of gain - lead(position after the move)
//! ```

mod alpha_beta;
mod bottom_up;
mod budget;
mod memo;
mod minimax;
mod top_down;

pub(super) use alpha_beta::{Wanted, alpha_beta};
pub(super) use bottom_up::bottom_up;
pub(super) use budget::LONGEST_SEARCH;
pub(super) use memo::Memo;
pub(super) use minimax::minimax;
pub(super) use top_down::top_down;

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::games::solvable::Solvable;
    use crate::goal::Goal;
    use crate::model::game::Game;
    use crate::model::state::State;
    use crate::{Method, Move, Position, Rules, Solver};

    /// A game with no algorithm of its own, that takes from both ends and has no history until its
    /// third move. From then on, a move may take one more than the last one did.
    struct LateCap;

    impl Game for LateCap {
        fn name(&self) -> String {
            "late-cap".into()
        }

        fn summary(&self) -> String {
            self.name()
        }

        fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
            let fronts = state.len.min(state.history + 1);
            if index < fronts {
                Some(Move::front(index + 1))
            } else {
                (index == fronts && state.len > 1).then(|| Move::back(1))
            }
        }

        fn history_after(&self, state: State, played: Move) -> usize {
            if state.len <= 9 { played.count() } else { 0 }
        }
    }

    impl Solvable for LateCap {}

    #[test]
    fn a_history_may_begin_after_the_first_move() {
        let rules = Rules { game: Arc::new(LateCap), goal: Goal::High };
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..30 {
            let start = Position::new(&rules, &Vec::from_iter((0..11).map(|_| rng.i64(-9..=9))).into());
            let expected = Solver::new().method(Method::Minimax).rate_moves(&start).unwrap();
            for method in [Method::Auto, Method::TopDown, Method::BottomUp, Method::AlphaBeta] {
                assert_eq!(Solver::new().method(method).rate_moves(&start).unwrap(), expected, "{method}");
            }
        }
    }
}
