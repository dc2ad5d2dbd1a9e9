//! Splits raw text into records and cells, with the `csv` crate.

use csv::ByteRecord;
use memchr::{memchr2, memmem};

use crate::reader::grammar::prose;
use crate::reader::text::{is_blank, is_wrapping, tidied};

/// As a delimiter, it stands for any run of spaces.
pub const SPACES: u8 = b' ';
/// The delimiter of a table that has one column: ASCII's own, which no text uses.
pub const NONE: u8 = 0x1F;

pub fn splitter(text: &[u8], delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text)
}

/// The index and the tidied text of each cell.
pub fn texts(record: &ByteRecord, delimiter: u8) -> Vec<(usize, String)> {
    let text = |cell| tidied(cell).trim_matches(|c| is_blank(c) || is_wrapping(c)).to_owned();
    record.iter().map(text).enumerate().filter(|(_, text)| delimiter != SPACES || !text.is_empty()).collect()
}

/// Whether a record is blank, a comment, a Markdown fence, or a rule such as `|---|:--:|`.
pub fn is_filler(cells: &[(usize, String)], delimiter: u8) -> bool {
    let could_be_rule = matches!(delimiter, b'|' | SPACES) || cells.len() == 1 && delimiter != NONE;
    let is_rule = could_be_rule && cells.iter().any(|(_, text)| text.len() > 1);
    matches!(cells, [(_, only)] if only.starts_with("# ") || prose::is_fence(only))
        || cells.iter().all(|(_, text)| text.chars().all(|c| is_rule && "-=:+".contains(c)))
}

/// Where a record starts in `text`. The crate counts the empty lines before it too.
pub fn start(text: &[u8], record: &ByteRecord) -> usize {
    let start = record.position().map_or(0, |position| position.byte() as usize);
    start + text[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count()
}

/// Where the text of a cell starts. Quotes may have put it later than the lengths of the cells say.
pub fn start_of_cell(text: &[u8], record: &ByteRecord, cell: usize) -> usize {
    let least = start(text, record) + record.iter().take(cell).map(|it| it.len() + 1).sum::<usize>();
    least
        + memmem::find(&text[least..], record[cell].trim_ascii().split(|&c| c == b'"').next().unwrap_or(b""))
            .unwrap_or(0)
}

/// Whether a cell runs over several lines, and `raw` does not have it as a writer would have quoted it.
/// A stray quote makes such a cell, and swallows the records that follow.
pub fn has_stray_quote(raw: &[u8], record: &ByteRecord) -> bool {
    let has_lines = |bytes: &&[u8]| memchr2(b'\n', b'\r', bytes).is_some();
    let is_stray = |cell: &[u8]| {
        let doubled = cell.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
        memmem::find(raw, &[b"\"", &doubled[..], b"\""].concat()).is_none()
    };
    has_lines(&record.as_slice()) && record.iter().filter(has_lines).any(is_stray)
}

/// Whether the cell labels a total. One that only starts so, as `Total sales` does, must hold the sum.
#[inline]
pub fn is_total(cell: &[u8], is_sum: impl Fn() -> bool) -> bool {
    const LABELS: [&str; 10] =
        ["total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt", "合计", "总计", "合計"];
    let is_padding = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
    let cell = &cell[cell.iter().position(|byte| !is_padding(byte)).unwrap_or(0)..];
    let is_label = |label: &&str| match cell.split_at_checked(label.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(label.as_bytes()) => {
            rest.iter().all(is_padding) || is_padding(&rest[0]) && is_sum()
        }
        _ => false,
    };
    // Every cell of a long table comes here, and two letters rule out nearly all.
    let letters = cell.first_chunk().map(|two: &[u8; 2]| two.map(|letter| letter | 0x20));
    matches!(letters.as_ref(), Some(b"to" | b"su" | b"gr" | b"ge" | [0xE5 | 0xE6, _]))
        && LABELS.iter().any(is_label)
}
