//! Reads one column of a table. The `csv` crate splits the raw text, and only that column is tidied.

use std::borrow::Cow;

use csv::ByteRecord;
use memchr::{memchr, memchr2};

use super::header::NONE;
use super::number::{self, Decimal};
use super::text::{is_blank, is_wrapping, place_after, tidied};
use super::values::Values;
use super::{ambiguous, bad_input, check_for_idle_input, empty_cell, forms, past_limit};
use crate::error::{Error, Place, Result, quoted};
use crate::fast::sink::{Packer, Piece};
use crate::model::row::LONGEST_ROW;
use crate::remedy::Commas;

const MAX_RECORD: usize = 1 << 20;
/// As a delimiter, it stands for any run of spaces.
pub(super) const SPACES: u8 = b' ';

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Where the records start in the first block.
    pub start: usize,
    pub delimiter: u8,
    pub column: usize,
    pub width: usize,
    pub commas: Option<Commas>,
}

/// An error, and the index of the cell that it is about.
type Fault = (usize, Error);

/// The values of a block, read on the guess that it starts and ends with a whole record.
pub(super) struct Records {
    values: Values<'static>,
    piece: Option<Piece>,
    end: Place,
}

pub(super) struct Table<'a> {
    layout: Layout,
    row: Values<'a>,
    /// The start of a record that the last block did not finish, and its place.
    unfinished: Vec<u8>,
    place: Place,
    idle_bytes: usize,
}

impl<'a> Table<'a> {
    pub fn new(layout: Layout, head: &[u8], row: Values<'a>) -> Result<Self> {
        let (above, records) = head.split_at(layout.start);
        let place = place_after(Place::START, above);
        let mut table = Self { layout, row, unfinished: Vec::new(), place, idle_bytes: 0 };
        table.read(records, None).map(|()| table)
    }

    pub fn read(&mut self, block: &[u8], prepared: Option<Records>) -> Result<()> {
        let length = self.row.len();
        match prepared.filter(|it| self.unfinished.is_empty() && self.row.has_room_for(it.values.summary())) {
            Some(Records { values, piece, end }) => {
                self.row.extend(&values.kept, values.summary(), piece)?;
                self.place = self.place.below(end.line - 1);
            }
            None => {
                self.unfinished.extend_from_slice(block);
                let len = self.layout.read(&self.unfinished, self.place, &mut self.row, false)?;
                self.place = place_after(self.place, self.unfinished.drain(..len).as_slice());
            }
        }
        self.idle_bytes = if self.row.len() == length { self.idle_bytes + block.len() } else { 0 };
        if self.unfinished.len() > MAX_RECORD {
            let error = past_limit(self.place, "this record is over 1 MB long");
            return Err(error.with_hint("look for a missing closing quote"));
        }
        check_for_idle_input(self.idle_bytes, self.place)
    }

    pub fn finish(mut self) -> Result<Values<'a>> {
        self.read(b"\n", None)?;
        match (&self.unfinished[..], self.row.len()) {
            ([], 0) => Err(bad_input(self.place, "there are no values under the header")),
            ([], _) => Ok(self.row),
            _ => Err(stray_quote(self.place)),
        }
    }
}

impl Layout {
    pub fn prepare(&self, block: &[u8], packer: Option<Packer>) -> Option<Records> {
        let mut values = Values::new(None, LONGEST_ROW);
        self.read(block, Place::START, &mut values, true).ok().filter(|&len| len == block.len())?;
        let piece = packer.map(|packer| packer(&values.kept)).transpose().ok()?;
        Some(Records { values, piece, end: place_after(Place::START, block) })
    }

    /// Reads the whole records of `text`, which starts at `start`, and returns their length.
    /// `is_guess` says that `row` does not hold the earlier values.
    fn read(&self, text: &[u8], start: Place, row: &mut Values, is_guess: bool) -> Result<usize> {
        let text = &text[..memchr::memrchr2(b'\n', b'\r', text).map_or(0, |last| last + 1)];
        let (mut reader, mut record) = (splitter(text, self.delimiter), ByteRecord::new());
        let has_quotes = memchr(b'"', text).is_some();
        while reader.read_byte_record(&mut record).unwrap_or(false) {
            let placed = |(cell, error): Fault| {
                let (at, raw) = (cell_start(text, &record, cell), &record[cell]);
                let padding =
                    text[at..].iter().take(raw.len()).take_while(|byte| b" \"".contains(byte)).count();
                error.at(place_after(start, &text[..at + padding])).covering(&cell_text(raw))
            };
            match has_quotes.then(|| badly_quoted(text, &record)).flatten() {
                // The last record may just go on in the next block.
                Some(_) if reader.position().byte() + 1 >= text.len() as u64 => {
                    return Ok(cell_start(text, &record, 0));
                }
                Some(cell) => {
                    return Err(stray_quote(place_after(start, &text[..cell_start(text, &record, cell)])));
                }
                None => {}
            }
            let Some((cell, value)) = self.value(&record).map_err(placed)? else { continue };
            let is_sum = || is_guess || row.sums_to(value);
            if let Some(label) = record.iter().position(|cell| is_total(cell, is_sum)) {
                let error = ambiguous(start, "this looks like a line of totals, not a value of the row");
                return Err(placed((
                    label,
                    error.with_hint("remove the line, or rename it if it is a value"),
                )));
            }
            row.push(value).map_err(|error| placed((cell, error)))?;
        }
        Ok(text.len())
    }

