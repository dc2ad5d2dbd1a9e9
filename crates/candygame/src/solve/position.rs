use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::error::{Error, ErrorKind, quoted};
use crate::model::game::{Board, State, Sums};
use crate::model::moves::{self, Move, Side};
use crate::model::row::Row;
use crate::solve::rules::Rules;
use crate::solve::solution::Solution;
use crate::solve::solver::Solver;

/// One of the two players. Prints as `first` or `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who moves first.
    First,
    /// The player who replies.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// A moment in a game: what is left, the scores, and whose turn it is. Cloning is cheap.
#[derive(Clone)]
pub struct Position {
    setup: Arc<Setup>,
    pub(crate) state: State,
    turn: Player,
    scores: (i128, i128),
}

/// What all the positions of one game share.
struct Setup {
    rules: Rules,
    row: Row,
    sums: Sums,
}

/// What a memo would store a [`Position`] under. Two positions of one game with equal keys offer
/// their movers the same play from there on, whatever the scores and whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey(State);

impl Position {
    /// The start of a game.
    pub fn new(rules: &Rules, row: &Row) -> Self {
        let setup = Arc::new(Setup { rules: rules.clone(), row: row.clone(), sums: Sums::default() });
        Self { setup, state: State::whole(row.len()), turn: Player::First, scores: (0, 0) }
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The whole row that the game began with.
    pub fn row(&self) -> &Row {
        &self.setup.row
    }

    /// The player to move.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The first and second players' scores so far.
    pub fn scores(&self) -> (i128, i128) {
        self.scores
    }

    /// Whether nothing is left.
    pub fn is_over(&self) -> bool {
        self.state.len == 0
    }

    /// The indices in [`Self::row`] of the values that are left, front to back.
    pub fn remaining(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<> {
        self.indices(0, self.state.len)
    }

    /// The key under which repeats of this position merge.
    pub fn key(&self) -> PositionKey {
        PositionKey(self.state)
    }

    /// The legal moves: fronts first, then backs, each by size.
    pub fn moves(&self) -> Vec<Move> {
        self.board().moves(self.state).collect()
    }

    /// The move whose gain looks best right now, the first such on a tie. `None` when it is over.
    pub fn greedy_move(&self) -> Option<Move> {
        let board = self.board();
        board.moves(self.state).min_by_key(|&played| -board.worth(self.state, played))
    }

    /// Reads a typed move: `f2`, `b`, `Left`, `@4`, or a bare number where only one side can be
    /// taken from.
    ///
    /// # Errors
    /// The text is not a legal move here. The error lists those that are.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let text = text.trim();
        let Some(mut typed) = Move::from_text(text).or_else(|| self.bare_move(text)) else {
            return Err(self.move_error(format!("{} is not a move", quoted(text))));
        };
        // Taking all that is left is one move, whichever end it is said to start from.
        if typed == Move::back(self.state.len) {
            typed = Move::front(self.state.len);
        }
        self.check(typed).map(|()| typed)
    }

    /// The indices in [`Self::row`] of the values that a move takes, front to back.
    ///
    /// # Errors
    /// The move is not legal here.
    pub fn taken(
        &self,
        played: Move,
    ) -> Result<impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<>, Error> {
        self.check(played)?;
        Ok(self.indices(played.offset(self.state.len), played.count()))
    }

    /// The sum of the values that a move takes.
    ///
    /// # Errors
    /// The move is not legal here.
    pub fn gain(&self, played: Move) -> Result<i128, Error> {
        self.check(played).map(|()| self.board().gain(self.state, played))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The move is not legal here.
    pub fn play(&self, played: Move) -> Result<Position, Error> {
        let gain = self.gain(played)?;
        let (first, second) = self.scores;
        let scores = match self.turn {
            Player::First => (first + gain, second),
            Player::Second => (first, second + gain),
        };
        let state = self.board().after(self.state, played);
        Ok(Self { setup: Arc::clone(&self.setup), state, turn: self.turn.other(), scores })
    }

    /// How the whole game ends if both players are perfect from here on.
    ///
    /// # Errors
    /// More is left than [`Rules::max_length`], or memory runs out.
    pub fn solve(&self) -> Result<Solution, Error> {
        Solver::new().solve(self)
    }

    pub(crate) fn board(&self) -> Board<'_> {
        let Setup { rules, row, sums } = &*self.setup;
        Board { game: &*rules.game, goal: rules.goal, values: row.values(), sums, progress: None }
    }

    fn indices(
        &self,
        offset: usize,
        count: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<> {
        let (state, row_len) = (self.state, self.row().len());
        (offset..offset + count).map(move |offset| state.index(offset, row_len))
    }

    fn bare_move(&self, digits: &str) -> Option<Move> {
        let board = self.board();
        let side = board.nth_move(self.state, 0)?.side();
        let prefix = match side {
            Side::Front => 'f',
            Side::Circle => '@',
            Side::Back => return None,
        };
        let is_clear = !digits.is_empty() && board.moves(self.state).all(|legal| legal.side() == side);
        Move::from_text(&format!("{prefix}{digits}")).filter(|_| is_clear && digits.parse::<u32>().is_ok())
    }

    fn check(&self, played: Move) -> Result<(), Error> {
        let board = self.board();
        // Most moves stand at the index that their number suggests, which saves a search.
        let likely = match played.side() {
            Side::Circle => played.offset(self.state.len),
            Side::Front | Side::Back => played.count() - 1,
        };
        if board.nth_move(self.state, likely) == Some(played)
            || board.moves(self.state).any(|legal| legal == played)
        {
            return Ok(());
        }
        Err(self.move_error(format!("{played} is not legal here")))
    }

    fn move_error(&self, message: String) -> Error {
        Error::new(ErrorKind::Move, message).with_hint(match self.moves().as_slice() {
            [] => "the game is over".to_owned(),
            [only] => format!("the only legal move is {only}"),
            moves => format!("the legal moves are {}", moves::list(moves)),
        })
    }

    fn identity(&self) -> impl Hash + Eq + '_ {
        (self.state, self.turn, self.scores, self.rules(), self.row())
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left: Vec<i64> = self.remaining().map(|index| self.row().values()[index]).collect();
        f.debug_struct("Position")
            .field("rules", self.rules())
            .field("left", &left)
            .field("turn", &self.turn)
            .field("scores", &self.scores)
            .finish()
    }
}
