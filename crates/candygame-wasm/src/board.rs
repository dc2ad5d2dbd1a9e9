//! A game that is being played.

use candygame::{Move, Player, Position, RatedMove, Side, Solver, Winner};
use candygame_views::opponent::Opponent;
use candygame_views::review::Review;
use candygame_views::words::{self, Names, capitalised};
use candygame_views::worth;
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
}

impl Board {
    pub fn answer(self) -> Result<Value> {
        let names = self.seat.map_or(Names::BY_TURN, |seat| Names::against_computer(seat.into()));
        let (start, moves) = self.record.start_and_moves()?;
        let mut position = start.clone();
        let mut history = Vec::new();
        for &played in &moves {
            let player = position.turn();
            history.push(json!({
                "move": played.to_string(),
                "player": player.to_string(),
                "taken": Value::from_iter(position.taken(played)?),
                "words": format!("{} took {}.", capitalised(names.of(player)), words::take(&position, played)?),
            }));
            position = position.play(played)?;
        }
        let (row, (first, second)) = (start.row(), position.scores());
        Ok(json!({
            "game": start.rules().to_string(),
            "rules": words::rules(start.rules()),
            "row": values(row),
            "isCircle": is_circle(&start),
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
            Ok(json!({
                "move": played.to_string(),
                "first": first,
                "count": played.count(),
                // The candy to click is the farthest in that the move reaches.
                "candy": if played.side() == Side::Back { first } else { last },
                "side": if played.side() == Side::Back { "back" } else { "front" },
                "words": format!("Take {}", words::take(position, played)?),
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

pub fn is_circle(start: &Position) -> bool {
    start.moves().first().is_some_and(|played| played.side() == Side::Circle)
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
