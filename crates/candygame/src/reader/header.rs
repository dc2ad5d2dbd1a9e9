//! Recognises a table in the first block: its delimiter, its titles and its header.

use super::number::{is_missing_mark, is_number, looks_numeric, starts_like_number};
use super::skipped::Skipped;
use super::table::{self, Layout, SPACES};
use super::text::{is_blank, is_opener, is_wrapping, place_after, tidied};
use super::{Options, bad_input, column, forms};
use crate::error::{Place, Result, quoted};
use crate::remedy::Note;

/// The delimiter of a table that has one column: ASCII's own, which no text uses.
pub(super) const NONE: u8 = 0x1F;
const DELIMITERS: [u8; 6] = [b'\t', b';', b'|', b',', SPACES, NONE];
/// How many lines are looked at.
const SAMPLE: usize = 250;

/// One of the first records, or a title.
pub(super) struct Record {
    start: usize,
    pub line: String,
    /// The cells, without the empty ones that spreadsheets pad a record with.
    pub cells: Vec<String>,
    /// How many cells there are with those.
    pub width: usize,
    follows_empty_line: bool,
}

/// The table that one delimiter makes of the first block.
pub(super) struct Sample {
    pub delimiter: u8,
    /// A Markdown table has an empty cell outside its left edge.
    has_edge: bool,
    titles: Vec<Record>,
    /// The header, if there is one, and then the records.
    pub records: Vec<Record>,
    pub has_header: bool,
}

/// The table's layout, if the text is a table.
pub(super) fn find_table(head: &[u8], options: &Options, notes: &mut Vec<Note>) -> Result<Option<Layout>> {
    let wanted = options.column.as_deref();
    let Some(last_top) = wanted.map(|_| head.len()).or_else(|| last_line_before_values(head)) else {
        return Ok(None);
    };
    let delimiters = DELIMITERS.into_iter().filter(|it| head.contains(it) || *it == NONE && wanted.is_some());
    let tables = delimiters.filter_map(|delimiter| Sample::find(head, delimiter, options));
    match (tables.filter(|it| it.records[0].start <= last_top).min_by_key(|it| it.rank(wanted)), wanted) {
        (Some(table), _) => table.layout(head, options, notes).map(Some),
        (None, None) => Ok(None),
        (None, Some(wanted)) => {
            let message = format!("there is no column {} with numbers under it", quoted(wanted));
            Err(bad_input(Place::START, message).with_hint("check the table's header"))
        }
    }
}

/// With no column asked for, a table needs a header, and no row may come before that.
fn last_line_before_values(head: &[u8]) -> Option<usize> {
    let (mut start, mut last) = (0, None);
    for line in head.split(|byte| b"\r\n".contains(byte)).take(SAMPLE) {
        let text = tidied(line);
        let text = text.trim_start_matches(|character| is_blank(character) || is_wrapping(character));
        let could_be_list = text.starts_with(is_opener) || text.contains('=');
        if starts_like_number(text) || could_be_list && forms::is_code(text) {
            break;
        }
        (last, start) = (if text.is_empty() { last } else { Some(start) }, start + line.len() + 1);
    }
    last
}

impl Sample {
    fn find(head: &[u8], delimiter: u8, options: &Options) -> Option<Self> {
        let (mut titles, has_edge) = records(head, delimiter);
        let wanted = options.column.as_deref();
        let position = wanted.and_then(column::position);
        // A number is a name, such as 2024, only where it is too large to be a position.
        let named = titles.iter().position(|record| {
            record.has_cells(delimiter)
                && position.is_none_or(|position| position >= record.width)
                && record.cells.iter().any(|name| wanted.is_some_and(|it| column::is_named(name, it)))
        });
        let is_top = |&at: &usize| !titles[at].is_title(titles.get(at + 1), delimiter);
        let mut top = named.or_else(|| (0..titles.len()).find(is_top))?;
        let has_number = match position {
            Some(position) => titles[top].cells.get(position).is_some_and(|cell| looks_numeric(cell)),
            None => titles[top].cells.iter().any(|cell| is_number(cell)),
        };
        let has_header = named.is_some() || !has_number || is_numbered_by_pandas(&titles[top].cells);
        // With no header, `a,` above `b,5` is not a title, but a record whose number is missing.
        if !has_header && !is_weak(delimiter) && position == Some(1) && titles[top].width == 2 {
            top -= titles[..top].iter().rev().take_while(|it| it.width == 2 && !it.is_comment()).count();
        }
        let mut records = titles.split_off(top);
        // pandas and R print an index as a column with no name.
        if let ([header, first, ..], SPACES) = (&mut records[..], delimiter)
            && header.line.starts_with([' ', '"'])
            && header.cells.len() + 1 == first.cells.len()
        {
            header.cells.insert(0, String::new());
        }
        let table = Self { delimiter, has_edge, titles, records, has_header };
        (named.is_some() || table.has_shape(position.is_some(), options)).then_some(table)
    }

