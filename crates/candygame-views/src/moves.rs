//! A list of typed moves.

use candygame::{Move, Position};

use crate::error::{Error, Result};

/// Reads moves such as `b,f,f2` or `b f f2`, played in turn from `start`.
///
/// # Errors
/// A move is not legal. The error says which, and lists those that are.
pub fn parse(start: &Position, text: &str) -> Result<Vec<Move>> {
    let has_commas = text.contains(',');
    let text = text.trim().trim_end_matches(',');
    let words = text.split(|letter: char| if has_commas { letter == ',' } else { letter.is_whitespace() });
    let mut position = start.clone();
    let mut moves = Vec::new();
    for word in words.filter(|word| has_commas || !word.is_empty()) {
        let numbered = |error: candygame::Error| {
            Error::new(error.kind(), format_args!("move {}: {error}", moves.len() + 1))
        };
        let played = position.parse_move(word).map_err(numbered)?;
        position = position.play(played)?;
        moves.push(played);
    }
    Ok(moves)
}

/// The position after `moves`.
///
/// # Errors
/// A move is not legal.
pub fn played(start: &Position, moves: &[Move]) -> Result<Position> {
    Ok(moves.iter().try_fold(start.clone(), |position, &played| position.play(played))?)
}
