//! What each move is worth.

use candygame::{Player, Position, RatedMove};

use crate::columns::{aligned, headings};
use crate::error::Result;
use crate::words::{self, Names, counted};

/// The sum of the whole row, which the two scores share.
pub fn total(position: &Position) -> i128 {
    position.row().values().iter().map(|&value| i128::from(value)).sum()
}

/// The margin of the whole game, if the mover gets this lead from `position` on.
pub(crate) fn margin(position: &Position, lead: i128) -> i128 {
    let (first, second) = position.scores();
    first - second + if position.turn() == Player::First { lead } else { -lead }
}

/// The mover's lead from `position` on, in a game that ends with this margin.
pub(crate) fn lead(position: &Position, margin: i128) -> i128 {
    let (first, second) = position.scores();
    let to_come = margin - (first - second);
    if position.turn() == Player::First { to_come } else { -to_come }
}

/// The final scores of a game with this total and margin.
pub fn final_scores(total: i128, margin: i128) -> (i128, i128) {
    ((total + margin) / 2, (total - margin) / 2)
}

/// One player's final score in a game with this total and margin.
pub(crate) fn final_score(player: Player, total: i128, margin: i128) -> i128 {
    let (first, second) = final_scores(total, margin);
    if player == Player::First { first } else { second }
}

/// How much worse a player's own score is after a move that shifts the margin by `loss`.
pub(crate) fn points_lost(position: &Position, loss: i128) -> String {
    // A point that changes hands counts twice in the margin.
    let amount = position.row().amount(loss / 2).to_string();
    let extra = if position.rules().lower_wins() { "extra " } else { "" };
    format!("{amount} {extra}point{}", if amount == "1" { "" } else { "s" })
}

/// A table of the moves and how each ends. Of very many, it shows the first few and the best.
pub fn text(position: &Position, rated: &[RatedMove], names: Names) -> Result<String> {
    const ALL_UP_TO: usize = 24;
    const FEW: usize = 8;
    let total = total(position);
    let mut rows = vec![headings(&["move", "takes", "then", "margin"])];
    let best_mark = if rated.len() == 1 { "<- forced" } else { "<- best" };
    let mut best_shown = 0;
    for (index, rated_move) in rated.iter().enumerate() {
        if rated.len() <= ALL_UP_TO || index < FEW || (rated_move.is_best() && best_shown < FEW) {
            best_shown += usize::from(rated_move.is_best());
            rows.push(vec![
                rated_move.played().to_string(),
                words::taken(position, rated_move.played())?,
                names.result(position, final_scores(total, rated_move.margin())),
                words::signed(position.row(), rated_move.margin()),
                if rated_move.is_best() { best_mark.into() } else { String::new() },
            ]);
        }
    }
    let hidden = rated.len() + 1 - rows.len();
    let more =
        if hidden > 0 { format!("  … and {}\n", counted(hidden, "other move")) } else { String::new() };
    Ok(aligned("  ", "<<<><", &rows) + &more)
}
