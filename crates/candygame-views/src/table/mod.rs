//! The dynamic-programming table: one cell for each position that play can reach.

mod grid;
mod json;
mod steps;
mod svg;
mod text;

use std::collections::HashMap;

use candygame::{Move, Position};

pub use grid::{Grid, Heading};
pub use steps::{Order, Step, StepKind, Sum};

use crate::error::{Error, Result};
use crate::words;

/// The most values that a table is made for.
pub const MAX_LENGTH: usize = 40;

/// The lead of every position that follows one position.
pub struct Table {
    start: Position,
    /// Shortest first, so a cell reads only earlier ones, and the start is the last.
    cells: Vec<Cell>,
    grid: Grid,
    /// The cells that one perfect game passes through, with the move from each.
    line: Vec<(usize, Move)>,
}

struct Cell {
    position: Position,
    /// The mover's score minus the other's, from here on.
    lead: i128,
    choices: Vec<Choice>,
}

struct Choice {
    played: Move,
    gain: i128,
    /// `None` when the move ends the game.
    next: Option<usize>,
    lead: i128,
}

impl Table {
    /// Fills the table of what is left at `start`.
    ///
    /// # Errors
    /// More than [`MAX_LENGTH`] values are left.
    pub fn new(start: &Position) -> Result<Self> {
        let length = start.remaining().len();
        if length > MAX_LENGTH {
            return Err(Error::limit(format_args!(
                "the table of {} is too large to read; try a row of at most {MAX_LENGTH}",
                words::counted(length, "value")
            )));
        }
        let cells = filled(reachable(start)?)?;
        let mut line = Vec::new();
        let mut current = cells.len().checked_sub(1);
        while let Some((index, best)) = current.and_then(|index| Some((index, cells[index].best()?))) {
            line.push((index, best.played));
            current = best.next;
        }
        Ok(Self { start: start.clone(), grid: Grid::new(start, &cells), cells, line })
    }

    /// Where the cells stand. Cells are numbered in bottom-up order.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A cell's number, in the user's units.
    pub fn lead(&self, cell: usize) -> String {
        self.start.row().amount(self.cells[cell].lead).to_string()
    }

    /// The position that a cell stands for.
    pub fn position(&self, cell: usize) -> &Position {
        &self.cells[cell].position
    }

    /// Whether the best path passes through a cell.
    pub fn is_on_path(&self, cell: usize) -> bool {
        self.line.iter().any(|&(visited, _)| visited == cell)
    }

    /// What the numbers mean.
    pub fn legend(&self) -> String {
        if self.cells.is_empty() {
            return "No values are left, so the table is empty.".into();
        }
        let aim = if self.start.rules().lower_wins() { " Lower is better." } else { "" };
        format!(
            "{} is the score of the player to move minus the other's, with perfect play {}.{aim}",
            self.grid.formula, self.grid.meaning
        )
    }
}

impl Cell {
    fn best(&self) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.lead == self.lead)
    }
}

/// The unfinished positions that follow `start`, shortest first.
fn reachable(start: &Position) -> Result<Vec<Position>> {
    let mut found = HashMap::new();
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if !position.is_over() && !found.contains_key(&position.key()) {
            for played in position.moves() {
                waiting.push(position.play(played)?);
            }
            found.insert(position.key(), (found.len(), position));
        }
    }
    let mut positions: Vec<(usize, Position)> = found.into_values().collect();
    positions.sort_by_cached_key(|(arrival, position)| {
        (position.remaining().len(), position.remaining().next(), most_taken(position), *arrival)
    });
    Ok(positions.into_iter().map(|(_, position)| position).collect())
}

fn filled(positions: Vec<Position>) -> Result<Vec<Cell>> {
    let mut indices = HashMap::new();
    let mut cells: Vec<Cell> = Vec::new();
    for position in positions {
        let mut choices = Vec::new();
        for played in position.moves() {
            let gain = position.gain(played)?;
            let next: Option<usize> = indices.get(&position.play(played)?.key()).copied();
            choices.push(Choice { played, gain, next, lead: gain - next.map_or(0, |next| cells[next].lead) });
        }
        let leads = choices.iter().map(|choice| choice.lead);
        let lead = if position.rules().lower_wins() { leads.min() } else { leads.max() };
        indices.insert(position.key(), cells.len());
        cells.push(Cell { position, lead: lead.unwrap_or(0), choices });
    }
    Ok(cells)
}

fn most_taken(position: &Position) -> usize {
    position.moves().into_iter().map(Move::count).max().unwrap_or(0)
}