    pub fn names(&self) -> &[String] {
        if self.has_header { &self.records[0].cells } else { &[] }
    }

    pub fn body(&self) -> &[Record] {
        &self.records[usize::from(self.has_header)..]
    }

    /// Whether the lines are records, and not a list below a title.
    fn has_shape(&self, is_asked_for: bool, options: &Options) -> bool {
        let (names, [first, rest @ ..]) = (self.names(), self.body()) else { return false };
        let has_text = |record: &Record| record.line.contains(|c: char| c == '"' || c.is_alphabetic());
        let is_full = |record: &Record| [record.cells.len(), record.width].contains(&names.len());
        let is_label = |cell: &String| cell == "=" || cell.ends_with(':');
        let is_short = first.cells.len() < names.len() && !first.cells.iter().all(|cell| is_number(cell));
        let is_list = || forms::is_code(&first.line) || forms::has_labelled_values(&first.line);
        match (self.delimiter, rest.first()) {
            (b',', _) if options.has_commas_in_numbers() && !self.body().iter().any(has_text) => false,
            _ if !self.has_header => is_asked_for,
            (SPACES, _) if names.iter().chain(&first.cells).any(is_label) => false,
            (SPACES, next) => is_full(first) && next.map_or(is_asked_for, is_full),
            (NONE, _) => true,
            _ if first.width == 1 || !self.body().iter().any(Record::has_number) => false,
            (_, Some(next)) if next.width > 1 || is_number(&next.cells[0]) => true,
            _ => (is_full(first) || is_short) && (is_asked_for || !is_list()),
        }
    }

    /// The least is the best: it has the column, a true delimiter, the earliest start, and even records.
    fn rank(&self, wanted: Option<&str>) -> impl Ord + use<> {
        let column = wanted.and_then(|_| column::pick(self, wanted, Place::START).ok());
        let cell = self.body().first().zip(column).and_then(|(first, column)| first.cells.get(column));
        let weakness = is_weak(self.delimiter).then(|| !cell.is_some_and(|cell| looks_numeric(cell)));
        let is_ragged = self.body().iter().take(20).any(|record| record.width == 1);
        (column.is_none(), weakness, self.records[0].start, is_ragged)
    }

    fn layout(&self, head: &[u8], options: &Options, notes: &mut Vec<Note>) -> Result<Layout> {
        let place_of = |record: &Record| place_after(Place::START, &head[..record.start]);
        let (top, wanted, mut titles) = (&self.records[0], options.column.as_deref(), Skipped::default());
        self.titles.iter().for_each(|title| titles.push(place_of(title), &title.line));
        notes.extend(titles.note(true));
        let place = place_of(top);
        let column = column::pick(self, wanted, place)?;
        if wanted.is_none_or(|wanted| column::named(self.names(), wanted) != Some(column)) {
            column::check_top(self, column, place)?;
            let label = column::label(self.names(), column);
            let note = format!("line {}: read the column {label}, and skipped its header", place.line);
            notes.extend(self.has_header.then(|| Note::skipping(place, note)));
        }
        let dotted = column::dotted_thousands(self, column);
        notes.extend(dotted.map(|cell| Note::new(format!("read the point in {cell} as a decimal point"))));

        let (edge, delimiter, commas) = (usize::from(self.has_edge), self.delimiter, options.commas);
        let width = edge + if self.has_header { top.cells.len() } else { top.width }.max(column + 1);
        let start = self.body().first().map_or(head.len(), |first| first.start);
        Ok(Layout { start, delimiter, column: edge + column, width, commas })
    }
}

