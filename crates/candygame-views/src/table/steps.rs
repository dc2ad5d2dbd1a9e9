//! The table, filled one step at a time.

use std::fmt;

use super::{Choice, Table};
use crate::error::Result;
use crate::words::{self, operand};

/// The order in which cells are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// The shortest positions first.
    BottomUp,
    /// As a recursion with a memo reaches them.
    TopDown,
}

/// One thing that happens to one cell.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// What happens.
    pub kind: StepKind,
    /// To which cell.
    pub cell: usize,
    /// How many calls are waiting for it.
    pub depth: usize,
}

/// What one move is worth to a cell.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sum {
    /// The move, to follow "take".
    pub take: String,
    /// Its gain, less the lead that it leaves to the other player.
    pub working: String,
    /// Whether it is a best move among several.
    pub is_chosen: bool,
}

/// What a [`Step`] does. Prints as `call`, `memo-hit` or `fill`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// The recursion asks for a cell that it has not met.
    Call,
    /// The recursion asks for a cell that is already filled.
    MemoHit,
    /// The cell gets its number.
    Fill,
}

impl fmt::Display for StepKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Call => "call",
            Self::MemoHit => "memo-hit",
            Self::Fill => "fill",
        })
    }
}

impl Table {
    /// Every step, in order.
    pub fn steps(&self, order: Order) -> Vec<Step> {
        match order {
            Order::BottomUp => {
                (0..self.cells.len()).map(|cell| Step { kind: StepKind::Fill, cell, depth: 0 }).collect()
            }
            Order::TopDown => self.top_down_steps(),
        }
    }

    fn top_down_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut is_filled = vec![false; self.cells.len()];
        let mut calls = Vec::new();
        let mut asked = self.cells.len().checked_sub(1);
        loop {
            if let Some(cell) = asked {
                let kind = if is_filled[cell] { StepKind::MemoHit } else { StepKind::Call };
                steps.push(Step { kind, cell, depth: calls.len() });
                if kind == StepKind::Call {
                    calls.push((cell, self.reads(cell)));
                }
            }
            let Some((cell, reads)) = calls.last_mut() else { return steps };
            let cell = *cell;
            asked = reads.next();
            if asked.is_none() {
                calls.pop();
                is_filled[cell] = true;
                steps.push(Step { kind: StepKind::Fill, cell, depth: calls.len() });
            }
        }
    }

    /// The cells that filling `cell` reads.
    pub fn reads(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.cells[cell].choices.iter().filter_map(|choice| choice.next)
    }

    /// A step in one sentence.
    pub fn headline(&self, step: Step) -> String {
        let (name, lead) = (&self.grid.names[step.cell], self.lead(step.cell));
        let left = words::left(self.position(step.cell), 8);
        match step.kind {
            StepKind::Call => format!("Ask for {name}, with {left} left. It is not in the memo yet."),
            StepKind::MemoHit => format!("Ask for {name}. Memo hit: it is {lead}."),
            StepKind::Fill => format!("{name} = {lead}, with {left} left:"),
        }
    }

    /// The sums behind a step, one for each move.
    pub fn sums(&self, step: Step) -> Result<Vec<Sum>> {
        let cell = &self.cells[step.cell];
        let row = self.start.row();
        let sum = |choice: &Choice| {
            let (gain, lead) = (row.amount(choice.gain), row.amount(choice.lead));
            let working = match choice.next {
                Some(next) => {
                    let reply = operand(row, self.cells[next].lead);
                    format!("{gain} - {} = {gain} - {reply} = {lead}", self.grid.names[next])
                }
                None => format!("{gain}, and nothing is left"),
            };
            let take = words::take(&cell.position, choice.played)?;
            Ok(Sum { take, working, is_chosen: choice.lead == cell.lead && cell.choices.len() > 1 })
        };
        cell.choices.iter().filter(|_| step.kind == StepKind::Fill).map(sum).collect()
    }
}
