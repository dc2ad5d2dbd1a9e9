//! Reads one column of a table. The raw text is split first, and only that column is read as text.

mod cells;
mod column;
mod header;
mod records;

use csv::ByteRecord;
pub use header::find;

use super::text::place_after;
use super::values::Values;
use super::{ambiguous, bad_input, empty_cell, number, past_limit};
use crate::error::{Error, Result, quoted};
use crate::fast::sink::{Packer, Piece};
use crate::model::row::LONGEST_ROW;
use crate::place::Place;
use crate::remedy::Commas;
use cells::SPACES;

const MAX_RECORD: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Where the records start in the first block.
    pub start: usize,
    delimiter: u8,
    column: usize,
    width: usize,
    commas: Option<Commas>,
}

/// The values of a block, read on the guess that it starts and ends with a whole record.
pub struct Records {
    values: Values<'static>,
    piece: Option<Piece>,
    end: Place,
}

pub struct Table<'a> {
    layout: Layout,
    row: Values<'a>,
    /// The start of a record that the last block did not finish, and its place.
    unfinished: Vec<u8>,
    place: Place,
}

impl<'a> Table<'a> {
    pub fn new(layout: Layout, head: &[u8], row: Values<'a>) -> Result<Self> {
        let (above, records) = head.split_at(layout.start);
        let mut table = Self { layout, row, unfinished: Vec::new(), place: place_after(Place::START, above) };
        table.read(records, None).map(|()| table)
    }

    pub fn read(&mut self, block: &[u8], prepared: Option<Records>) -> Result<()> {
        match prepared.filter(|it| self.unfinished.is_empty() && self.row.has_room_for(it.values.summary)) {
            Some(Records { values, piece, end }) => {
                self.row.extend(&values.kept, values.summary, piece)?;
                self.place = self.place.below(end.line - 1);
            }
            None => {
                self.unfinished.extend_from_slice(block);
                let len = self.layout.read(&self.unfinished, self.place, &mut self.row, false)?;
                self.place = place_after(self.place, self.unfinished.drain(..len).as_slice());
            }
        }
        if self.unfinished.len() > MAX_RECORD {
            return Err(past_limit(
                self.place,
                "this record is over 1 MB long",
                "look for a missing closing quote",
            ));
        }
        self.row.check_for_idle_input(block.len(), self.place)
    }

    pub fn finish(self) -> Result<Values<'a>> {
        match (&self.unfinished[..], self.row.len()) {
            ([], 0) => Err(bad_input(self.place, "there are no values under the header", "")),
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
        let (mut reader, mut record) = (cells::splitter(text, self.delimiter), ByteRecord::new());
        let has_quotes = text.contains(&b'"');
        while reader.read_byte_record(&mut record).unwrap_or(false) {
            let (from, to) = (|| cells::start(text, &record), reader.position().byte() as usize);
            if has_quotes && cells::has_stray_quote(&text[from()..to], &record) {
                // The last record may just go on in the next block.
                let is_last = to + 1 >= text.len();
                return if is_last {
                    Ok(from())
                } else {
                    Err(stray_quote(place_after(start, &text[..from()])))
                };
            }
            self.push_value(&record, row, is_guess).map_err(|(cell, error)| {
                error.at(place_after(start, &text[..cells::start_of_cell(text, &record, cell)]))
            })?;
        }
        Ok(text.len())
    }

    /// An error comes with the index of the cell that it is about, and no place.
    #[inline]
    fn push_value(
        &self,
        record: &ByteRecord,
        row: &mut Values,
        is_guess: bool,
    ) -> Result<(), (usize, Error)> {
        let is_usual = record.len() == self.width && self.delimiter != SPACES;
        let (cell, value) = match is_usual.then(|| number::parse(&record[self.column], self.commas)) {
            Some(Ok(value)) => (self.column, value),
            _ => {
                let Some((cell, text)) = self.find_cell(record)? else { return Ok(()) };
                (cell, number::read(&text, self.commas).map_err(|error| (cell, error))?)
            }
        };
        if let Some(label) =
            record.iter().position(|it| cells::is_total(it, || is_guess || row.sums_to(value)))
        {
            let message = "this looks like a line of totals, not a value of the row";
            return Err((
                label,
                ambiguous(Place::START, message, "remove the line, or rename it if it is a value"),
            ));
        }
        row.push(value).map_err(|error| (cell, error))
    }

    /// The index and the text of the cell that holds the value, unless the record is only filler.
    fn find_cell(&self, record: &ByteRecord) -> Result<Option<(usize, String)>, (usize, Error)> {
        let cells = cells::texts(record, self.delimiter);
        if cells::is_filler(&cells, self.delimiter) && (self.width > 1 || record.as_slice() != b"") {
            return Ok(None);
        } else if let Some((cell, text)) = cells.iter().skip(self.width).find(|(_, text)| !text.is_empty()) {
            let message = format!("{} lies beyond the header's last column", quoted(text));
            return Err((*cell, bad_input(Place::START, message, "quote any cell that holds a separator")));
        }
        // Spaces cannot show which cell is the empty one.
        match cells.get(self.column).filter(|_| self.delimiter != SPACES || cells.len() == self.width) {
            Some((cell, text)) if !text.is_empty() => Ok(Some((*cell, text.clone()))),
            found => Err((found.map_or(record.len() - 1, |&(cell, _)| cell), empty_cell(Place::START))),
        }
    }
}

fn stray_quote(place: Place) -> Error {
    bad_input(
        place,
        "a quote in this record is never closed, or runs into a later record",
        "close it, or remove it",
    )
}
