//! Finds the end of a row that has failed, so that the rows after it can still be read.

use super::surroundings::Surroundings;
use super::text::{Cursor, is_blank, is_closer, is_opener};

/// The rest of a row that has failed.
pub(super) struct BadRow {
    line: u64,
    /// How many of its brackets are open.
    depth: usize,
    /// Its last character that is not blank, and whether a blank or a comma has come since a bracket.
    last: char,
    is_parted: bool,
    is_line_start: bool,
}

impl BadRow {
    /// The row on `line`, which failed with its bracket open or not, and at the start of a line or not.
    pub fn new(line: u64, is_open: bool, is_line_start: bool) -> Self {
        Self { line, depth: is_open.into(), last: ',', is_parted: false, is_line_start }
    }

    /// Passes over the row, and returns whether it has ended. Its brackets may never close, so a line
    /// belongs to it only if it looks like the middle of a list.
    pub fn skip(&mut self, cursor: &mut Cursor, surroundings: &mut Surroundings) -> bool {
        while let Some(character) = cursor.peek() {
            if matches!(character, '\n' | '\r') {
                self.is_line_start = true;
                if self.depth == 0 {
                    return true;
                }
            } else if !is_blank(character) {
                let continues =
                    self.last == ',' || self.last == '[' || is_closer(character) || cursor.place.column > 1;
                if std::mem::take(&mut self.is_line_start) && (is_opener(character) || !continues) {
                    surroundings.open.retain(|bracket| bracket.place.line < self.line);
                    return true;
                } else if is_opener(character) {
                    if self.depth == 0 && self.is_parted {
                        return true;
                    }
                    self.depth += 1;
                } else if is_closer(character) && self.depth == 0 {
                    surroundings.open.pop();
                } else if is_closer(character) {
                    self.depth -= 1;
                }
            }
            let is_separator = is_blank(character) || character == ',';
            self.is_parted = is_separator && (self.is_parted || is_closer(self.last));
            if !is_blank(character) {
                self.last = character;
            }
            cursor.take();
        }
        false
    }
}