    /// The record's value and the cell that holds it.
    #[inline]
    fn value(&self, record: &ByteRecord) -> std::result::Result<Option<(usize, Decimal)>, Fault> {
        let point = if self.commas == Some(Commas::Decimal) { b',' } else { b'.' };
        if record.len() == self.width
            && self.delimiter != SPACES
            && let Some(value) = number::parse_short(&record[self.column], point)
        {
            return Ok(Some((self.column, value)));
        }
        let cells = cells(record, self.delimiter);
        if is_filler(&cells, self.delimiter) && (self.width > 1 || record.as_slice() != b"") {
            return Ok(None);
        }
        if let Some((cell, text)) = cells.iter().skip(self.width).find(|(_, text)| !text.is_empty()) {
            let error =
                bad_input(Place::START, format!("{} lies beyond the header's last column", quoted(text)));
            return Err((*cell, error.with_hint("put quotes around any cell that holds a separator")));
        }
        // Spaces cannot show which cell is the empty one.
        match cells.get(self.column).filter(|_| self.delimiter != SPACES || cells.len() == self.width) {
            Some((cell, text)) if !text.is_empty() => number::read(text, self.commas)
                .map(|value| Some((*cell, value)))
                .map_err(|error| (*cell, error)),
            found => Err((found.map_or(record.len() - 1, |&(cell, _)| cell), empty_cell(Place::START))),
        }
    }
}

pub(super) fn splitter(text: &[u8], delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text)
}

/// The index and the text of each cell.
pub(super) fn cells(record: &ByteRecord, delimiter: u8) -> Vec<(usize, Cow<'_, str>)> {
    let cells = record.iter().map(cell_text).enumerate();
    cells.filter(|(_, text)| delimiter != SPACES || !text.is_empty()).collect()
}

fn cell_text(cell: &[u8]) -> Cow<'_, str> {
    let is_padding = |character| is_blank(character) || is_wrapping(character);
    match tidied(cell) {
        Cow::Borrowed(text) => text.trim_matches(is_padding).into(),
        Cow::Owned(text) => text.trim_matches(is_padding).to_owned().into(),
    }
}

/// Whether a record is blank, a comment, a Markdown fence, or a rule such as `|---|:--:|`.
pub(super) fn is_filler(cells: &[(usize, Cow<str>)], delimiter: u8) -> bool {
    let is_rule = |text: &str| text.chars().all(|c| "-=:+".contains(c));
    match cells {
        [(_, only)] if only.starts_with("# ") || forms::is_fence(only) => true,
        [(_, only)] if only.len() > 2 && delimiter != NONE => is_rule(only),
        _ if matches!(delimiter, b'|' | SPACES) && cells.iter().any(|(_, text)| text.len() > 1) => {
            cells.iter().all(|(_, text)| is_rule(text))
        }
        _ => cells.iter().all(|(_, text)| text.is_empty()),
    }
}

/// Where a cell starts in `text`. The crate says only where its record does.
pub(super) fn cell_start(text: &[u8], record: &ByteRecord, cell: usize) -> usize {
    let start = record.position().map_or(0, |position| position.byte() as usize);
    let start = start + text[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
    let after = |at: usize, cell: &[u8]| {
        at + 1 + if text.get(at) == Some(&b'"') { requoted(cell).len() } else { cell.len() }
    };
    record.iter().take(cell).fold(start, after).min(text.len())
}

fn requoted(cell: &[u8]) -> Vec<u8> {
    let doubled = cell.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
    [b"\"", &doubled[..], b"\""].concat()
}

/// A cell that runs over several lines and is not closed as a writer would close it. A stray quote
/// makes one, and swallows the records that follow.
fn badly_quoted(text: &[u8], record: &ByteRecord) -> Option<usize> {
    let has_lines = |bytes: &[u8]| memchr2(b'\n', b'\r', bytes).is_some();
    if !has_lines(record.as_slice()) {
        return None;
    }
    let mut at = cell_start(text, record, 0);
    record.iter().position(|cell| {
        let rest = text.get(at..).unwrap_or_default();
        let written = if rest.starts_with(b"\"") { requoted(cell) } else { cell.to_vec() };
        at += written.len() + 1;
        has_lines(cell) && !rest.starts_with(&written)
    })
}

fn stray_quote(place: Place) -> Error {
    bad_input(place, "a quote in this record is never closed, or runs into a later record")
        .with_hint("close it, or remove it")
}

/// Whether the cell labels a total. One that only starts so, as `Total sales` does, must hold the sum.
#[inline]
fn is_total(cell: &[u8], is_sum: impl Fn() -> bool) -> bool {
    const LABELS: [&str; 10] =
        ["total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt", "合计", "总计", "合計"];
    let is_padding = |byte: &&u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
    let cell = &cell[cell.iter().take_while(is_padding).count()..];
    // Every cell of a long table comes here, and two letters rule out nearly all.
    let could_be = |[first, second]: &[u8; 2]| {
        matches!(&[first | 0x20, second | 0x20], b"to" | b"su" | b"gr" | b"ge" | [0xE5 | 0xE6, _])
    };
    cell.first_chunk().is_some_and(could_be)
        && LABELS.iter().any(|label| match cell.split_at_checked(label.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(label.as_bytes()) => {
                rest.iter().all(|byte| is_padding(&byte)) || is_padding(&&rest[0]) && is_sum()
            }
            _ => false,
        })
}
