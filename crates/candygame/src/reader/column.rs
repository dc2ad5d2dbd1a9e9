//! Picks the column of a table that holds the row.

use super::header::{Record, Sample, is_numbered_by_pandas};
use super::number::{has_thousands, is_missing_mark, is_number, looks_numeric};
use super::text::tidied;
use super::{ambiguous, bad_input};
use crate::error::{Error, Place, Result, quoted};
use crate::remedy::Remedy;

/// The index of the column that was asked for, or else of the only one that holds numbers.
pub(super) fn pick(table: &Sample, wanted: Option<&str>, place: Place) -> Result<usize> {
    let (top, names) = (&table.records[0], table.names());
    let all: Vec<usize> = (0..top.cells.len()).collect();
    let Some(wanted) = wanted else {
        let numeric: Vec<usize> = all.iter().copied().filter(|&column| is_numeric(table, column)).collect();
        return match numeric[..] {
            [column] => Ok(column),
            [] => Err(offer(bad_input(place, "no column holds mostly numbers"), names, &all)),
            _ => Err(offer(ambiguous(place, "several columns hold numbers"), names, &numeric)),
        };
    };
    let position = position(wanted).filter(|&column| column < top.width.max(names.len()));
    position.or_else(|| named(names, wanted)).ok_or_else(|| {
        let amount = if names.iter().any(|name| is_named(name, wanted)) { "more than one" } else { "no" };
        offer(bad_input(place, format!("there is {amount} column {}", quoted(wanted))), names, &all)
    })
}

fn filled_cells(records: &[Record], column: usize) -> Vec<&str> {
    let cells = records.iter().filter_map(|record| record.cells.get(column));
    cells.map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

fn is_numeric(table: &Sample, column: usize) -> bool {
    let cells = filled_cells(table.body(), column);
    let numeric = cells.iter().filter(|cell| looks_numeric(cell) || is_missing_mark(cell)).count();
    cells.iter().any(|cell| looks_numeric(cell)) && 2 * numeric >= cells.len()
}

/// Refuses a header that could be a record with a spoilt number, and a record that could be a header.
pub(super) fn check_top(table: &Sample, column: usize, place: Place) -> Result<()> {
    let (top, below) = (&table.records[0], &table.records[1..]);
    let cell = top.cells.get(column).map_or("", String::as_str);
    let heads_numbers = |(column, name): (usize, &String)| {
        let cells = filled_cells(below, column);
        name.contains(char::is_alphabetic) && !cells.is_empty() && cells.into_iter().all(is_number)
    };
    let is_in_doubt = match table.has_header {
        true => is_spoilt(cell) && !is_numbered_by_pandas(&top.cells),
        false => {
            is_number(cell) && (is_series(top, below) || top.cells.iter().enumerate().any(heads_numbers))
        }
    };
    if !is_in_doubt {
        return Ok(());
    }
    let message = format!("{} could be the name of column {}, or its first value", quoted(cell), column + 1);
    let is_usable = !cell.is_empty() && position(cell).is_none_or(|position| position >= top.width);
    Err(ambiguous(place.right_of(&top.line[..top.line.rfind(cell).unwrap_or(0)]), message)
        .covering(cell)
        .with_hint("correct it if it is a value, and start the table with one header of words")
        .with_remedies(is_usable.then(|| Remedy::Column(cell.into())), "give that name to --column"))
}

/// Columns may be named by years, or from 0 as pandas does. Data that starts from 0 goes on counting.
fn is_series(top: &Record, below: &[Record]) -> bool {
    let numbers: Vec<usize> = top.cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    let goes_on = |next: &Record| next.cells[0].parse().is_ok_and(|first| [1, top.width].contains(&first));
    let could_be_names = match numbers[..] {
        [0, _, ..] => numbers.len() == top.width && !below.first().is_none_or(goes_on),
        [first, _, ..] => (1900..2100).contains(&first),
        _ => false,
    };
    could_be_names && numbers.windows(2).all(|two| two[1].checked_sub(two[0]) == Some(1))
}

/// Whether a cell is more likely a bad value than a name, as `NaN`, `5 kg` and an empty cell are.
fn is_spoilt(cell: &str) -> bool {
    let first = cell.chars().find(|character| character.is_alphanumeric());
    let unit = cell.trim_start_matches(char::is_numeric).split([' ', '_']).next();
    let is_ordinal = matches!(unit, Some("st" | "nd" | "rd" | "th"));
    is_missing_mark(cell) || !is_ordinal && first.map_or(cell.is_empty(), char::is_numeric)
}

/// Where semicolons part the cells, a point often marks thousands. This is a cell that could show it.
pub(super) fn dotted_thousands(table: &Sample, column: usize) -> Option<&str> {
    let mut dotted = filled_cells(table.body(), column).into_iter().filter(|cell| cell.contains('.'));
    let is_grouped = |cell: &str| has_thousands(&cell.replace('.', ","));
    dotted.clone().all(is_grouped).then(|| dotted.next())?.filter(|_| table.delimiter == b';')
}

pub(super) fn label(names: &[String], column: usize) -> String {
    match names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => format!("{} ({})", quoted(name), column + 1),
        None => format!("{} (no name)", column + 1),
    }
}

fn offer(error: Error, names: &[String], columns: &[usize]) -> Error {
    let (shown, more) = if columns.len() > 12 { (&columns[..12], " and more") } else { (columns, "") };
    let remedy = |&column: &usize| match names.get(column) {
        Some(name) if !is_spoilt(name) && named(names, name) == Some(column) => Remedy::Column(name.clone()),
        _ => Remedy::Column((column + 1).to_string()),
    };
    let labels = shown.iter().map(|&column| label(names, column)).collect::<Vec<_>>().join(", ");
    let flag = format!("pick one with --column, by name or number: {labels}{more}");
    error.with_remedies(shown.iter().map(remedy), flag)
}

pub(super) fn position(wanted: &str) -> Option<usize> {
    wanted.parse::<usize>().ok()?.checked_sub(1)
}

/// numpy writes its header as a comment.
pub(super) fn is_named(name: &str, wanted: &str) -> bool {
    let wanted = tidied(wanted.as_bytes()).to_lowercase();
    [name, name.trim_start_matches(['#', ' '])].iter().any(|name| name.to_lowercase() == wanted)
}

/// The one column of that name, in the same letter case if there are several.
pub(super) fn named(names: &[String], wanted: &str) -> Option<usize> {
    let only = |is_match: &dyn Fn(&str) -> bool| {
        let mut matches = (0..names.len()).filter(|&column| is_match(&names[column]));
        matches.next().filter(|_| matches.next().is_none())
    };
    only(&|name| name == wanted).or_else(|| only(&|name| is_named(name, wanted)))
}
