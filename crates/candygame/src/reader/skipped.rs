//! Gathers text that was passed over into one note: the first piece, and the last if there are several.

use super::text::is_gap;
use crate::error::quoted;
use crate::place::Place;
use crate::remedy::Note;

#[derive(Default)]
pub struct Skipped {
    pub first: Option<(Place, String)>,
    last: Option<(Place, String)>,
}

impl Skipped {
    pub fn push(&mut self, place: Place, text: &str) {
        let end = if self.first.is_none() { &mut self.first } else { &mut self.last };
        *end = Some((place, text.trim_matches(is_gap).replace(['"', '\''], "")));
    }

    pub fn take_note(&mut self) -> Option<Note> {
        let (from, first) = self.first.take()?;
        let (line, first) = (from.line, quoted(&first));
        let message = match self.last.take().map(|(to, last)| (to.line, quoted(&last))) {
            None => format!("line {line}: skipped {first} as a title or remark"),
            Some((to, last)) if to == line => format!("line {line}: skipped the text from {first} to {last}"),
            Some((to, last)) => format!("lines {line} to {to}: skipped the text from {first} to {last}"),
        };
        Some(Note::skipping(from, message))
    }
}
