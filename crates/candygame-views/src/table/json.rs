//! The table as JSON.

use candygame::{Move, Rules};
use serde::Serialize;

use super::{Cell, Order, Show, StepKind, Table};
use crate::json::{Exact, Text, Values};
use crate::moves::{has_cap, most_taken};

#[derive(Serialize)]
struct TableJson<'a> {
    game: Text<&'a Rules>,
    row: Values<'a>,
    cells: Vec<CellJson>,
    line: Option<Vec<Text<Move>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
}

#[derive(Serialize)]
struct CellJson {
    start: usize,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    cap: Option<usize>,
    lead: Option<Exact>,
    score: Option<Exact>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: Text<Move>,
    gain: Exact,
    to: Option<usize>,
    best: Option<bool>,
}

#[derive(Serialize)]
struct StepJson {
    kind: Text<StepKind>,
    cell: usize,
}

impl Table {
    /// The JSON object of `table`. With an `order`, it has the steps too.
    pub fn json(&self, order: Option<Order>) -> impl Serialize + '_ {
        let row = self.start.row();
        let (has_values, has_cap) = (!self.is_blank, has_cap(self.start.rules()));
        let value =
            |cell: &Cell, show: Show| has_values.then(|| Exact(row.amount(show.of(cell.total, cell.lead))));
        let cell = |cell: &Cell| CellJson {
            start: cell.position.remaining().next().unwrap_or(0),
            length: cell.position.remaining().len(),
            cap: has_cap.then(|| most_taken(&cell.position)),
            lead: value(cell, Show::Leads),
            score: value(cell, Show::Scores),
            moves: (cell.choices.iter())
                .map(|choice| MoveJson {
                    r#move: Text(choice.played),
                    gain: Exact(row.amount(choice.gain)),
                    to: choice.next,
                    best: has_values.then_some(choice.lead == cell.lead),
                })
                .collect(),
        };
        let steps = |order| {
            self.steps(order).into_iter().map(|step| StepJson { kind: Text(step.kind), cell: step.cell })
        };
        TableJson {
            game: Text(self.start.rules()),
            row: Values(row),
            cells: self.cells.iter().map(cell).collect(),
            line: has_values.then(|| self.line.iter().map(|&(_, played)| Text(played)).collect()),
            steps: order.map(|order| steps(order).collect()),
        }
    }
}
