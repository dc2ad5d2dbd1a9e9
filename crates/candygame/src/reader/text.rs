//! Characters: their usual spellings, their classes, and a cursor that knows its line and column.

use std::borrow::Cow;

use memchr::memchr2;

use crate::error::Place;

/// No word, name or other piece of a line is longer.
const LOOKAHEAD: usize = 4096;

/// Gives each character its usual spelling. It swaps one for one, so columns stay as they were.
pub(super) fn tidied(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| text.is_ascii()) {
        return text.into();
    }
    let chunks = bytes.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(usual_form).chain(match chunk.invalid() {
            [] => None,
            // The no-break space of the legacy code pages.
            [0xA0] => Some('\u{A0}'),
            _ => Some(char::REPLACEMENT_CHARACTER),
        })
    });
    chunks.collect()
}

fn usual_form(character: char) -> char {
    match character {
        // The minus sign, and the dash that word processors put for it.
        '\u{2212}' | '\u{2013}' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{3001}' => ',',
        // Full-width forms lie in the order of ASCII.
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    }
}

/// 0x1A is the end-of-file mark of old Windows programs.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{1A}'
}

/// Quotes, byte-order marks and other marks that take no room. They may wrap a value, but part none.
pub(super) fn is_wrapping(character: char) -> bool {
    matches!(
        character,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'
    )
}

/// Whether the character can stand between two values.
pub(super) fn is_gap(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';') || is_wrapping(character)
}

pub(super) fn is_opener(character: char) -> bool {
    matches!(character, '[' | '(' | '{')
}

pub(super) fn is_closer(character: char) -> bool {
    matches!(character, ']' | ')' | '}')
}

pub(super) fn ends_word(character: char) -> bool {
    !character.is_ascii_digit() && (is_gap(character) || is_opener(character) || is_closer(character))
}

/// The parts of a text between separators and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_word).filter(|word| !word.is_empty())
}

/// The start of `text`, up to the first character that `ends` it.
pub(super) fn until(text: &str, ends: impl Fn(char) -> bool) -> &str {
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// The place that follows `bytes`, if they start at `start`.
pub(super) fn place_after(start: Place, bytes: &[u8]) -> Place {
    let Some(last) = memchr::memrchr2(b'\n', b'\r', bytes) else { return start.right_of(&tidied(bytes)) };
    let lone_crs = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    let lines = memchr::memchr_iter(b'\n', bytes).count() + lone_crs.count();
    start.below(lines as u64).right_of(&tidied(&bytes[last + 1..]))
}

/// What is left of a block.
pub(super) struct Cursor<'t> {
    pub rest: &'t str,
    pub place: Place,
    /// The block ended in a line that is being skipped.
    pub is_skipping: bool,
}

impl<'t> Cursor<'t> {
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes one character. Any line ending becomes `\n`.
    pub fn take(&mut self) -> char {
        let character = self.peek().unwrap_or('\n');
        let len = if self.rest.starts_with("\r\n") { 2 } else { character.len_utf8() };
        let character = if character == '\r' { '\n' } else { character };
        (self.rest, self.place) = (&self.rest[len..], self.place.after(character));
        character
    }

    /// Passes over `len` bytes of this line.
    pub fn advance(&mut self, len: usize) {
        let (passed, rest) = self.rest.split_at(len);
        (self.rest, self.place) = (rest, self.place.right_of(passed));
    }

    /// Passes over the rest of this line, but not its ending.
    pub fn skip_line(&mut self) {
        let len = memchr2(b'\n', b'\r', self.rest.as_bytes());
        self.is_skipping = len.is_none();
        self.advance(len.unwrap_or(self.rest.len()));
    }

    /// The rest of this line, or as much of it as anything needs to see.
    pub fn line(&self) -> &'t str {
        let ahead = &self.rest.as_bytes()[..self.rest.len().min(LOOKAHEAD)];
        let len = memchr2(b'\n', b'\r', ahead).unwrap_or(ahead.len());
        (0..=len).rev().find_map(|len| self.rest.get(..len)).unwrap_or_default()
    }
}
