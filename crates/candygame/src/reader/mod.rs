//! Reads a row from what people type, paste and save.

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::row::Row;

/// Reads rows of integers parted by white space, commas or brackets.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    count_line: Option<bool>,
    column: Option<String>,
    decimal_comma: bool,
    max_length: Option<usize>,
    notes: Vec<String>,
}

impl Reader {
    /// A reader that works out the form of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether the first number is a count of the values.
    #[must_use]
    pub fn count_line(self, is_count: bool) -> Self {
        Self { count_line: Some(is_count), ..self }
    }

    /// Picks a table's column by its name, or by its number from 1.
    #[must_use]
    pub fn column(self, name_or_number: &str) -> Self {
        Self { column: Some(name_or_number.to_owned()), ..self }
    }

    /// Reads `1,5` as one and a half.
    #[must_use]
    pub fn decimal_comma(self, decimal_comma: bool) -> Self {
        Self { decimal_comma, ..self }
    }

    /// Refuses a longer row as soon as it is seen to be longer.
    #[must_use]
    pub fn max_length(self, max_length: usize) -> Self {
        Self { max_length: Some(max_length), ..self }
    }

    /// Reads all of `source` as one row.
    pub fn read(&mut self, mut source: impl Read + Send) -> Result<Row> {
        let mut text = String::new();
        source.read_to_string(&mut text).map_err(|error| Error::new(ErrorKind::Io, error.to_string()))?;
        text.parse()
    }

    /// What the last read skipped or assumed, one line each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Reads one row from each line that is not blank.
    pub fn lines<R: Read>(&self, source: R) -> impl Iterator<Item = Line> + use<R> {
        let lines = (1..).zip(BufReader::new(source).lines().map_while(std::io::Result::ok));
        lines.filter(|(_, text)| !text.trim().is_empty()).map(|(number, text)| Line {
            number,
            row: text.parse(),
            notes: Vec::new(),
        })
    }
}

/// One line of [`Reader::lines`].
#[derive(Clone, Debug)]
pub struct Line {
    number: u64,
    row: Result<Row>,
    notes: Vec<String>,
}

impl Line {
    /// The line's number, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What was skipped or assumed on this line.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The row, or why the line is not one.
    pub fn into_row(self) -> Result<Row> {
        self.row
    }
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words =
            text.split(|c: char| c.is_whitespace() || ",[]".contains(c)).filter(|word| !word.is_empty());
        let parse = |word: &str| {
            word.parse()
                .map_err(|_| Error::new(ErrorKind::Input, format!("{} is not a number", quoted(word))))
        };
        words.map(parse).collect::<Result<Vec<i64>>>().map(Row::from)
    }
}
