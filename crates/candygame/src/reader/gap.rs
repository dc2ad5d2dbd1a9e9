//! What stands between two values, and whether it hides a missing value or splits a number.

use super::number::is_digits;
use super::text::is_wrapping;
use super::{ambiguous, bad_input, empty_cell};
use crate::error::{Place, Result, quoted};
use crate::remedy::Note;

#[derive(Default)]
pub(super) struct Gap {
    is_after_value: bool,
    len: usize,
    pub last: char,
    wrappings: usize,
    pub has_newline: bool,
    has_semicolon: bool,
    delimiters: usize,
    /// The first comma or semicolon that has no value before it.
    stray_delimiter: Option<Place>,
    pub has_delimiter_on_line: bool,
    /// A line that holds only `""`, which is how a table of one column writes an empty cell.
    empty_line_cell: Option<Place>,
}

/// How a gap bears on the meaning of commas.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    /// A comma and nothing else, which could be inside a number.
    Comma,
    /// A comma and a space.
    SpacedComma,
    /// One with a quote, so the values on each side are in different cells.
    Quote,
    /// A separator that shows that commas need not be the separators.
    Other,
    /// A line that wraps after a comma, or the start of the row.
    Neutral,
}

impl Gap {
    pub fn after_value() -> Self {
        Self { is_after_value: true, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn push(&mut self, character: char, place: Place) {
        match character {
            '\n' => {
                if place.column == 3 && self.last == '"' && self.wrappings >= 2 && !self.has_delimiter_on_line
                {
                    let is_alone = self.len >= 2 && (self.has_newline || !self.is_after_value);
                    self.empty_line_cell = self.empty_line_cell.or(is_alone.then(|| place.below(0)));
                }
                (self.has_newline, self.has_delimiter_on_line) = (true, false);
            }
            ',' | ';' => {
                self.delimiters += 1;
                self.has_semicolon |= character == ';';
                self.has_delimiter_on_line = true;
                if !self.is_after_value || self.delimiters > 1 {
                    self.stray_delimiter =
                        self.stray_delimiter.filter(|stray| stray.line == place.line).or(Some(place));
                }
            }
            _ => self.wrappings += usize::from(is_wrapping(character)),
        }
        (self.len, self.last) = (self.len + 1, character);
    }

    /// Outside brackets, spare separators at the end of a line are a spreadsheet's padding.
    #[inline]
    pub fn check_for_empty_cell(&self, are_commas_strict: bool) -> Result<()> {
        let stray = self.stray_delimiter.filter(|_| are_commas_strict);
        self.empty_line_cell.or(stray).map_or(Ok(()), |place| Err(empty_cell(place)))
    }

    /// Whether [`Self::check_for_split_number`] has nothing to find, whatever comes next.
    #[inline]
    pub fn is_plain(&self) -> bool {
        !self.is_after_value || matches!(self.last, ' ' | '\n' | '\t' | ',' | ';')
    }

    /// Some countries write a thousand as `1'000`, or with a narrow or no-break space.
    pub fn check_for_split_number(&self, next: &str, place: Place, notes: &mut Vec<Note>) -> Result<()> {
        let shown = || quoted(next);
        if self.len == self.wrappings {
            let message =
                format!("only a quote or an invisible mark parts {} from the value before it", shown());
            return Err(bad_input(place, message)
                .covering(next)
                .with_hint("put a space there, or remove the mark if it is inside a number"));
        }
        let is_group =
            next.split(['.', ',']).next().is_some_and(|group| group.len() == 3 && is_digits(group));
        if self.len == 1 && matches!(self.last, '\u{A0}' | '\u{2009}' | '\u{202F}') && is_group {
            if self.last != '\u{A0}' || next.starts_with('0') {
                let message =
                    format!("the special space before {} may mark thousands, or part two values", shown());
                return Err(ambiguous(place, message)
                    .covering(next)
                    .with_hint("remove it, or put a plain space there"));
            }
            let note = Note::new("read no-break spaces as separators, not as marks of thousands");
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn joint(&self) -> Joint {
        match self.len {
            _ if !self.is_after_value => Joint::Neutral,
            _ if self.wrappings > 0 => Joint::Quote,
            _ if self.delimiters == 0 || self.has_semicolon => Joint::Other,
            1 => Joint::Comma,
            _ if self.has_newline => Joint::Neutral,
            _ => Joint::SpacedComma,
        }
    }
}
