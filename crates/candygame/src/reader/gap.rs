//! What stands between two values, and whether it hides a missing value or splits a number.

use super::chars::is_quote;
use super::token::is_digits;
use super::{ambiguous, bad_input, empty_cell};
use crate::error::{Place, Result, quoted};

#[derive(Default)]
pub(super) struct Gap {
    is_first: bool,
    len: usize,
    last: char,
    quotes: usize,
    has_newline: bool,
    has_semicolon: bool,
    delimiters: usize,
    /// The first comma or semicolon that has no value before it.
    stray_delimiter: Option<Place>,
    has_delimiter_on_line: bool,
    /// How many characters the line has, as long as they are all double quotes.
    quotes_alone: Option<usize>,
}

/// How a gap bears on the meaning of commas.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    /// A comma and nothing else, which could be inside a number.
    Comma,
    /// A comma and a line break.
    Wrap,
    /// A comma and a space.
    SpacedComma,
    /// One with a quote, so the values on each side are in different cells.
    Quote,
    /// A separator that shows that commas need not be the separators.
    Other,
}

impl Gap {
    pub fn before_first_value() -> Self {
        Self { is_first: true, quotes_alone: Some(0), ..Self::default() }
    }

    pub fn is_first(&self) -> bool {
        self.is_first
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0 && !self.is_first
    }

    pub fn has_newline(&self) -> bool {
        self.has_newline
    }

    pub fn ends_in_space(&self) -> bool {
        self.last.is_whitespace() || self.last == ';'
    }

    #[inline]
    pub fn push(&mut self, character: char, place: Place) -> Result<()> {
        self.len += 1;
        self.last = character;
        self.quotes += usize::from(is_quote(character));
        let quotes_alone = self.quotes_alone.take();
        match character {
            // This is how a table of one column writes an empty cell.
            '\n' if quotes_alone == Some(2) => {
                return Err(empty_cell(Place { column: place.column - 2, ..place }));
            }
            '\n' => {
                (self.has_newline, self.has_delimiter_on_line, self.quotes_alone) = (true, false, Some(0))
            }
            '"' => self.quotes_alone = quotes_alone.map(|count| count + 1),
            ',' | ';' => {
                self.delimiters += 1;
                self.has_semicolon |= character == ';';
                self.has_delimiter_on_line = true;
                if self.is_first || self.delimiters > 1 {
                    self.stray_delimiter =
                        self.stray_delimiter.filter(|stray| stray.line == place.line).or(Some(place));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Outside brackets, spare separators at the end of a line are a spreadsheet's padding.
    #[inline]
    pub fn check_for_empty_cell(&self, is_in_brackets: bool) -> Result<()> {
        match self.stray_delimiter {
            Some(place) if is_in_brackets || self.has_delimiter_on_line => Err(empty_cell(place)),
            _ => Ok(()),
        }
    }

    /// Some countries write a thousand as `1'000`, or with a narrow or no-break space.
    #[inline]
    pub fn check_for_split_number(&self, next: &str, place: Place, notes: &mut Vec<String>) -> Result<()> {
        if self.is_first || self.last == ' ' {
            return Ok(());
        }
        if self.len == self.quotes {
            return Err(bad_input(place, format!("nothing parts {} from the value before it", quoted(next)))
                .with_hint("put a space there, or remove the mark if it is inside a number"));
        }
        let could_be_thousands =
            || next.split(['.', ',']).next().is_some_and(|digits| digits.len() == 3 && is_digits(digits));
        if self.len == 1 && matches!(self.last, '\u{A0}' | '\u{2009}' | '\u{202F}') && could_be_thousands() {
            if self.last != '\u{A0}' || next.starts_with('0') {
                return Err(ambiguous(
                    place,
                    format!(
                        "the special space before {} may mark thousands, or part two values",
                        quoted(next)
                    ),
                )
                .with_hint("remove it, or put a plain space there"));
            }
            let note = "read no-break spaces as separators, not as marks of thousands";
            if !notes.iter().any(|known| known == note) {
                notes.push(note.into());
            }
        }
        Ok(())
    }

    #[inline]
    pub fn joint(&self) -> Option<Joint> {
        (!self.is_first).then_some(match self.len {
            _ if self.quotes > 0 => Joint::Quote,
            _ if self.delimiters == 0 || self.has_semicolon => Joint::Other,
            1 => Joint::Comma,
            _ if self.has_newline => Joint::Wrap,
            _ => Joint::SpacedComma,
        })
    }
}
