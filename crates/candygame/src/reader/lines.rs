//! Reads one row from each line, or from each list in a list of lists.

use std::io::{BufRead, BufReader, Read};

use super::plain::PlainReader;
use super::scanner::Scanner;
use super::utf16::Decoder;
use super::{Options, past_limit, unreadable};
use crate::error::{Error, Place, Result};
use crate::fast::sink::Piece;
use crate::fast::vector::Level;
use crate::model::row::Row;

/// How much of a bad line is passed over in search of the next one.
const MAX_SKIPPED: usize = 1 << 30;
const MAX_BLANK_LINES: u64 = 1_000_000;

/// One row of [`Reader::lines`](super::Reader::lines).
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

pub(super) struct Lines<R> {
    options: Options,
    splitter: Splitter<R>,
    plain: PlainReader,
    /// The last row failed before its end.
    is_in_bad_row: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(options: Options, source: R) -> Self {
        let source = Some(BufReader::with_capacity(1 << 16, Decoder::new(source)));
        let splitter = Splitter { source, place: Place::START, is_after_cr: false, closed_list: None };
        Self { options, splitter, plain: PlainReader::new(Level::best(), Piece::pack), is_in_bad_row: false }
    }

    fn skip_bad_row(&mut self) -> Result<()> {
        let mut skipped = 0;
        while self.is_in_bad_row {
            self.is_in_bad_row = !self.splitter.with_next_part(|part| skipped += part.len())?;
            if skipped > MAX_SKIPPED {
                return Err(self.give_up("this line has not ended after 1 GB"));
            }
        }
        Ok(())
    }

    /// Stops reading input that looks endless.
    fn give_up(&mut self, cause: &str) -> Error {
        self.splitter.source = None;
        past_limit(self.splitter.place, cause).with_hint("check the source of the input")
    }

    /// `None` for a blank line.
    fn read_row(&mut self) -> Result<Option<(Row, Vec<String>)>> {
        let mut values = Vec::new();
        let mut scanner =
            Scanner::new(&self.options, &mut values, self.options.length_limit(), self.splitter.place);
        let mut has_ended = false;
        while !has_ended {
            let mut fed = Ok(());
            has_ended = self.splitter.with_next_part(|part| {
                fed = self.plain.read(part).and_then(|run| scanner.feed_with_run(part, run));
            })?;
            self.is_in_bad_row = fed.is_err() && !has_ended;
            fed?;
        }
        if scanner.is_blank() {
            return Ok(None);
        }
        let (summary, notes) = scanner.finish()?;
        Ok(Some((Row::with_scale(values, summary.scale), notes)))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let start = self.splitter.place.line;
        while self.splitter.source.is_some() {
            if self.splitter.place.line - start > MAX_BLANK_LINES {
                let error = self.give_up("there is no row in the last 1,000,000 lines");
                return Some(Line { number: self.splitter.place.line, row: Err(error), notes: Vec::new() });
            }
            let skipped = self.skip_bad_row();
            let number = self.splitter.place.line;
            match skipped.and_then(|()| self.read_row()) {
                Ok(None) => {}
                Ok(Some((row, notes))) => return Some(Line { number, row: Ok(row), notes }),
                Err(error) => return Some(Line { number, row: Err(error), notes: Vec::new() }),
            }
        }
        None
    }
}

/// Cuts the input at line ends, and between two lists on one line.
struct Splitter<R> {
    /// `None` once it has ended or failed.
    source: Option<BufReader<Decoder<R>>>,
    place: Place,
    is_after_cr: bool,
    /// The opener that would start a sibling of the list just closed, and whether a gap has come.
    closed_list: Option<(u8, bool)>,
}

impl<R: Read> Splitter<R> {
    /// Passes on the next part of the row, and returns whether the row ends with it.
    fn with_next_part(&mut self, take: impl FnOnce(&[u8])) -> Result<bool> {
        let Some(mut source) = self.source.take() else { return Ok(true) };
        let buffer = source.fill_buf().map_err(unreadable)?;
        if buffer.is_empty() {
            return Ok(true);
        }
        let start = usize::from(std::mem::take(&mut self.is_after_cr) && buffer[0] == b'\n');
        let len = buffer[start..].iter().position(|&byte| self.ends_row(byte));
        let (part, rest) = buffer[start..].split_at(len.unwrap_or(buffer.len() - start));
        take(part);
        let is_line_end = matches!(rest, [b'\r' | b'\n', ..]);
        if is_line_end {
            self.place = self.place.after('\n');
            self.is_after_cr = rest[0] == b'\r';
        } else {
            self.place.column += part.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u64;
        }
        let used = start + part.len() + usize::from(is_line_end);
        source.consume(used);
        self.source = Some(source);
        Ok(len.is_some())
    }

    #[inline]
    fn ends_row(&mut self, byte: u8) -> bool {
        let closed_list = self.closed_list.take();
        self.closed_list = match byte {
            b'\r' | b'\n' => return true,
            b']' => Some((b'[', false)),
            b')' => Some((b'(', false)),
            b'}' => Some((b'{', false)),
            b' ' | b',' | b'\t' => closed_list.map(|(opener, _)| (opener, true)),
            _ => return closed_list == Some((byte, true)),
        };
        false
    }
}
