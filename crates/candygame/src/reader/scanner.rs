//! Takes the input in parts of any size, and routes each character by how far reading has come.

use super::chars::{Chars, is_binary};
use super::head::{self, Body, MAX_HEAD};
use super::list::List;
use super::plain::Run;
use super::table::Table;
use super::values::{Summary, Values};
use super::{Options, bad_input, past_limit};
use crate::error::{Error, Place, Result};
use crate::fast::sink::{Packer, Sink};

/// Enough for a spreadsheet's million empty rows, and an end to endless blank input.
const MAX_BYTES_WITHOUT_VALUE: usize = 1 << 26;

pub(super) struct Scanner<'a> {
    options: &'a Options,
    chars: Chars,
    start: Place,
    /// Where the next character stands.
    place: Place,
    bytes_without_value: usize,
    phase: Phase,
    values: Values<'a>,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each row, and a box would slow short rows")]
enum Phase {
    /// The start of the text, kept until it shows what form the row has.
    Head(String),
    List(List),
    Table(Table),
}

impl<'a> Scanner<'a> {
    pub fn new(options: &'a Options, sink: &'a mut dyn Sink, limit: usize, start: Place) -> Self {
        let (phase, values) = (Phase::Head(String::new()), Values::new(sink, limit));
        Self { options, chars: Chars::default(), start, place: start, bytes_without_value: 0, phase, values }
    }

    pub fn packer(&self) -> Packer {
        self.values.packer()
    }

    /// Reads bytes without the fast reader.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        let before = self.values.len();
        let mut rest = bytes;
        while let [byte, after @ ..] = rest {
            let byte = *byte;
            let [broken, own] = self.chars.push(byte);
            broken.map_or(Ok(()), |character| self.take(character))?;
            own.map_or(Ok(()), |character| self.take(character))?;
            rest = after;
            if let (b'0'..=b'9', Phase::List(list)) = (byte, &mut self.phase) {
                let taken = list.extend_number(rest);
                self.place.column += taken as u64;
                rest = &rest[taken..];
            }
        }
        self.bytes_without_value =
            if self.values.len() > before { 0 } else { self.bytes_without_value + bytes.len() };
        if self.bytes_without_value > MAX_BYTES_WITHOUT_VALUE {
            return Err(past_limit(self.place, "there has been no value for 64 MB")
                .with_hint("check the source of the input"));
        }
        Ok(())
    }

    /// Reads a block, skipping over `run` if that gives what reading it byte by byte would.
    pub fn feed_with_run(&mut self, block: &[u8], run: Option<Run>) -> Result<()> {
        let Some(run) = run else { return self.feed(block) };
        let span = run.span.clone();
        self.feed(&block[..span.start])?;
        if let Phase::List(list) = &mut self.phase
            && self.chars.is_idle()
            && list.can_skip(&block[span.start..=span.end], &run, &mut self.values)?
        {
            self.place = run.place_after(block, self.place);
            list.skip(&block[span.clone()], run, self.place, &mut self.values)?;
            self.bytes_without_value = 0;
            return self.feed(&block[span.end..]);
        }
        self.feed(&block[span.start..])
    }

    /// Whether the text so far could be left out of a list of lists with no row lost.
    pub fn is_blank(&self) -> bool {
        matches!(&self.phase, Phase::Head(text) if self.chars.is_idle() && head::is_between_rows(text))
    }

    pub fn finish(mut self) -> Result<(Summary, Vec<String>)> {
        self.chars.finish().map_or(Ok(()), |broken| self.take(broken))?;
        self.leave_head(true)?;
        match self.phase {
            Phase::Head(_) => {}
            Phase::List(list) => list.finish(self.place, &mut self.values)?,
            Phase::Table(table) => table.finish(&mut self.values)?,
        }
        self.values.finish()
    }

    #[inline]
    fn take(&mut self, character: char) -> Result<()> {
        let place = self.place;
        if is_binary(character) {
            return Err(binary_data(character, place));
        }
        self.place = place.after(character);
        match &mut self.phase {
            Phase::List(list) => list.push(character, place, &mut self.values),
            Phase::Table(table) => table.push(character, place, &mut self.values),
            // A line that starts with a number is never a title, so there is no more to find out.
            Phase::Head(text)
                if text.is_empty() && character.is_ascii_digit() && self.options.column.is_none() =>
            {
                self.phase = Phase::List(List::bare(self.options));
                self.place = place;
                self.take(character)
            }
            Phase::Head(text) => {
                text.push(character);
                if text.len() < MAX_HEAD { Ok(()) } else { self.leave_head(false) }
            }
        }
    }

    fn leave_head(&mut self, is_whole_input: bool) -> Result<()> {
        let Phase::Head(text) = &mut self.phase else { return Ok(()) };
        let text = std::mem::take(text);
        let (offset, body) =
            head::find_body(&text, is_whole_input, self.start, self.options, &mut self.values.notes)?;
        self.phase = match body {
            Body::List(list) => Phase::List(list),
            Body::Table(table) => Phase::Table(table),
        };
        self.place = self.start.after_text(&text[..offset]);
        text[offset..].chars().try_for_each(|character| self.take(character))
    }
}

fn binary_data(character: char, place: Place) -> Error {
    bad_input(place, format!("this is binary data, not text (byte 0x{:02X})", u32::from(character)))
        .with_hint("save the values as UTF-8 text or CSV")
}
