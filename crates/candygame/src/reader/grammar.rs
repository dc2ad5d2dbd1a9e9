//! Finds the rows of a text, whether it should hold one or many:
//!
//! ```text
//! text = surroundings (row surroundings)*
//! row  = "[" values "]"    over any number of lines, in any kind of bracket
//!      | values            to the end of the line or, where one row is wanted, of the input
//! ```

use super::bad_row::BadRow;
use super::batch::Batch;
use super::gap::Gap;
use super::list::{Ending, List};
use super::plain::{Plain, Run};
use super::surroundings::{Step, Surroundings};
use super::text::{Cursor, tidied};
use super::values::Values;
use super::{Options, check_for_idle_input};
use crate::error::{Error, Place, Result};
use crate::remedy::Note;

/// A bad row is passed over for this many times as long as other input without values: 1 GB.
const BAD_ROW_GRACE: usize = 16;

/// What the parts of the grammar share.
pub(super) struct Reading<'a> {
    pub options: Options,
    pub has_many_rows: bool,
    pub gap: Gap,
    pub row: Values<'a>,
    pub notes: Vec<Note>,
    pub plain: Plain,
}

pub(super) struct Grammar<'a> {
    pub reading: Reading<'a>,
    surroundings: Surroundings,
    list: Option<List>,
    /// The line of a row that has ended, and whether it had brackets. The row waits for what follows
    /// it, such as the `* 2` of `[1] * 2`.
    ended: Option<(u64, bool)>,
    bad_row: Option<BadRow>,
    /// Where many rows are wanted, those that have been read.
    pub batch: Batch,
    /// The marks of this block's lines, for the shortcut.
    lines: Plain,
    place: Place,
    is_skipping_line: bool,
    idle_bytes: usize,
}

impl<'a> Grammar<'a> {
    pub fn new(options: &Options, has_many_rows: bool, row: Values<'a>) -> Self {
        let (options, gap, plain) = (options.clone(), Gap::default(), Plain::default());
        Self {
            reading: Reading { options, has_many_rows, gap, row, notes: Vec::new(), plain },
            surroundings: Surroundings::default(),
            list: None,
            ended: None,
            bad_row: None,
            batch: Batch::default(),
            lines: Plain::default(),
            place: Place::START,
            is_skipping_line: false,
            idle_bytes: 0,
        }
    }

    /// Reads a block. Among many rows a bad one goes into the batch, and an error ends the input.
    pub fn read(&mut self, block: &[u8]) -> Result<()> {
        let (text, length) = (tidied(block), self.reading.row.len());
        let mut cursor = Cursor { rest: &text, place: self.place, is_skipping: false };
        if self.is_skipping_line {
            cursor.skip_line();
        }
        self.lines.forget();
        while let Some(character) = cursor.peek() {
            if let Err(error) = self.step(character, &mut cursor, &text) {
                self.fail(error)?;
            }
        }
        (self.place, self.is_skipping_line) = (cursor.place, cursor.is_skipping);

        let is_idle = self.batch.is_empty() && self.reading.row.len() == length;
        self.idle_bytes = if is_idle { self.idle_bytes + block.len() } else { 0 };
        let share = if self.bad_row.is_some() { self.idle_bytes / BAD_ROW_GRACE } else { self.idle_bytes };
        check_for_idle_input(share, self.place)
    }

    /// Takes a run that comes next, if that gives what reading it would. Returns whether it did.
    pub fn take_run(&mut self, run: Run, text: &[u8], values: &[i64]) -> Result<bool> {
        match &mut self.list {
            Some(list) if !self.is_skipping_line && list.can_take(&run, &text[..run.len], &self.reading) => {
                (self.place, self.idle_bytes) = (run.place_after(self.place), 0);
                list.take(run, values, &mut self.reading).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.read(b"\n")?;
        if let Err(error) = self.end_row().and_then(|()| self.emit_row()) {
            self.fail(error)?;
        }
        if self.bad_row.is_none() {
            self.surroundings.finish(&mut self.reading)?;
        }
        Ok(())
    }

    fn step<'t>(&mut self, character: char, cursor: &mut Cursor<'t>, text: &'t str) -> Result<()> {
        if let Some(bad_row) = &mut self.bad_row {
            if bad_row.skip(cursor, &mut self.surroundings) {
                self.bad_row = None;
            }
        } else if let Some(list) = &mut self.list {
            if list.read(cursor, &mut self.reading)? {
                self.end_row()?;
            }
        } else if !self.try_shortcut(cursor, text)? {
            match self.surroundings.step(character, cursor, &mut self.reading)? {
                Step::Passed => {}
                Step::Boundary => self.emit_row()?,
                Step::Row(list) => self.list = Some(list),
            }
        }
        Ok(())
    }

    /// Reads whole plain rows straight into the batch, and returns whether there were any.
    fn try_shortcut<'t>(&mut self, cursor: &mut Cursor<'t>, text: &'t str) -> Result<bool> {
        let Reading { options, has_many_rows, gap, notes, .. } = &self.reading;
        if !has_many_rows || options.count_line == Some(true) {
            return Ok(false);
        }
        // In a list of lists, the next opening bracket is the boundary of the row before it.
        let is_next_list = cursor.rest.starts_with('[') && !gap.is_empty();
        if !notes.is_empty() || cursor.place.column > 1 && !is_next_list {
            return Ok(false);
        }
        let Some(may_be_bare) = self.surroundings.expects_rows(is_next_list) else { return Ok(false) };
        self.emit_row()?;
        let (rows, start) = (self.batch.len(), text.len() - cursor.rest.len());
        let Self { lines, reading: Reading { options, .. }, batch, .. } = self;
        let end = lines.rows(text.as_bytes(), start, &mut cursor.place, may_be_bare, options, batch)?;
        cursor.rest = &text[end..];
        if self.batch.len() > rows {
            self.surroundings.skip_rows(cursor.place.column == 1);
            self.reading.gap = Gap::default();
        }
        Ok(end > start)
    }

    fn end_row(&mut self) -> Result<()> {
        if let Some(list) = &mut self.list {
            list.finish(&mut self.reading)?;
            self.ended = self.list.take().map(|list| (list.line, list.ending == Ending::Bracket));
            self.surroundings.end_row();
        }
        Ok(())
    }

    fn emit_row(&mut self) -> Result<()> {
        let Reading { has_many_rows, row, notes, .. } = &mut self.reading;
        if let Some((line, has_brackets)) = self.ended.take_if(|_| *has_many_rows) {
            self.batch.add_notes(notes);
            self.batch.push(line, has_brackets, &row.kept, row.summary().scale)?;
            row.clear();
        }
        Ok(())
    }

    /// Among many rows, the error takes the place of the row that it is in.
    fn fail(&mut self, error: Error) -> Result<()> {
        if !self.reading.has_many_rows {
            return Err(error);
        }
        let list = self.list.take();
        let line = list.as_ref().map(|list| list.line).or(self.ended.take().map(|(line, _)| line));
        let line = line.or(error.place().map(Place::line)).unwrap_or(self.place.line);
        let is_open = self.surroundings.abandon_row() || list.is_some_and(|list| list.bracket.is_some());
        let is_line_start = is_open && std::mem::take(&mut self.reading.gap).has_newline;
        self.bad_row = Some(BadRow::new(line, is_open, is_line_start));
        self.batch.add_notes(&mut self.reading.notes);
        self.batch.push_error(line, error);
        self.reading.row.clear();
        self.reading.gap = Gap::default();
        Ok(())
    }
}
