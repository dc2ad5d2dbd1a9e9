//! Recognises a table in the first block: its delimiter and its header.

use super::cells::{NONE, SPACES};
use super::records::{self, Record, has_edge, is_weak};
use super::{Layout, column};
use crate::error::{Result, quoted};
use crate::place::Place;
use crate::reader::grammar::code;
use crate::reader::number::{is_number, starts_like_number};
use crate::reader::skipped::Skipped;
use crate::reader::text::tidied_first_line;
use crate::reader::{Options, bad_input};
use crate::remedy::Note;

/// The table that one delimiter makes of the first block.
pub struct Sample {
    pub delimiter: u8,
    titles: Vec<Record>,
    /// The header, if there is one, and then the records.
    pub records: Vec<Record>,
    pub has_header: bool,
}

/// The table's layout, if the text is one. A true delimiter is preferred, and then the earliest start.
pub fn find(head: &[u8], options: &Options, notes: &mut Vec<Note>) -> Result<Option<Layout>> {
    let wanted = options.column.as_deref();
    // Most texts start with their row, and splitting them would take longer than reading them.
    let first = tidied_first_line(head.trim_ascii_start());
    if wanted.is_none() && (starts_like_number(&first) || code::starts_row(&first) && code::has_list(&first))
    {
        return Ok(None);
    }
    let delimiters = [b'\t', b';', b'|', b',', SPACES].into_iter().filter(|it| head.contains(it));
    let tables = delimiters.chain(wanted.map(|_| NONE)).filter_map(|it| Sample::find(head, it, options));
    let lacks_column = |table: &Sample| wanted.is_some() && column::pick(table, wanted).is_err();
    match (tables.min_by_key(|it| (is_weak(it.delimiter), lacks_column(it), it.records[0].start)), wanted) {
        (Some(table), _) => table.layout(head, options, notes).map(Some),
        (None, None) => Ok(None),
        (None, Some(wanted)) => {
            let message = format!("there is no column {} with numbers under it", quoted(wanted));
            Err(bad_input(Place::START, message, "check the table's header"))
        }
    }
}

impl Sample {
    fn find(head: &[u8], delimiter: u8, options: &Options) -> Option<Self> {
        let (mut titles, wanted) = (records::first(head, delimiter), options.column.as_deref());
        let position = wanted.and_then(column::position);
        // A number is a name, such as 2024, only where it is too large to be a position.
        let is_named = |record: &Record| {
            record.has_cells(delimiter)
                && position.is_none_or(|position| position >= record.width)
                && record.cells.iter().any(|name| wanted.is_some_and(|it| column::is_named(name, it)))
        };
        // A title may repeat the name of the only column.
        let named = (0..titles.len()).find(|&at| {
            is_named(&titles[at]) && !titles.get(at + 1).is_some_and(|it| it.width == 1 && is_named(it))
        });
        let records = titles.split_off(named.or_else(|| records::top(&titles, delimiter, position))?);
        let has_number = match (position, &records[0].cells) {
            (Some(position), top) => top.get(position).is_some_and(|cell| column::looks_numeric(cell)),
            (None, top) => top.iter().any(|cell| is_number(cell)),
        };
        let has_header = named.is_some() || !has_number || column::is_numbered_by_pandas(&records[0].cells);
        let table = Self { delimiter, titles, records, has_header };
        (named.is_some() || table.is_table(position.is_some(), options)).then_some(table)
    }

    /// Whether the lines have the shape of records. Only a column's position can do without a header.
    fn is_table(&self, has_position: bool, options: &Options) -> bool {
        let (names, body @ [first, rest @ ..]) = (self.names(), self.body()) else { return false };
        let has_text = |record: &Record| record.line.contains(|c: char| c == '"' || c.is_alphabetic());
        let is_full = |it: &Record| !self.has_header || [it.cells.len(), it.width].contains(&names.len());
        let has_late_header = rest.first().is_some_and(|it| !it.has_number() && it.width == first.width);
        match self.delimiter {
            b',' if options.has_commas_in_numbers() && !body.iter().any(has_text) => false,
            _ if !has_position && (self.starts_with_row() || !self.has_header && !has_late_header) => false,
            SPACES => is_full(first) && rest.first().map_or(has_position, is_full),
            _ => !rest.is_empty() || is_full(first) || has_text(first) && first.cells.len() < names.len(),
        }
    }

    /// Whether the grammar would find a row among the titles or the first two records.
    fn starts_with_row(&self) -> bool {
        let is_code = |it: &Record| code::starts_row(&it.line) || code::has_list(&it.cells[0]);
        let is_setting = |it: &Record| code::lone_value(code::after_names(&it.line)).is_some();
        self.titles.iter().any(|it| starts_like_number(&it.line) || is_code(it) && !is_setting(it))
            || self.records.iter().take(2).any(is_code)
    }

    pub fn names(&self) -> &[String] {
        if self.has_header { &self.records[0].cells } else { &[] }
    }

    pub fn body(&self) -> &[Record] {
        &self.records[usize::from(self.has_header)..]
    }

    fn layout(&self, head: &[u8], options: &Options, notes: &mut Vec<Note>) -> Result<Layout> {
        let (top, wanted, mut titles) = (&self.records[0], options.column.as_deref(), Skipped::default());
        self.titles.iter().for_each(|title| titles.push(title.place, &title.line));
        notes.extend(titles.take_note());
        let column = column::pick(self, wanted)?;
        if wanted.is_none_or(|wanted| column::named(self.names(), wanted) != Some(column)) {
            column::check_top(self, column)?;
            let label = column::label(self.names(), column);
            let note = format!("line {}: read the column {label}, and skipped its header", top.place.line);
            notes.extend(self.has_header.then(|| Note::skipping(top.place, note)));
        }
        notes.extend(column::note_on_points(self, column));

        let (edge, delimiter) = (usize::from(has_edge(&top.line, self.delimiter)), self.delimiter);
        let width = edge + if self.has_header { top.cells.len() } else { top.width }.max(column + 1);
        let start = self.body().first().map_or(head.len(), |first| first.start);
        Ok(Layout { start, delimiter, column: edge + column, width, commas: options.commas })
    }
}
