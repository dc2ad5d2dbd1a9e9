//! Turns bytes into characters, with one spelling for each thing that has several.

/// Decodes UTF-8 that arrives in arbitrary parts. Any line ending becomes `\n`.
#[derive(Default)]
pub(super) struct Chars {
    partial: [u8; 4],
    partial_len: usize,
    is_after_cr: bool,
}

impl Chars {
    /// Whether no character is half read.
    pub fn is_idle(&self) -> bool {
        self.partial_len == 0
    }

    /// The characters that `byte` completes: a broken one before it, and its own.
    #[inline]
    pub fn push(&mut self, byte: u8) -> [Option<char>; 2] {
        let is_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
        if self.partial_len > 0 && byte & 0xC0 == 0x80 {
            return [None, self.continue_with(byte)];
        }
        let broken = self.finish();
        let own = match byte {
            b'\n' if is_after_cr => None,
            b'\r' => Some('\n'),
            // The end-of-file mark of old Windows programs.
            0x1A => Some(' '),
            0..0x80 => Some(char::from(byte)),
            // The no-break space of the legacy code pages.
            0xA0 => Some('\u{A0}'),
            0xC2..=0xF4 => {
                (self.partial[0], self.partial_len) = (byte, 1);
                None
            }
            _ => Some(char::REPLACEMENT_CHARACTER),
        };
        [broken, own]
    }

    /// Gives up on a character that is half read.
    #[inline]
    pub fn finish(&mut self) -> Option<char> {
        (std::mem::take(&mut self.partial_len) > 0).then_some(char::REPLACEMENT_CHARACTER)
    }

    fn continue_with(&mut self, byte: u8) -> Option<char> {
        self.partial[self.partial_len] = byte;
        self.partial_len += 1;
        if self.partial_len < self.partial[0].leading_ones() as usize {
            return None;
        }
        let bytes = &self.partial[..std::mem::take(&mut self.partial_len)];
        str::from_utf8(bytes)
            .map_or(Some(char::REPLACEMENT_CHARACTER), |text| text.chars().find_map(usual_form))
    }
}

fn usual_form(character: char) -> Option<char> {
    match character {
        // Byte-order marks, and other marks that take no room.
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => None,
        // The minus sign, and the dash that word processors put for it.
        '\u{2212}' | '\u{2013}' => Some('-'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{3001}' => Some(','),
        '\u{201C}' | '\u{201D}' => Some('"'),
        '\u{2018}' | '\u{2019}' => Some('\''),
        // Full-width forms lie in the order of ASCII.
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(character) - 0xFEE0),
        _ => Some(character),
    }
}

pub(super) fn is_binary(character: char) -> bool {
    character.is_ascii_control() && !character.is_whitespace()
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`')
}

pub(super) fn is_opener(character: char) -> bool {
    matches!(character, '[' | '(' | '{')
}

pub(super) fn is_closer(character: char) -> bool {
    matches!(character, ']' | ')' | '}')
}

/// Whether the character can stand between two values.
pub(super) fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || is_quote(character)
}
