//! Choosing a game and a row.

use candygame::Rules;
use candygame_views::puzzles;
use candygame_views::words::capitalised;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Result, Seat, values};

/// The games to choose from, among which is always `game`.
#[derive(Deserialize)]
pub struct Menu {
    game: String,
}

impl Menu {
    pub fn answer(self) -> Result<Value> {
        let rules: Rules = self.game.parse()?;
        let high: Rules = rules.to_string().trim_end_matches("+low").parse()?;
        let mut games = Rules::examples();
        let chosen = games.iter().position(|game| *game == high).unwrap_or_else(|| {
            games.push(high);
            games.len() - 1
        });
        let entry = |game: &Rules| json!({ "high": game.to_string(), "low": format!("{game}+low"), "words": capitalised(&game.summary()) });
        Ok(
            json!({ "games": Value::from_iter(games.iter().map(entry)), "chosen": chosen, "lowerWins": rules.lower_wins() }),
        )
    }
}

#[derive(Deserialize)]
pub struct Deal {
    game: String,
    seat: Seat,
    seed: u32,
}

impl Deal {
    pub fn answer(self) -> Result<Value> {
        Ok(values(&puzzles::deal(&self.game.parse()?, self.seat.into(), self.seed.into())?).into())
    }
}
