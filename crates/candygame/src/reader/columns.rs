//! Recognises a table by its header, and picks the column that holds the row.

use super::cells::{SPACES, filled_cells};
use super::chars::{is_closer, is_gap, is_opener};
use super::head::TextLine;
use super::table::Table;
use super::token::{is_missing_mark, is_number, starts_like_number};
use super::{Options, ambiguous, bad_input};
use crate::error::{Error, Result, quoted};

const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', SPACES];
/// How many records are looked at to tell which columns hold numbers.
const SAMPLE: usize = 200;

/// The table whose first record is `lines[0]`, if there is one, and a note on the column read.
pub(super) fn table_at(
    above: Option<&TextLine>,
    lines: &[TextLine],
    options: &Options,
) -> Result<Option<(Table, Option<String>)>> {
    for delimiter in DELIMITERS {
        let Some(header) = above else { break };
        if let Some(names) = header_names(header, lines, delimiter, options) {
            let (column, note) = match &options.column {
                Some(wanted) => (
                    named_column(&names, wanted).ok_or_else(|| no_such_column(header, &names, wanted))?,
                    None,
                ),
                None => numeric_column(header, &names, lines, delimiter)?,
            };
            return Ok(Some((Table::new(delimiter, column, Some(names.len()), options), note)));
        }
    }
    // With no header, only a column's number can say that this is a table.
    let Some(column) =
        options.column.as_ref().and_then(|wanted| wanted.parse::<usize>().ok()?.checked_sub(1))
    else {
        return Ok(None);
    };
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| {
        let cells = filled_cells(lines[0].text, delimiter);
        cells.len() >= 2
            && cells.get(column).is_some_and(|cell| looks_numeric(cell))
            && may_part(delimiter, lines[0].text, options)
    });
    Ok(delimiter.map(|delimiter| (Table::new(delimiter, column, None, options), None)))
}

/// A list has one column, so `--column` must name that one.
pub(super) fn check_single_column(
    above: Option<&TextLine>,
    first: &TextLine,
    options: &Options,
) -> Result<()> {
    let names = [above.map_or("", |header| header.text.trim_matches(is_gap))];
    match &options.column {
        Some(wanted) if named_column(&names, wanted).is_none() => {
            Err(no_such_column(above.unwrap_or(first), &names, wanted))
        }
        _ => Ok(()),
    }
}

/// The columns' names, if `header` heads `lines` as a table of several columns.
fn header_names<'a>(
    header: &TextLine<'a>,
    lines: &[TextLine],
    delimiter: char,
    options: &Options,
) -> Option<Vec<&'a str>> {
    let mut names = filled_cells(header.text, delimiter);
    let first = filled_cells(lines[0].text, delimiter);
    let next = lines.get(1).map(|line| filled_cells(line.text, delimiter));
    if delimiter == SPACES && header.text.starts_with(' ') && names.len() + 1 == first.len() {
        // pandas prints its index as a column with no name.
        names.insert(0, "");
    }
    let is_wanted = options.column.as_ref().is_some_and(|wanted| names.contains(&wanted.as_str()));
    let is_header = names.len() >= 2 && (is_wanted || !names.iter().any(|name| is_number(name)));
    // Code such as `a = [1,5,2]` splits into cells with unmatched brackets.
    let is_code = first.iter().any(|cell| cell.matches(is_opener).count() != cell.matches(is_closer).count());
    let has_number = |cells: &[&str]| cells.iter().any(|cell| looks_numeric(cell) || is_missing_mark(cell));
    // A first record whose number is missing or spoilt must not pass for the header of the rest.
    let has_hole = first.len() < names.len() || first.iter().skip(1).any(|cell| cell.is_empty());
    let is_spoilt_number =
        |(cell, below): (&&str, &&str)| is_number(below) && cell.split(is_gap).any(starts_like_number);
    let is_flawed_record = next
        .as_deref()
        .is_some_and(|next| has_number(next) && (has_hole || first.iter().zip(next).any(is_spoilt_number)));
    let is_record = has_number(&first) || delimiter != SPACES && is_flawed_record;
    let next = next.map(|cells| cells.len());
    let has_shape = match (delimiter, next) {
        // `Year: 2024` is one more title.
        (SPACES, _) if first.first()?.ends_with(':') => false,
        (SPACES, _) => {
            first.len() == names.len()
                && (next == Some(names.len()) || next.is_none() && options.column.is_some())
        }
        (_, None) => {
            first.len() == names.len()
                || first.len() < names.len() && !first.iter().all(|cell| is_number(cell))
        }
        (_, Some(next)) => {
            lines[0].text.contains(delimiter)
                && (next >= 2 || lines[1].text.contains(delimiter) || is_number(first.first()?))
        }
    };
    (is_header && is_record && !is_code && has_shape && may_part(delimiter, lines[0].text, options))
        .then_some(names)
}

