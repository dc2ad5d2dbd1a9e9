//! Positions, and the questions that they answer.

use candygame::{Method, Move, Solver};
use candygame_views::table::Table;
use candygame_views::tree::{self, Tree};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::{from_core, from_view, parse_rules};
use crate::interrupt::interruptibly;
use crate::row::Row;

const METHODS: [Method; 5] =
    [Method::Auto, Method::Minimax, Method::AlphaBeta, Method::TopDown, Method::BottomUp];

/// The winner, the margin, the scores, the best moves and any count of positions.
type Solved = (String, i128, (i128, i128), Vec<String>, Option<u64>);

#[pyclass(frozen, eq, hash, module = "candygame._native")]
#[derive(PartialEq, Hash)]
pub struct Position(candygame::Position);

#[pymethods]
impl Position {
    #[new]
    fn new(game: &str, row: &Row) -> PyResult<Self> {
        Ok(Self(candygame::Position::new(&parse_rules(game)?, &row.0)))
    }

    #[getter]
    fn game(&self) -> String {
        self.0.rules().to_string()
    }

    #[getter]
    fn row(&self) -> Row {
        Row(self.0.row().clone())
    }

    #[getter]
    fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    #[getter]
    fn scores(&self) -> (i128, i128) {
        self.0.scores()
    }

    /// The first `most` of the values that are left.
    fn remaining(&self, most: usize) -> Vec<i64> {
        self.0.remaining().take(most).map(|index| self.0.row().values()[index]).collect()
    }

    fn moves(&self) -> Vec<String> {
        names(&self.0.moves())
    }

    /// The next position, and the move's usual spelling.
    fn play(&self, typed: &str) -> PyResult<(Self, String)> {
        let played = self.0.parse_move(typed).map_err(from_core)?;
        Ok((Self(self.0.play(played).map_err(from_core)?), played.to_string()))
    }

    fn solve(&self, py: Python<'_>, method: &str) -> PyResult<Solved> {
        let Some(method) = METHODS.into_iter().find(|known| known.to_string() == method) else {
            return Err(PyValueError::new_err(format!(
                "there is no method {method:?}; try auto, minimax, alpha-beta, top-down or bottom-up"
            )));
        };
        let is_quick = method == Method::Auto && self.is_short();
        let solution = interruptibly(py, is_quick, |progress| {
            Solver::new().method(method).progress(progress).solve(&self.0).map_err(from_core)
        })?;
        Ok((
            solution.winner().to_string(),
            solution.margin(),
            solution.scores(),
            names(solution.best_moves()),
            solution.positions(),
        ))
    }

    fn line(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        interruptibly(py, self.is_short(), |progress| {
            Ok(names(&Solver::new().progress(progress).perfect_line(&self.0).map_err(from_core)?))
        })
    }

    /// The table as text and as SVG.
    fn table(&self, py: Python<'_>) -> PyResult<(String, String)> {
        py.detach(|| Table::new(&self.0).map(|table| (table.text(), table.svg(None)))).map_err(from_view)
    }

    /// The tree as text and as SVG.
    fn tree(
        &self,
        py: Python<'_>,
        depth: Option<usize>,
        merge: bool,
        blank: bool,
    ) -> PyResult<(String, String)> {
        interruptibly(py, false, |progress| {
            let options = tree::Options { depth, merge, blank };
            let tree =
                Tree::with_solver(&Solver::new().progress(progress), &self.0, options).map_err(from_view)?;
            Ok((tree.text(), tree.svg()))
        })
    }
}

impl Position {
    /// Whether solving takes a few milliseconds at most. A game's limit follows its cost.
    fn is_short(&self) -> bool {
        self.0.remaining().len() <= (self.0.rules().max_length() / 10_000).max(500)
    }
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
