//! Reads a row from what people type, paste and save. One rule: never drop, invent or change a
//! number silently.
//!
//! ```text
//! bytes -> utf16 -> chars -> head -+-> list (bare or bracketed) -> tail -+-> values -> sink
//!   |                              +-> table ----------------------------+     ^
//!   +-> blocks -> plain (vectors, on any thread) ------------------------------+
//! ```
//! `scanner` drives the upper path, which reads anything. The lower one reads runs of plain
//! integers, and whatever it cannot vouch for goes the upper way, so all errors come from there.

#[cfg(any(test, fuzzing))]
pub mod agreement;
mod blocks;
mod cells;
mod chars;
mod code;
mod columns;
mod commas;
mod count_line;
mod gap;
mod grammar;
mod head;
mod lines;
mod list;
mod plain;
mod scanner;
mod table;
mod tail;
mod token;
mod utf16;
mod values;

use std::io::Read;
use std::str::FromStr;

pub use lines::Line;
pub(crate) use values::Summary;

use crate::error::{Error, ErrorKind, Place, Result};
use crate::fast::sink::Sink;
use crate::model::row::{LONGEST_ROW, Row};
use scanner::Scanner;

/// Reads rows from text: bare numbers, lists copied from code, pasted examples and spreadsheets.
/// Where two readings are both likely it fails with [`ErrorKind::Ambiguous`], and an option
/// picks one.
///
/// ```
/// let mut reader = candygame::Reader::new().column("points");
/// let row = reader.read("id,points\n1,5\n2,3\n".as_bytes())?;
/// assert_eq!(row.values(), [5, 3]);
/// # Ok::<(), candygame::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    options: Options,
    notes: Vec<String>,
}

#[derive(Clone, Debug, Default)]
struct Options {
    count_line: Option<bool>,
    column: Option<String>,
    decimal_comma: bool,
    max_length: Option<usize>,
    /// The text is one of many rows, perhaps cut out of a list of lists.
    is_one_line: bool,
}

impl Options {
    /// The character that marks decimals.
    fn point(&self) -> char {
        if self.decimal_comma { ',' } else { '.' }
    }

    fn length_limit(&self) -> usize {
        self.max_length.unwrap_or(LONGEST_ROW).min(LONGEST_ROW)
    }
}

impl Reader {
    /// A reader that works out the form of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether the first number is a count of the values.
    #[must_use]
    pub fn count_line(mut self, is_count: bool) -> Self {
        self.options.count_line = Some(is_count);
        self
    }

    /// Picks a table's column by its name, or by its number from 1.
    #[must_use]
    pub fn column(mut self, name_or_number: &str) -> Self {
        self.options.column = Some(name_or_number.trim().to_owned());
        self
    }

    /// Reads `1,5` as one and a half.
    #[must_use]
    pub fn decimal_comma(mut self, decimal_comma: bool) -> Self {
        self.options.decimal_comma = decimal_comma;
        self
    }

    /// Refuses a longer row as soon as it is seen to be longer.
    #[must_use]
    pub fn max_length(mut self, max_length: usize) -> Self {
        self.options.max_length = Some(max_length);
        self
    }

    /// Reads all of `source` as one row. A long one is read on several threads.
    ///
    /// # Errors
    /// The text is not one row, is past a limit, or cannot be read.
    pub fn read(&mut self, source: impl Read + Send) -> Result<Row> {
        let mut values = Vec::new();
        let summary = self.read_into(source, &mut values, self.options.length_limit())?;
        Ok(Row::with_scale(values, summary.scale))
    }

    /// What the last read skipped or assumed, one line each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Reads one row from each line that is not blank, or from each list in a list of lists, as
    /// they arrive. A bad line does not end the reading, but a failure of `source` does.
    pub fn lines<R: Read>(&self, source: R) -> impl Iterator<Item = Line> + use<R> {
        lines::Lines::new(Options { is_one_line: true, ..self.options.clone() }, source)
    }

    pub(crate) fn read_into(
        &mut self,
        source: impl Read + Send,
        sink: &mut dyn Sink,
        limit: usize,
    ) -> Result<Summary> {
        self.notes.clear();
        let limit = limit.min(self.options.length_limit());
        let mut scanner = Scanner::new(&self.options, sink, limit, Place::START);
        blocks::feed_all(&mut scanner, &mut utf16::Decoder::new(source))?;
        let summary;
        (summary, self.notes) = scanner.finish()?;
        Ok(summary)
    }
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().read(text.as_bytes())
    }
}

fn bad_input(place: Place, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Input, message).at(place)
}

fn ambiguous(place: Place, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Ambiguous, message).at(place)
}

fn past_limit(place: Place, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Limit, message).at(place)
}

fn empty_cell(place: Place) -> Error {
    bad_input(place, "a value is missing: this cell is empty").with_hint("fill it in, or remove it")
}

fn several_rows(place: Place) -> Error {
    ambiguous(place, "another list starts here, so this looks like several rows")
        .with_hint("use --each-line to solve each one")
}

fn unreadable(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot read the input: {error}"))
}

#[cfg(test)]
mod tests;
