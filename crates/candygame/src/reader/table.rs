//! Reads one column of a table, record by record.

use super::cells::{Quotes, SPACES, cells};
use super::token::{self, MAX_TOKEN};
use super::values::Values;
use super::{Options, ambiguous, bad_input, code, empty_cell, past_limit};
use crate::error::{Place, Result, quoted};

const MAX_RECORD: usize = 1 << 20;

pub(super) struct Table {
    delimiter: char,
    column: usize,
    /// The number of columns in the header, if there is one.
    width: Option<usize>,
    point: char,
    quotes: Quotes,
    record: String,
    record_place: Place,
}

impl Table {
    pub fn new(delimiter: char, column: usize, width: Option<usize>, options: &Options) -> Self {
        let (quotes, point) = (Quotes::new(delimiter), options.point());
        Self { delimiter, column, width, point, quotes, record: String::new(), record_place: Place::START }
    }

    pub fn has_header(&self) -> bool {
        self.width.is_some()
    }

    pub fn push(&mut self, character: char, place: Place, values: &mut Values) -> Result<()> {
        if self.record.is_empty() {
            self.record_place = place;
        }
        self.quotes.ends_cell(character);
        if character == '\n' && !self.quotes.is_open() {
            self.read_record(values)?;
            self.record.clear();
        } else if self.record.len() < MAX_RECORD {
            self.record.push(character);
        } else {
            return Err(past_limit(self.record_place, "this record is over 1 MB long")
                .with_hint("look for a missing closing quote"));
        }
        Ok(())
    }

    pub fn finish(self, values: &mut Values) -> Result<()> {
        if self.quotes.is_open() {
            return Err(bad_input(self.record_place, "a quote in this record is never closed")
                .with_hint("close it, or remove it"));
        }
        self.read_record(values)
    }

    fn read_record(&self, values: &mut Values) -> Result<()> {
        let place_of = |offset| self.record_place.after_text(&self.record[..offset]);
        let (mut wanted, mut filled) = ((self.record.len(), ""), 0);
        for (column, (offset, text)) in cells(&self.record, self.delimiter).enumerate() {
            if column == self.column {
                wanted = (offset, text);
            }
            if text.is_empty() {
                continue;
            }
            if self.width.is_some_and(|width| column >= width) {
                return Err(bad_input(
                    place_of(offset),
                    format!("{} lies beyond the header's last column", quoted(text)),
                )
                .with_hint("put quotes around any cell that holds a separator"));
            }
            if filled == 0 && is_total(text) {
                return Err(ambiguous(
                    place_of(offset),
                    format!("{} looks like a line of totals, not a value of the row", quoted(text)),
                )
                .with_hint("remove the line, or rename it if it is one"));
            }
            filled += 1;
        }
        if filled == 0 || code::is_fence(&self.record) {
            return Ok(());
        }
        // Spaces cannot show which cell is the empty one.
        if self.delimiter == SPACES && self.width.is_some_and(|width| filled < width) {
            return Err(empty_cell(place_of(self.record.len())));
        }
        let (place, text) = (place_of(wanted.0), wanted.1);
        match text.len() {
            0 => Err(empty_cell(place)),
            1..=MAX_TOKEN => values.push(
                token::parse(text, self.point).map_err(|problem| problem.error(text, self.point, place))?,
                place,
            ),
            _ => Err(token::too_long(text, place)),
        }
    }
}

fn is_total(cell: &str) -> bool {
    ["total", "totals", "subtotal", "grand total", "sum"]
        .iter()
        .any(|label| cell.trim_end_matches(':').eq_ignore_ascii_case(label))
}
