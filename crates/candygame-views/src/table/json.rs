use candygame::{Move, Rules};
use serde::Serialize;

use super::{Cell, Order, StepKind, Table};
use crate::json::{Exact, Text, Values};

#[derive(Serialize)]
struct TableJson<'a> {
    game: Text<&'a Rules>,
    row: Values<'a>,
    cells: Vec<CellJson>,
    line: Vec<Text<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
}

#[derive(Serialize)]
struct CellJson {
    start: usize,
    length: usize,
    lead: Exact,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: Text<Move>,
    gain: Exact,
    to: Option<usize>,
    best: bool,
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
        let cell = |cell: &Cell| CellJson {
            start: cell.position.remaining().next().unwrap_or(0),
            length: cell.position.remaining().len(),
            lead: Exact(row.amount(cell.lead)),
            moves: (cell.choices.iter())
                .map(|choice| MoveJson {
                    r#move: Text(choice.played),
                    gain: Exact(row.amount(choice.gain)),
                    to: choice.next,
                    best: choice.lead == cell.lead,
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
            line: self.line.iter().map(|&(_, played)| Text(played)).collect(),
            steps: order.map(|order| steps(order).collect()),
        }
    }
}
