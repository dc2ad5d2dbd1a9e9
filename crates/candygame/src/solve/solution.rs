use std::cmp::Ordering;
use std::fmt;

use super::rules::Rules;
use crate::error::Result;
use crate::memory;
use crate::model::amount::Amount;
use crate::model::moves::Move;
use crate::model::player::Player;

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
    rules: Rules,
    row: Totals,
    margin: i128,
    best_moves: Vec<Move>,
    best_gains: Vec<i128>,
    positions: Option<u64>,
}

/// What a solution keeps of its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Totals {
    pub length: usize,
    pub scale: u32,
    pub total: i128,
}

/// A position's lead, from those of its moves.
pub(super) fn best_lead(leads: &[i128]) -> i128 {
    leads.iter().copied().max().unwrap_or(0)
}

/// Those of `moves` that have the best of their `leads`.
pub(super) fn best_moves<M>(moves: impl Iterator<Item = M>, leads: &[i128]) -> impl Iterator<Item = M> {
    let best = best_lead(leads);
    leads.iter().zip(moves).filter(move |&(&lead, _)| lead == best).map(|(_, played)| played)
}

impl Solution {
    /// The solution of an empty row.
    pub(super) fn blank(rules: &Rules) -> Self {
        let (rules, row) = (rules.clone(), Totals::default());
        Self { rules, row, margin: 0, best_moves: Vec::new(), best_gains: Vec::new(), positions: None }
    }

    /// Every solution is made here. It is filled in place, so that a batch can use one for all its rows.
    #[inline]
    pub(super) fn fill(
        &mut self,
        row: Totals,
        margin: i128,
        best_with_gains: impl Iterator<Item = (Move, i128)>,
        positions: Option<u64>,
    ) -> Result<()> {
        (self.row, self.margin, self.positions) = (row, margin, positions);
        self.best_moves.clear();
        self.best_gains.clear();
        for (best, gain) in best_with_gains {
            memory::push(&mut self.best_moves, best)?;
            memory::push(&mut self.best_gains, gain)?;
        }
        Ok(())
    }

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
        ((self.row.total + self.margin) / 2, (self.row.total - self.margin) / 2)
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
        self.row.length
    }

    /// The row's number of decimal places.
    pub fn scale(&self) -> u32 {
        self.row.scale
    }

    /// A score or margin of this solution, in the user's units.
    pub fn amount(&self, units: i128) -> Amount {
        Amount::new(units, self.row.scale)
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
