//! What stands between two values, and whether it hides a missing value or splits a number.

use super::commas::Joint;
use crate::error::{Result, quoted};
use crate::place::Place;
use crate::reader::number::is_digits;
use crate::reader::text::is_wrapping;
use crate::reader::{ambiguous, bad_input, empty_cell};
use crate::remedy::Note;

#[derive(Default)]
pub struct Gap {
    len: usize,
    wrappings: usize,
    pub last: char,
    pub has_newline: bool,
    /// A comma or a semicolon.
    pub delimiter: Option<char>,
    /// The place of a second one, which leaves a cell empty.
    pub hole: Option<Place>,
}

impl Gap {
    #[inline]
    pub fn push(&mut self, character: char, place: Place) {
        if matches!(character, ',' | ';') && self.delimiter.replace(character).is_some() {
            self.hole.get_or_insert(place);
        }
        self.has_newline |= character == '\n';
        self.wrappings += usize::from(is_wrapping(character));
        (self.len, self.last) = (self.len + 1, character);
    }

    #[inline]
    pub fn check_for_hole(&self) -> Result<()> {
        self.hole.map_or(Ok(()), |hole| Err(empty_cell(hole)))
    }

    /// Whether [`Self::check_for_split_number`] has nothing to find, whatever comes next.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.len == 0 || self.last.is_ascii() && self.len > self.wrappings
    }

    /// Some countries write a thousand as `1'000`, or with a narrow or no-break space.
    pub fn check_for_split_number(&self, next: &str, place: Place, notes: &mut Vec<Note>) -> Result<()> {
        let (shown, group) = (quoted(next), next.split(['.', ',']).next().unwrap_or(next));
        let is_special = self.len == 1 && matches!(self.last, '\u{A0}' | '\u{2009}' | '\u{202F}');
        let note = Note::new("read no-break spaces as separators, not as marks of thousands");
        if self.len == self.wrappings {
            let message = format!("only a quote or an invisible mark parts {shown} from the value before it");
            let hint = "put a space there, or remove the mark if it is inside a number";
            return Err(bad_input(place, message, hint).covering(next));
        } else if !is_special || group.len() != 3 || !is_digits(group) {
            return Ok(());
        } else if self.last != '\u{A0}' || next.starts_with('0') {
            let message = format!("the special space before {shown} may mark thousands, or part two values");
            return Err(ambiguous(place, message, "remove it, or put a plain space there").covering(next));
        }
        notes.extend((!notes.contains(&note)).then_some(note));
        Ok(())
    }

    #[inline]
    pub fn joint(&self) -> Joint {
        match self.len {
            0 => Joint::Neutral,
            _ if self.wrappings > 0 => Joint::Quote,
            _ if self.delimiter != Some(',') => Joint::Other,
            1 => Joint::Comma,
            _ if self.has_newline => Joint::Neutral,
            _ => Joint::SpacedComma,
        }
    }
}
