//! A game that is being played.

use candygame::{Move, Player, Position, RatedMove, Side, Solver, Winner};
use candygame_views::opponent::Opponent;
use candygame_views::review::Review;
use candygame_views::words::{self, Names, capitalised};
use candygame_views::{moves, puzzles, worth};
use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Record, Result, Seat, values};

#[derive(Deserialize)]
pub struct Board {
    record: Record,
    /// Where the reader sits, in a game against the computer.
    seat: Option<Seat>,
    hints: bool,
    /// Whether the reader should be told if the row cannot be won from their seat.
    warns: bool,
}

impl Board {
    pub fn answer(self) -> Result<Value> {
        let names = self.seat.map_or(Names::BY_TURN, |seat| Names::against_computer(seat.into()));
        let (start, moves) = self.record.start_and_moves()?;
        let mut position = start.clone();
        let mut history = Vec::new();
        for &played in &moves {
            let player = position.turn();
            let (name, take) = (capitalised(names.of(player)), words::take(&position, played)?);
            history.push(json!({
                "move": played.to_string(),
                "player": player.to_string(),
                "taken": Value::from_iter(position.taken(played)?),
                "words": format!("{name} took {take}{}.", words::forced(&position)),
            }));
            position = position.play(played)?;
        }
        let (row, (first, second)) = (start.row(), position.scores());
        let warned = self.seat.filter(|_| self.warns);
        Ok(json!({
            "warning": warned.map(|seat| puzzles::seat_warning(&start, seat.into())).transpose()?,
            "game": start.rules().to_string(),
            "rules": words::rules(start.rules()),
            "row": values(row),
            "isForced": moves::is_forced(&position),
            "isCircle": moves::is_circle(&start),
            "left": Value::from_iter(position.remaining()),
            "turn": position.turn().to_string(),
            "scores": [row.amount(first).to_string(), row.amount(second).to_string()],
            "history": history,
            "moves": self.legal_moves(&position)?,
            "ending": position.is_over().then(|| ending(&start, &moves, &position, names)).transpose()?,
        }))
    }

    fn legal_moves(&self, position: &Position) -> Result<Vec<Value>> {
        let rated = if self.hints { Solver::new().rate_moves(position)? } else { Vec::new() };
        let total = worth::total(position);
        let describe = |(index, played): (usize, Move)| -> Result<Value> {
            let first = position.taken(played)?.next();
            let last = position.taken(played)?.next_back();
            let side = if played.side() == Side::Back { "back" } else { "front" };
            // A button stands for candies that are in sight, so it lists them.
            let take = match played.count() {
                1 => words::take(position, played)?,
                _ => format!("{} from the {side}", words::taken(position, played)?),
            };
            Ok(json!({
                "move": played.to_string(),
                "first": first,
                "count": played.count(),
                // The candy to click is the farthest in that the move reaches.
                "candy": if played.side() == Side::Back { first } else { last },
                "side": side,
                "words": format!("Take {take}"),
                "hint": rated.get(index).map(|rated| hint(position, total, rated)),
            }))
        };
        position.moves().into_iter().enumerate().map(describe).collect()
    }
}

/// How a move ends for the player who makes it.
fn hint(position: &Position, total: i128, rated: &RatedMove) -> Value {
    let (first, second) = worth::final_scores(total, rated.margin());
    let (own, other) = if position.turn() == Player::First { (first, second) } else { (second, first) };
    let outcome = match Winner::of(position.rules(), own - other) {
        Winner::First => "win",
        Winner::Second => "lose",
        Winner::Tie => "tie",
    };
    json!({ "outcome": outcome, "scores": words::scores(position.row(), (own, other)), "isBest": rated.is_best() })
}

fn ending(start: &Position, moves: &[Move], end: &Position, names: Names) -> Result<Value> {
    let review = Review::new(&Solver::new(), start, moves)?;
    let mistakes = review.mistakes(names)?.into_iter().map(
        |mistake| json!({ "index": mistake.index, "cost": mistake.cost, "advice": mistake.advice + "." }),
    );
    let (first, second) = end.scores();
    Ok(json!({
        "winner": Winner::of(end.rules(), first - second).to_string(),
        "result": capitalised(&names.result(end, end.scores())) + ".",
        "mistakes": Value::from_iter(mistakes),
        "summary": review.summary(names),
    }))
}

/// The computer's move.
#[derive(Deserialize)]
pub struct Reply {
    record: Record,
    opponent: Opponent,
    seed: u32,
}

impl Reply {
    pub fn answer(self) -> Result<Value> {
        let played = self.opponent.choose(&self.record.position()?, &mut Rng::with_seed(self.seed.into()))?;
        Ok(played.ok_or("the game is over")?.to_string().into())
    }
}
