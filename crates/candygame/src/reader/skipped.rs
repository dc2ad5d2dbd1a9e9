//! Notes on text that was passed over.

use super::text::is_gap;
use crate::error::{Place, quoted};
use crate::remedy::Note;

pub(super) fn skipped_note(place: Place, text: &str, why: &str) -> Note {
    let text = quoted(&text.trim_matches(is_gap).replace(['"', '\''], ""));
    Note::skipping(place, format!("line {}: skipped {text} {why}", place.line))
}

/// Skipped text, gathered for one note: the first piece, and the last if there are several.
#[derive(Default)]
pub(super) struct Skipped {
    pub first: Option<(Place, String)>,
    pub last: Option<(Place, String)>,
}

impl Skipped {
    pub fn push(&mut self, place: Place, text: &str) {
        let end = if self.first.is_none() { &mut self.first } else { &mut self.last };
        *end = Some((place, text.trim_matches(is_gap).into()));
    }

    pub fn note(&mut self, is_before_row: bool) -> Option<Note> {
        let (from, first) = self.first.take()?;
        let Some((to, last)) = self.last.take() else {
            return Some(skipped_note(
                from,
                &first,
                if is_before_row { "as a title or remark" } else { "after the row" },
            ));
        };
        let [first, last] = [first, last].map(|text| quoted(&text));
        Some(Note::skipping(
            from,
            format!("lines {} to {}: skipped the text from {first} to {last}", from.line, to.line),
        ))
    }
}
