//! The computer as a player.

use candygame::{Move, Position};
use fastrand::Rng;

use crate::error::Result;

/// The longest row that can be played.
pub const MAX_LENGTH: usize = 2_000;

/// How the computer picks its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// The first of the best moves.
    Perfect,
    /// The move that looks best right now.
    Greedy,
    /// Any legal move.
    Random,
}

impl Opponent {
    /// Its move, or `None` when the game is over.
    ///
    /// # Errors
    /// The row is past the solver's limit.
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Result<Option<Move>> {
        Ok(match self {
            Self::Perfect => position.solve()?.best_moves().first().copied(),
            Self::Greedy => position.greedy_move(),
            Self::Random => rng.choice(position.moves()),
        })
    }
}