impl Record {
    /// One cell is enough where the line shows that it is a cell, as an edge or pandas' indent does.
    fn has_cells(&self, delimiter: u8) -> bool {
        self.cells.len() > 1 || delimiter == NONE || self.line.as_bytes().starts_with(&[delimiter])
    }

    fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| looks_numeric(cell) || is_missing_mark(cell))
    }

    /// `#` may name a column, `#1` is a cell, and numpy writes its header as a comment.
    fn is_comment(&self) -> bool {
        forms::comment_len(self.line.trim_start(), true).is_some()
            && self.cells[0].chars().nth(1).is_some_and(|second| !second.is_ascii_digit())
            && (self.cells.len() == 1 || self.has_number() || self.line.contains(':'))
    }

    fn is_title(&self, next: Option<&Self>, delimiter: u8) -> bool {
        let starts_with_value = starts_like_number(&self.cells[0]) || is_missing_mark(&self.cells[0]);
        // A sentence puts a space after its commas, and a line such as `Saved,2024-01-02` is no header.
        let is_sentence = !self.line.contains('"') && self.line.contains(&format!("{} ", delimiter as char));
        let is_remark = !self.has_number() && self.cells[1..].iter().any(|cell| starts_like_number(cell));
        match next {
            _ if self.is_comment() => true,
            _ if !self.has_cells(delimiter) => !starts_with_value || self.width == 1,
            None => false,
            Some(next) if is_weak(delimiter) => {
                let is_other_shape = next.width != self.width && !self.line.starts_with([' ', '"']);
                !starts_with_value && (is_other_shape || !next.has_number())
            }
            Some(next) if next.has_number() => is_sentence && next.width != self.width && !self.has_number(),
            // A title may fill several cells too. The header below it is wider, or stands apart.
            Some(next) => {
                let is_header_next = next.cells.len() > self.cells.len() || next.follows_empty_line;
                is_sentence || is_remark || is_header_next && !self.has_number() && next.has_cells(delimiter)
            }
        }
    }
}

/// The first records, and whether they have a Markdown edge.
fn records(head: &[u8], delimiter: u8) -> (Vec<Record>, bool) {
    let (mut records, mut has_edge) = (Vec::new(), None);
    for record in table::splitter(head, delimiter).into_byte_records().flatten().take(SAMPLE) {
        let (start, cells) = (table::cell_start(head, &record, 0), table::cells(&record, delimiter));
        let line = head[start..].split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let line = tidied(line).into_owned();
        if cells.is_empty() || table::is_filler(&cells, delimiter) && !line.starts_with('#') {
            continue;
        } else if delimiter == b'|' && cells.len() > 1 {
            has_edge.get_or_insert(line.trim_start().starts_with('|') && line.trim_end().ends_with('|'));
        }
        let margin = cells.len() > 1 && (has_edge == Some(true) || delimiter == SPACES && cells[0].1 == "#");
        let mut cells: Vec<String> = cells.into_iter().skip(margin.into()).map(|it| it.1.into()).collect();
        let width = cells.len();
        while cells.pop_if(|last| last.is_empty()).is_some() {}
        let above =
            head[..start].iter().rev().take_while(|&&byte| byte.is_ascii_whitespace() || byte == delimiter);
        let follows_empty_line = above.filter(|&&byte| byte == b'\n').count() > 1;
        records.extend((!cells.is_empty()).then_some(Record {
            start,
            line,
            cells,
            width,
            follows_empty_line,
        }));
    }
    (records, has_edge == Some(true))
}

/// Any line of text splits by these, so they prove little.
fn is_weak(delimiter: u8) -> bool {
    matches!(delimiter, SPACES | NONE)
}

/// Where a table has no names, pandas writes the header `,0,1,2`.
pub(super) fn is_numbered_by_pandas(cells: &[String]) -> bool {
    cells[0].is_empty() && cells[1..].iter().zip(0..).all(|(name, number)| name.parse() == Ok(number))
}
