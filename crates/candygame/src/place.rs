use std::fmt;

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place that follows `character`, if that stands here.
    #[inline]
    pub(crate) fn after(self, character: char) -> Self {
        match character {
            '\n' => Self { line: self.line + 1, column: 1 },
            _ => Self { column: self.column + 1, ..self },
        }
    }

    /// The place that follows `text`, if that starts here and has no line break.
    #[inline]
    pub(crate) fn right_of(self, text: &str) -> Self {
        Self { column: self.column + text.bytes().filter(|&byte| byte & 0xC0 != 0x80).count() as u64, ..self }
    }

    /// The start of the line that is so many `lines` down.
    #[inline]
    pub(crate) fn below(self, lines: u64) -> Self {
        Self { line: self.line + lines, column: 1 }
    }

    /// The line, from 1.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(self) -> u64 {
        self.column
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
