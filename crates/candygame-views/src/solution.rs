//! Who wins, by how much, and with which first move.

use candygame::{Amount, Move, Position, Rules, Side, Solution, Winner};
use serde::Serialize;

use crate::json::{Exact, Text, Texts};

/// The JSON object of `solve`.
#[derive(Serialize)]
pub struct SolutionJson<'a> {
    game: Text<&'a Rules>,
    length: usize,
    winner: Text<Winner>,
    first_wins: bool,
    margin: Exact,
    scores: [Exact; 2],
    best_moves: Texts<'a, Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<u64>,
}

impl<'a> From<&'a Solution> for SolutionJson<'a> {
    fn from(solution: &'a Solution) -> Self {
        let exact = |units| Exact(solution.amount(units));
        Self {
            game: Text(solution.rules()),
            length: solution.length(),
            winner: Text(solution.winner()),
            first_wins: solution.first_wins(),
            margin: exact(solution.margin()),
            scores: <[i128; 2]>::from(solution.scores()).map(exact),
            best_moves: Texts(solution.best_moves()),
            positions: solution.positions(),
        }
    }
}

/// The sentences of `solve`: the outcome, the best first moves, and any count of positions.
pub fn sentences(solution: &Solution) -> Vec<String> {
    let positions = solution.positions().map(|count| format!("Positions evaluated: {count}."));
    [Some(outcome(solution)), best_first_moves(solution), positions].into_iter().flatten().collect()
}

/// Who wins, with the winner's score first.
pub fn outcome(solution: &Solution) -> String {
    let [first, second] = <[i128; 2]>::from(solution.scores()).map(|score| solution.amount(score));
    let margin = solution.amount(solution.margin());
    let aim = if solution.rules().lower_wins() { "; the lower score wins" } else { "" };
    match solution.winner() {
        Winner::First => format!("The first player wins {first} to {second} (margin {margin:+}{aim})."),
        Winner::Second => format!("The second player wins {second} to {first} (margin {margin:+}{aim})."),
        Winner::Tie => format!("It is a tie, {first} to {second}, so the first player does not win."),
    }
}

fn best_first_moves(solution: &Solution) -> Option<String> {
    const SHOWN: usize = 4;
    let moves = solution.best_moves().iter().zip(solution.best_gains());
    let described: Vec<String> = moves
        .take(SHOWN)
        .map(|(&played, &gain)| describe_move(solution.rules(), played, solution.amount(gain)))
        .collect();
    let list = described.join(", or ");
    match solution.best_moves().len() {
        0 => None,
        1 => Some(format!("Best first move: {list}.")),
        2..=SHOWN => Some(format!("Best first moves: {list}.")),
        count => Some(format!("Best first moves: {list}, or any of {} more.", count - SHOWN)),
    }
}

/// A move in words, such as "take 6 from the back".
pub fn describe_move(rules: &Rules, played: Move, gain: Amount) -> String {
    let side = match played.side() {
        Side::Front => "front",
        Side::Back => "back",
        _ => return format!("take {gain} at {played}"),
    };
    // Where a move may take several values, "take 2" would read as a count.
    let takes_several = || Position::new(rules, &[0; 3].into()).moves().iter().any(|other| other.count() > 1);
    match played.count() {
        1 if takes_several() => format!("take one value from the {side} (gain {gain})"),
        1 => format!("take {gain} from the {side}"),
        count => format!("take {count} values from the {side} (gain {gain})"),
    }
}
