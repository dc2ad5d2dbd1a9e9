//! The dynamic-programming table: one cell for each position that play can reach.

mod grid;
mod guess;
mod handout;
mod json;
mod show;
mod steps;
mod svg;
mod text;

use std::collections::HashMap;

use candygame::{Move, Position};

pub use grid::{Grid, Heading};
pub use guess::Verdict;
pub use show::Show;
pub use steps::{Order, Step, StepKind, Sum};

use crate::error::{Error, Result};
use crate::moves::{after_each_move, left, most_taken};
use crate::words::{self, BLANK, Names};
use crate::worth;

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
    show: Show,
    is_blank: bool,
    /// What a judge's problem makes of the result, as a sentence.
    answer: Option<String>,
}

struct Cell {
    position: Position,
    /// The sum of the values that are left.
    total: i128,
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
        let cells = filled(reachable(start))?;
        let mut line = Vec::new();
        let mut current = cells.len().checked_sub(1);
        while let Some((index, best)) = current.and_then(|index| Some((index, cells[index].best()?))) {
            line.push((index, best.played));
            current = best.next;
        }
        let show = Show::default();
        let grid = Grid::new(start, &cells, show.name());
        Ok(Self { start: start.clone(), grid, cells, line, show, is_blank: false, answer: None })
    }

    /// Chooses what the cells hold.
    #[must_use]
    pub fn showing(self, show: Show) -> Self {
        Self { grid: Grid::new(&self.start, &self.cells, show.name()), show, ..self }
    }

    /// Leaves the cells and the best path for pupils to find.
    #[must_use]
    pub fn blank(self) -> Self {
        Self { is_blank: true, line: Vec::new(), ..self }
    }

    /// Ends the conclusion with the answer to a judge's problem.
    #[must_use]
    pub fn answering(self, problem: &str, answer: &str) -> Self {
        Self { answer: Some(format!("the answer to {problem} is {answer}")), ..self }
    }

    /// Where the cells stand. Cells are numbered in bottom-up order.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What a cell holds, in the user's units.
    pub fn value(&self, cell: usize) -> String {
        self.value_with_lead(cell, self.cells[cell].lead)
    }

    /// What a cell would hold if its mover got `lead`.
    fn value_with_lead(&self, cell: usize, lead: i128) -> String {
        if self.is_blank {
            return BLANK.into();
        }
        self.start.row().amount(self.show.of(self.cells[cell].total, lead)).to_string()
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
        let Grid { formula, meaning, .. } = &self.grid;
        let wants_low = self.start.rules().lower_wins() != (self.show == Show::OtherScores);
        let aim = if wants_low { "low" } else { "high" };
        let gaps = if self.grid.has_gaps() { " A position that play cannot reach has no cell." } else { "" };
        let task = if self.is_blank { " Fill in the cells, starting with the fewest values." } else { "" };
        format!(
            "{formula} is {}, with perfect play {meaning}. The player to move wants it {aim}.{gaps}{task}",
            self.show.meaning()
        )
    }

    /// What the last cell says about the game. It is empty if the table is blank or has no cells.
    pub fn conclusion(&self) -> String {
        let Some(whole) = self.cells.len().checked_sub(1).filter(|_| !self.is_blank) else {
            return String::new();
        };
        let start = &self.start;
        let scores = worth::final_scores(worth::total(start), worth::margin(start, self.cells[whole].lead));
        let is_opening = start.remaining().len() == start.row().len();
        let result = Names::BY_TURN.result(start, scores);
        let ending = match &self.answer {
            None => result,
            // Such a problem only reduces to a `+low` game, and its statement has other scores.
            Some(answer) if start.rules().lower_wins() => answer.clone(),
            Some(answer) => format!("{result}. So {answer}"),
        };
        format!(
            "{} = {} is the cell for {}, {ending}.",
            self.grid.names[whole],
            self.value(whole),
            if is_opening {
                "the whole row: with perfect play"
            } else {
                "all that is left: with the scores so far"
            },
        )
    }

    /// The sentences under the table, where `marks` says how the best path is marked.
    fn footnote(&self, marks: &str) -> String {
        if self.line.is_empty() {
            return String::new();
        }
        let moves: Vec<String> = self.line.iter().map(|(_, played)| played.to_string()).collect();
        format!("{marks} the best path: {}. {}", moves.join(" "), self.conclusion())
    }

    fn title(&self) -> String {
        format!("The table of {}", words::subject(&self.start))
    }
}

impl Cell {
    fn best(&self) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.lead == self.lead)
    }
}

/// The unfinished positions that follow `start`, shortest first.
fn reachable(start: &Position) -> Vec<Position> {
    let mut found = HashMap::new();
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if !position.is_over() && !found.contains_key(&position.key()) {
            waiting.extend(after_each_move(&position));
            found.insert(position.key(), (found.len(), position));
        }
    }
    let mut positions: Vec<(usize, Position)> = found.into_values().collect();
    positions.sort_by_cached_key(|(arrival, position)| {
        (position.remaining().len(), position.remaining().next(), most_taken(position), *arrival)
    });
    positions.into_iter().map(|(_, position)| position).collect()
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
        let total = left(&position).into_iter().map(i128::from).sum();
        cells.push(Cell { position, total, lead: lead.unwrap_or(0), choices });
    }
    Ok(cells)
}