/// With decimal commas, a comma parts cells only where quotes or text show that it does.
fn may_part(delimiter: char, record: &str, options: &Options) -> bool {
    delimiter != ',' || !options.decimal_comma || record.contains(|c: char| c == '"' || c.is_alphabetic())
}

/// Generous on purpose: a column of `$5` or `1,5` must be noticed, so that no other is read for it.
fn looks_numeric(cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| !c.is_alphanumeric());
    let is_dotted_date = digits.matches('.').count() == 2 && !digits.contains(',');
    is_number(cell)
        || !digits.is_empty()
            && !is_dotted_date
            && digits.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ",.'".contains(c))
}

fn named_column(names: &[&str], wanted: &str) -> Option<usize> {
    let only = |is_match: &dyn Fn(&str) -> bool| {
        let mut matches = (0..names.len()).filter(|&column| is_match(names[column]));
        matches.next().filter(|_| matches.next().is_none())
    };
    only(&|name| name == wanted)
        .or_else(|| only(&|name| name.to_lowercase() == wanted.to_lowercase()))
        .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < names.len()))
}

fn numeric_column(
    header: &TextLine,
    names: &[&str],
    lines: &[TextLine],
    delimiter: char,
) -> Result<(usize, Option<String>)> {
    let records: Vec<Vec<&str>> =
        lines.iter().take(SAMPLE).map(|line| filled_cells(line.text, delimiter)).collect();
    let is_numeric = |&column: &usize| {
        let filled = || records.iter().filter_map(|cells| cells.get(column)).filter(|cell| !cell.is_empty());
        let numeric = filled().filter(|cell| looks_numeric(cell) || is_missing_mark(cell)).count();
        filled().any(|cell| looks_numeric(cell)) && 2 * numeric >= filled().count()
    };
    match (0..names.len()).filter(is_numeric).collect::<Vec<_>>()[..] {
        [column] => Ok((
            column,
            Some(format!("line {}: read the column {}", header.place.line, label(names, column))),
        )),
        [] => Err(bad_input(header.place, "no column under this header holds mostly numbers")
            .with_hint("pick one with --column")),
        ref several => Err(ambiguous(
            header.place,
            format!("several columns hold numbers: {}", labels(names, several.iter().copied())),
        )
        .with_hint(
            "pick one with --column NAME or --column NUMBER, or remove this line to read them all as one row",
        )),
    }
}

fn no_such_column(header: &TextLine, names: &[&str], wanted: &str) -> Error {
    let amount = if names.contains(&wanted) { "more than one" } else { "no" };
    bad_input(header.place, format!("there is {amount} column {}", quoted(wanted)))
        .with_hint(format!("--column takes a name or a number: {}", labels(names, 0..names.len())))
}

fn label(names: &[&str], column: usize) -> String {
    match names[column] {
        "" => format!("{} (no name)", column + 1),
        name => format!("{} ({})", quoted(name), column + 1),
    }
}

fn labels(names: &[&str], columns: impl ExactSizeIterator<Item = usize>) -> String {
    const SHOWN: usize = 12;
    let more = if columns.len() > SHOWN { " and more" } else { "" };
    columns.take(SHOWN).map(|column| label(names, column)).collect::<Vec<_>>().join(", ") + more
}
