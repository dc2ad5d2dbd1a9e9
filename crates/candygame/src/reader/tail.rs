//! Checks that what follows a row holds no more of it.

use super::chars::{is_closer, is_gap, is_opener};
use super::token::{is_number, starts_like_number, words};
use super::{bad_input, code, past_limit, several_rows};
use crate::error::{Place, Result, quoted};

const MAX_TAIL: usize = 1 << 16;

pub(super) struct Tail {
    text: String,
    start: Place,
    /// Brackets opened before the list, which must close here.
    open_brackets: usize,
}

impl Tail {
    pub fn new(text: String, start: Place, open_brackets: usize) -> Self {
        Self { text, start, open_brackets }
    }

    pub fn push(&mut self, character: char) -> Result<()> {
        self.text.push(character);
        if self.text.len() <= MAX_TAIL {
            return Ok(());
        }
        self.check_lines(&mut Vec::new())?;
        Err(past_limit(self.start, "over 64 KB of text follows the row").with_hint("remove it"))
    }

    pub fn finish(self, notes: &mut Vec<String>) -> Result<()> {
        self.check_lines(notes)?;
        if self.text.matches(is_closer).count() < self.open_brackets {
            return Err(bad_input(self.start, "a closing bracket is missing")
                .with_hint("check that the whole row was copied"));
        }
        Ok(())
    }

    fn check_lines(&self, notes: &mut Vec<String>) -> Result<()> {
        let (mut line_start, mut is_output, mut note) = (self.start, false, None);
        for (index, line) in self.text.split('\n').enumerate() {
            let text = line.trim_start_matches(|c| is_gap(c) || is_closer(c) || c == '.');
            let place = line_start.after_text(&line[..line.len() - text.len()]);
            line_start = line_start.after('\n');
            let is_input = words(text)
                .next()
                .is_some_and(|word| word.trim_matches(['*', ':']).eq_ignore_ascii_case("input"));
            is_output |= code::starts_output(text);
            if is_input
                || !is_output
                    && !is_comment(text)
                    && code::find_list(text).is_some()
                    && !text.starts_with("shape=")
            {
                return Err(several_rows(place));
            }
            if text.is_empty() || is_output || code::is_fence(line) || is_type(text) {
                continue;
            }
            let is_setting = matches!(text.split_once('='), Some((name, value)) if words(name).count() == 1 && words(value).count() == 1 && !starts_like_number(name));
            let is_prose = index > 0
                && !starts_like_number(text)
                && !text.starts_with(is_opener)
                && !words(text).any(is_number);
            if !(is_comment(text) || is_setting || is_prose) {
                return Err(bad_input(
                    place,
                    format!("{} follows the end of the row", quoted(text.trim_end())),
                )
                .with_hint("remove it, or move it inside the brackets"));
            }
            note = note.or(Some(format!(
                "line {}: skipped {} after the row",
                place.line,
                quoted(text.trim_end())
            )));
        }
        notes.extend(note);
        Ok(())
    }
}

fn is_comment(text: &str) -> bool {
    ["#", "//", "/*"].iter().any(|mark| text.starts_with(mark))
}

/// What numpy and Rust put after a list to give its type.
fn is_type(text: &str) -> bool {
    ["dtype", "shape=", "np.", "to_vec()"].iter().any(|start| text.starts_with(start))
}
