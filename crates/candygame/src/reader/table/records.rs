//! The first records that a delimiter makes of a text, and which of them are only titles.

use super::cells::{self, NONE, SPACES};
use super::column::looks_numeric;
use crate::place::Place;
use crate::reader::grammar::prose;
use crate::reader::number::{is_missing_mark, is_number, starts_like_number};
use crate::reader::text::{place_after, tidied_first_line};

/// How many records are looked at.
const SAMPLE: usize = 250;

pub struct Record {
    pub start: usize,
    pub place: Place,
    pub line: String,
    /// The cells, without the empty ones that spreadsheets pad a record with.
    pub cells: Vec<String>,
    /// How many cells there are with those.
    pub width: usize,
    /// It has a space after its delimiter or comma, as a sentence has.
    pub is_spaced: bool,
    follows_empty_line: bool,
}

impl Record {
    /// One cell is enough where the line shows that it is a cell, as a Markdown edge does.
    pub fn has_cells(&self, delimiter: u8) -> bool {
        self.cells.len() > 1
            || delimiter == NONE
            || self.width > 1 && (self.has_number() || has_edge(&self.line, delimiter))
    }

    pub fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| looks_numeric(cell) || is_missing_mark(cell))
    }

    /// `#` may name a column, `#1` is a cell, and numpy writes its header as a comment.
    fn is_comment(&self) -> bool {
        prose::comment(self.line.trim_start(), true).is_some()
            && self.cells[0].chars().nth(1).is_some_and(|second| !second.is_ascii_digit())
            && (self.cells.len() == 1 || self.has_number() || self.line.contains(':'))
    }
}

/// Any line of text splits by these, so they prove little.
pub fn is_weak(delimiter: u8) -> bool {
    matches!(delimiter, SPACES | NONE)
}

/// A Markdown table has an empty cell outside its left edge.
pub fn has_edge(line: &str, delimiter: u8) -> bool {
    delimiter == b'|' && line.trim_start().starts_with('|') && line.trim_end().ends_with('|')
}

pub fn first(head: &[u8], delimiter: u8) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    let spaced = format!("{} ", if is_weak(delimiter) { ',' } else { delimiter as char });
    for record in cells::splitter(head, delimiter).into_byte_records().flatten().take(SAMPLE) {
        let (start, cells) = (cells::start(head, &record), cells::texts(&record, delimiter));
        let line = tidied_first_line(&head[start..]);
        let Some(last) = cells.iter().rposition(|(_, text)| !text.is_empty()) else { continue };
        if cells::is_filler(&cells, delimiter) && !line.starts_with('#') {
            continue;
        }
        let margin =
            usize::from(last > 0 && (has_edge(&line, delimiter) || delimiter == SPACES && cells[0].1 == "#"));
        let (from, place) = records.last().map_or((0, Place::START), |above| (above.start, above.place));
        let blanks_above =
            head[..start].iter().rev().take_while(|&&it| it.is_ascii_whitespace() || it == delimiter);
        records.push(Record {
            start,
            place: place_after(place, &head[from..start]),
            cells: cells[margin..=last].iter().map(|(_, text)| text.clone()).collect(),
            width: cells.len() - margin,
            is_spaced: !line.contains('"') && line.contains(&spaced),
            follows_empty_line: blanks_above.filter(|&&byte| byte == b'\n').count() > 1,
            line: line.into(),
        });
        // pandas and R print an index as a column with no name.
        if let ([.., header, first], SPACES) = (&mut records[..], delimiter)
            && header.line.starts_with([' ', '"'])
            && header.width + 1 == first.width
        {
            header.cells.insert(0, String::new());
            header.width += 1;
        }
    }
    records
}

/// Where the table starts. Its body starts with a value, or with two records that have numbers. The line
/// above is its header, unless that is really a spoilt record, below another line that is just like it.
pub fn top(records: &[Record], delimiter: u8, position: Option<usize>) -> Option<usize> {
    let could_be_data = |it: &&Record| it.has_number() && it.has_cells(delimiter) && !it.is_comment();
    // Only its width tells a record from a title, where any line splits.
    let width = if is_weak(delimiter) { usual_width(records.iter().filter(could_be_data)) } else { None };
    let is_data = |it: &Record| could_be_data(&it) && width.is_none_or(|width| it.width == width);
    let starts_body =
        |&at: &usize| is_number(&records[at].cells[0]) || records.get(at + 1).is_none_or(is_data);
    let mut data = (0..records.len()).filter(|&at| is_data(&records[at]));
    let first = data.clone().find(starts_body).or(data.next())?;
    let [.., above, body] = &records[..=first] else { return Some(first) };
    let is_title = match above.has_cells(delimiter) {
        true => above.width != body.width && (above.is_spaced && !body.is_spaced || is_weak(delimiter)),
        // Above `b,5`, `a,` is a record whose number is missing.
        false => (above.width, body.width) != (2, 2) || position == Some(0),
    };
    let head = if is_title || above.is_comment() { first } else { first - 1 };
    let is_like_head = |it: &Record| {
        let is_sentence = it.is_spaced && !records[head].is_spaced;
        let has_names = !is_weak(delimiter) && !it.cells.iter().any(|cell| starts_like_number(cell));
        let is_as_full = it.cells.len() >= records[head].cells.len().max(2);
        let has_value = it.cells.iter().zip(&body.cells).any(|(a, b)| looks_numeric(a) && looks_numeric(b));
        !is_sentence && !it.is_comment() && (has_value && it.width == body.width || has_names && is_as_full)
    };
    let paragraph = (0..head).rev().take_while(|&at| !records[at + 1].follows_empty_line);
    paragraph.filter(|&at| is_like_head(&records[at])).min().or(Some(head))
}

/// The commonest width, or the earliest of those.
fn usual_width<'a>(records: impl Iterator<Item = &'a Record>) -> Option<usize> {
    let widths: Vec<usize> = records.map(|it| it.width).collect();
    widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&it| it == width).count()).copied()
}
