use std::cmp::Ordering;
use std::fmt;

use crate::model::amount::Amount;
use crate::model::moves::Move;
use crate::solve::position::Player;
use crate::solve::rules::Rules;

/// How a game ends. Prints as `first`, `second` or `tie`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The first player has the strictly better score.
    First,
    /// The second player has the strictly better score.
    Second,
    /// The scores are equal.
    Tie,
}

impl Winner {
    /// Who wins a game of `rules` that ends with this margin.
    pub fn of(rules: &Rules, margin: i128) -> Self {
        match (margin.cmp(&0), rules.lower_wins()) {
            (Ordering::Equal, _) => Self::Tie,
            (Ordering::Greater, false) | (Ordering::Less, true) => Self::First,
            _ => Self::Second,
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::First => Player::First.fmt(f),
            Self::Second => Player::Second.fmt(f),
            Self::Tie => f.pad("tie"),
        }
    }
}

/// The result of perfect play. Its numbers count units of `10^-scale`, as the row's values do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) rules: Rules,
    pub(crate) length: usize,
    pub(crate) scale: u32,
    pub(crate) total: i128,
    pub(crate) margin: i128,
    pub(crate) best_moves: Vec<Move>,
    pub(crate) best_gains: Vec<i128>,
    pub(crate) positions: Option<u64>,
}

impl Solution {
    /// The first player's final score minus the second's.
    pub fn margin(&self) -> i128 {
        self.margin
    }

    /// Who wins.
    pub fn winner(&self) -> Winner {
        Winner::of(&self.rules, self.margin)
    }

    /// Whether the first player wins. A tie is not a win.
    pub fn first_wins(&self) -> bool {
        self.winner() == Winner::First
    }

    /// The first and second players' final scores.
    pub fn scores(&self) -> (i128, i128) {
        ((self.total + self.margin) / 2, (self.total - self.margin) / 2)
    }

    /// Every best move of the player to move, in the order of the legal moves.
    pub fn best_moves(&self) -> &[Move] {
        &self.best_moves
    }

    /// The gain of each of [`Self::best_moves`].
    pub fn best_gains(&self) -> &[i128] {
        &self.best_gains
    }

    /// How many positions a textbook [`Method`](crate::Method) evaluated, finished games included.
    pub fn positions(&self) -> Option<u64> {
        self.positions
    }

    /// The rules that were played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of values in the whole row.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The row's number of decimal places.
    pub fn scale(&self) -> u32 {
        self.scale
    }

    /// A score or margin of this solution, in the user's units.
    pub fn amount(&self, units: i128) -> Amount {
        Amount::new(units, self.scale)
    }
}

/// A legal move and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatedMove {
    pub(crate) played: Move,
    pub(crate) gain: i128,
    pub(crate) margin: i128,
    pub(crate) is_best: bool,
}

impl RatedMove {
    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The sum of the values that it takes.
    pub fn gain(&self) -> i128 {
        self.gain
    }

    /// The margin of the whole game, if both players are perfect after it.
    pub fn margin(&self) -> i128 {
        self.margin
    }

    /// Whether no other move is better for the mover.
    pub fn is_best(&self) -> bool {
        self.is_best
    }
}

/// A move that someone played, judged against perfect play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedMove {
    pub(crate) played: Move,
    pub(crate) player: Player,
    pub(crate) margin_before: i128,
    pub(crate) margin_after: i128,
    pub(crate) best_moves: Vec<Move>,
}

impl ReviewedMove {
    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// Who played it.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The margin that perfect play would have reached before the move.
    pub fn margin_before(&self) -> i128 {
        self.margin_before
    }

    /// The margin that perfect play reaches after it.
    pub fn margin_after(&self) -> i128 {
        self.margin_after
    }

    /// How much margin the move gave away: 0 for a best move, and never negative.
    pub fn loss(&self) -> i128 {
        (self.margin_before - self.margin_after).abs()
    }

    /// The best moves at that point.
    pub fn best_moves(&self) -> &[Move] {
        &self.best_moves
    }
}
