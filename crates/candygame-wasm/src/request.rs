//! What the page may ask. `page/src/types.d.ts` has the same requests, with their answers.

use candygame::{Move, Player, Position, Row};
use candygame_views::opponent::MAX_LENGTH;
use candygame_views::{moves, words};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{board, read, setup, table, tree, worksheet};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Menu(setup::Menu),
    Takes(setup::Takes),
    Read(read::Read),
    Deal(setup::Deal),
    Board(board::Board),
    Reply(board::Reply),
    Tree(tree::Tree),
    Unfold(tree::Tree),
    Table(table::Table),
    Guess(table::Guess),
    Worksheet(worksheet::Worksheet),
}

/// `{"answer": ...}`, or `{"error": "..."}`.
pub fn answer(request: &[u8]) -> String {
    match dispatch(request) {
        Ok(answer) => json!({ "answer": answer }).to_string(),
        Err(error) => json!({ "error": words::sentence(error) }).to_string(),
    }
}

fn dispatch(request: &[u8]) -> Result<Value> {
    match serde_json::from_slice(request)? {
        Request::Menu(request) => request.answer(),
        Request::Takes(request) => request.answer(),
        Request::Read(request) => Ok(request.answer()),
        Request::Deal(request) => request.answer(),
        Request::Board(request) => request.answer(),
        Request::Reply(request) => request.answer(),
        Request::Tree(request) => request.answer(),
        Request::Unfold(request) => request.unfold(),
        Request::Table(request) => request.answer(),
        Request::Guess(request) => request.answer(),
        Request::Worksheet(request) => request.answer(),
    }
}

/// A game so far.
#[derive(Deserialize)]
pub struct Record {
    game: String,
    row: Vec<String>,
    moves: Vec<String>,
}

impl Record {
    pub fn start_and_moves(&self) -> Result<(Position, Vec<Move>)> {
        if self.row.len() > MAX_LENGTH {
            return Err(format!("the page takes at most {}", words::counted(MAX_LENGTH, "value")).into());
        }
        // In brackets and parted by spaces, a row has only one reading.
        let row: Row = format!("[{}]", self.row.join(" "))
            .parse()
            .map_err(|error: candygame::Error| error.message().to_owned())?;
        let start = Position::new(&self.game.parse()?, &row);
        let moves = moves::parse(&start, &self.moves.join(","))?;
        Ok((start, moves))
    }

    pub fn position(&self) -> Result<Position> {
        let (start, moves) = self.start_and_moves()?;
        Ok(moves::played(&start, &moves)?)
    }
}

/// A [`Player`] in a request.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    First,
    Second,
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::First,
            Seat::Second => Self::Second,
        }
    }
}

/// A row's values, as the page shows and stores them.
pub fn values(row: &Row) -> Vec<String> {
    row.values().iter().map(|&value| row.amount(value).to_string()).collect()
}
