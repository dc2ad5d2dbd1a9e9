//! The table, as it stands after some of its steps.

use candygame_views::table::{self, Order, StepKind};
use candygame_views::words;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Record, Result};

#[derive(Deserialize)]
pub struct Table {
    record: Record,
    order: Order,
    /// 0 is the empty table, and one past the last step is the finished table with its best path.
    step: usize,
}

impl Table {
    pub fn answer(self) -> Result<Value> {
        let table = table::Table::new(&self.record.position()?)?;
        let grid = table.grid();
        let steps = table.steps(self.order);
        let is_finished = self.step > steps.len();
        let current = self.step.checked_sub(1).and_then(|index| steps.get(index)).copied();

        let mut shown = vec![String::new(); grid.names.len()];
        for step in steps.iter().take(self.step) {
            shown[step.cell] = if step.kind == StepKind::Call { "?".into() } else { table.lead(step.cell) };
        }
        let mark = |cell: usize| match current {
            Some(step) if step.cell == cell && step.kind == StepKind::MemoHit => Some("hit"),
            Some(step) if step.cell == cell => Some("current"),
            Some(step) if step.kind == StepKind::Fill && table.reads(step.cell).any(|read| read == cell) => {
                Some("read")
            }
            _ => (is_finished && table.is_on_path(cell)).then_some("path"),
        };
        let cell = |cell: &Option<usize>| cell.map(|cell| json!({ "text": shown[cell], "mark": mark(cell) }));
        let headline = match (current, grid.names.len().checked_sub(1)) {
            (Some(step), _) => table.headline(step),
            (None, Some(whole)) if is_finished => format!(
                "Done: {} = {} is the answer for {}. The stars mark the best path.",
                grid.names[whole],
                table.lead(whole),
                words::left(table.position(whole), 8)
            ),
            (None, Some(_)) => "The table is empty. Press Next to take the first step.".into(),
            (None, None) => String::new(),
        };
        let sums = current.map(|step| table.sums(step)).transpose()?.unwrap_or_default();
        Ok(json!({
            "legend": table.legend(),
            "columns": grid.columns,
            "rows": grid.rows,
            "cells": Value::from_iter(grid.cells.iter().map(|row| Value::from_iter(row.iter().map(cell)))),
            "lastStep": steps.len() + 1,
            "headline": headline,
            "sums": sums,
        }))
    }
}
