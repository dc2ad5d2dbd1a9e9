//! What a player gets by always making the move that looks best right now.

use candygame::{Player, Position};

use crate::error::Result;

/// The longest row on which a greedy player meets a perfect one, who solves afresh at each turn.
pub const MAX_LENGTH_AGAINST_PERFECT: usize = 200;

/// The end of a game in which `greedy` is greedy and the other is perfect. `None` on a long row.
pub fn against_perfect(start: &Position, greedy: Player) -> Result<Option<Position>> {
    if start.remaining().len() > MAX_LENGTH_AGAINST_PERFECT {
        return Ok(None);
    }
    let mut position = start.clone();
    while let Some(greedy_move) = position.greedy_move() {
        let played = if position.turn() == greedy { greedy_move } else { position.solve()?.best_moves()[0] };
        position = position.play(played)?;
    }
    Ok(Some(position))
}

/// The end of a game between two greedy players. `None` if they weigh so many moves at each turn
/// that the time would not be linear.
pub fn against_greedy(start: &Position) -> Result<Option<Position>> {
    let mut allowance = start.remaining().len().saturating_mul(8).saturating_add(5_000_000);
    let mut position = start.clone();
    while let Some(played) = position.greedy_move() {
        let Some(rest) = allowance.checked_sub(position.moves().len()) else { return Ok(None) };
        allowance = rest;
        position = position.play(played)?;
    }
    Ok(Some(position))
}
