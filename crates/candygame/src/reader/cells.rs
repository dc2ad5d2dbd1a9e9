//! Splits a table's record into cells. Unlike a CSV library, this knows where each cell starts,
//! and that runs of spaces can part them.

/// Stands for any run of white space.
pub(super) const SPACES: char = ' ';

/// Each cell's offset in `record`, and its text without quotes and padding.
pub(super) fn cells(record: &str, delimiter: char) -> impl Iterator<Item = (usize, &str)> {
    let mut quotes = Quotes::new(delimiter);
    let mut offset = 0;
    let parts = record.split_inclusive(move |character| quotes.ends_cell(character));
    parts.filter_map(move |part| {
        let start = offset + part.len() - part.trim_start().len();
        offset += part.len();
        let cell = part.strip_suffix(delimiter).unwrap_or(part).trim();
        let unquoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
        (delimiter != SPACES || !cell.is_empty()).then(|| (start, unquoted.trim()))
    })
}

/// The cells' texts, without the empty ones that spreadsheets pad a record with.
pub(super) fn filled_cells(record: &str, delimiter: char) -> Vec<&str> {
    let mut texts: Vec<&str> = cells(record, delimiter).map(|(_, text)| text).collect();
    while texts.pop_if(|last| last.is_empty()).is_some() {}
    texts
}

/// Follows the quoting of a record. A quote counts only at the start of a cell, so `12" bar` is text.
pub(super) struct Quotes {
    delimiter: char,
    state: Quoting,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    CellStart,
    Bare,
    Open,
    /// Another quote now makes a doubled one, which stands for itself.
    JustClosed,
}

impl Quotes {
    pub fn new(delimiter: char) -> Self {
        Self { delimiter, state: Quoting::CellStart }
    }

    pub fn is_open(&self) -> bool {
        self.state == Quoting::Open
    }

    pub fn ends_cell(&mut self, character: char) -> bool {
        let is_delimiter =
            character == self.delimiter || self.delimiter == SPACES && character.is_whitespace();
        let ends_cell = !self.is_open() && is_delimiter;
        self.state = match (self.state, character) {
            (Quoting::Open, '"') => Quoting::JustClosed,
            (Quoting::Open, _) | (Quoting::CellStart | Quoting::JustClosed, '"') => Quoting::Open,
            (Quoting::CellStart, ' ') | (_, '\n') => Quoting::CellStart,
            _ if ends_cell => Quoting::CellStart,
            _ => Quoting::Bare,
        };
        ends_cell
    }
}
