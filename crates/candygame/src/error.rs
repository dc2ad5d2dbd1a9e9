use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// What went wrong, where, and what to try. `Display` writes all three on one line.
#[derive(Clone)]
pub struct Error(Option<Box<Details>>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    place: Option<Place>,
    message: String,
    hint: Option<String>,
    length_limit: Option<usize>,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text names no game.
    Game,
    /// The move is unreadable, or not legal here.
    Move,
    /// The input is not a row.
    Input,
    /// The input has two likely readings.
    Ambiguous,
    /// The input is past a stated limit.
    Limit,
    /// Memory ran out.
    Memory,
    /// The source could not be read.
    Io,
    /// [`Progress::cancel`](crate::Progress::cancel) was called.
    Cancelled,
}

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

    /// The place that follows `text`, if that starts here.
    pub(crate) fn after_text(self, text: &str) -> Self {
        text.chars().fold(self, Self::after)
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

impl Error {
    /// It has no details, since making it must take no memory.
    pub(crate) const OUT_OF_MEMORY: Self = Self(None);

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Some(Box::new(Details { kind, place: None, message, hint: None, length_limit: None })))
    }

    pub(crate) fn past_length(limit: usize, message: String) -> Self {
        let (kind, length_limit) = (ErrorKind::Limit, Some(limit));
        Self(Some(Box::new(Details { kind, place: None, message, hint: None, length_limit })))
    }

    /// The number of values that the row went past, if that is the error.
    pub(crate) fn length_limit(&self) -> Option<usize> {
        self.0.as_ref()?.length_limit
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        if let Some(details) = &mut self.0 {
            details.place = Some(place);
        }
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        if let Some(details) = &mut self.0 {
            details.hint = Some(hint.into());
        }
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.as_ref().map_or(ErrorKind::Memory, |details| details.kind)
    }

    /// Where in the input it is, if it has a place.
    pub fn place(&self) -> Option<Place> {
        self.0.as_ref()?.place
    }

    /// The cause alone. Its wording may change between releases.
    pub fn message(&self) -> &str {
        self.0.as_ref().map_or("out of memory", |details| &details.message)
    }

    /// What to try instead. Its wording may change between releases.
    pub fn hint(&self) -> Option<&str> {
        self.0
            .as_ref()
            .map_or(Some("try a shorter row, or allow more memory"), |details| details.hint.as_deref())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

/// Quotes a user's text for a message: cut short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown = String::new();
    for character in text.chars().take(SHOWN) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{shown}{more}\"")
}
