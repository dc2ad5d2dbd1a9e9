//! Recognises a table in the first block, finds its header, and picks the column that holds the row.

use super::number::{is_missing_mark, is_number, starts_like_number};
use super::skipped::Skipped;
use super::table::{self, Layout, SPACES};
use super::text::{is_blank, is_opener, is_wrapping, place_after, tidied};
use super::{Options, ambiguous, bad_input, forms};
use crate::error::{Error, Place, Result, quoted};
use crate::remedy::{Note, Remedy};

/// The delimiter of a table that has one column: ASCII's own, which no text uses.
const NONE: u8 = 0x1F;
const DELIMITERS: [u8; 6] = [b'\t', b';', b'|', b',', SPACES, NONE];
/// How many records are looked at.
const SAMPLE: usize = 250;

/// One of the first records, or a title.
struct Record {
    start: usize,
    line: String,
    /// The cells, without the empty ones that spreadsheets pad a record with, and how many there were.
    cells: Vec<String>,
    width: usize,
}

/// The table that one delimiter makes of the first block.
struct Candidate {
    delimiter: u8,
    /// A Markdown table has an empty cell outside its left edge.
    has_edge: bool,
    titles: Vec<Record>,
    /// The header, if there is one, and then the records.
    records: Vec<Record>,
    has_header: bool,
}

/// The table's layout and the offset of its first record, if the text is a table.
pub(super) fn find_table(
    head: &[u8],
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Option<(Layout, usize)>> {
    let wanted = options.column.as_deref();
    let last_top = if wanted.is_some() { Some(head.len()) } else { last_line_before_values(head) };
    let is_used =
        |&delimiter: &u8| if delimiter == NONE { wanted.is_some() } else { head.contains(&delimiter) };
    let delimiters = DELIMITERS.into_iter().filter(|delimiter| last_top.is_some() && is_used(delimiter));
    let tables = delimiters.filter_map(|delimiter| Candidate::find(head, delimiter, options));
    let Some(table) =
        tables.filter(|it| Some(it.records[0].start) <= last_top).min_by_key(|it| it.rank(wanted))
    else {
        let missing =
            |wanted| bad_input(Place::START, format!("there is no column {} of numbers", quoted(wanted)));
        return wanted.map_or(Ok(None), |wanted| Err(missing(wanted).with_hint("check the table's header")));
    };

    let place_of = |record: &Record| place_after(Place::START, &head[..record.start]);
    let (top, place, mut titles) = (&table.records[0], place_of(&table.records[0]), Skipped::default());
    table.titles.iter().for_each(|title| titles.push(place_of(title), &title.line));
    notes.extend(titles.note(true));
    let column = table.column(wanted, place)?;
    if wanted.is_none_or(|wanted| named(table.names(), wanted) != Some(column)) {
        table.check_top(column, place)?;
        let note =
            format!("line {}: read the column {}, and skipped its header", place.line, table.label(column));
        notes.extend(table.has_header.then(|| Note::skipping(place, note)));
    }
    let (edge, width) =
        (usize::from(table.has_edge), if table.has_header { top.cells.len() } else { top.width });
    let (delimiter, column, commas) = (table.delimiter, edge + column, options.commas);
    let layout = Layout { delimiter, column, width: (edge + width).max(column + 1), commas };
    Ok(Some((layout, table.body().first().map_or(head.len(), |first| first.start))))
}

/// With no column asked for, a table needs a header, and no row may come before that.
fn last_line_before_values(head: &[u8]) -> Option<usize> {
    let (mut start, mut last) = (0, None);
    for line in head.split(|byte| b"\r\n".contains(byte)).take(SAMPLE) {
        let text = tidied(line);
        let text = text.trim_start_matches(|character| is_blank(character) || is_wrapping(character));
        if starts_like_number(text)
            || (text.starts_with(is_opener) || text.contains('=')) && forms::is_code(text)
        {
            break;
        }
        (last, start) = (if text.is_empty() { last } else { Some(start) }, start + line.len() + 1);
    }
    last
}

impl Candidate {
    fn find(head: &[u8], delimiter: u8, options: &Options) -> Option<Self> {
        let (mut titles, has_edge) = records(head, delimiter);
        let (wanted, position) = (options.column.as_deref(), options.column.as_deref().and_then(position));
        // A number is a name, such as 2024, only where it is too large to be a position.
        let header = titles.iter().position(|record| {
            record.has_cells(delimiter)
                && position.is_none_or(|position| position >= record.width)
                && record.cells.iter().any(|name| wanted.is_some_and(|wanted| is_same_name(name, wanted)))
        });
        let mut top = header
            .or_else(|| (0..titles.len()).find(|&at| !titles[at].is_title(titles.get(at + 1), delimiter)))?;
        let has_number = match position {
            Some(position) => titles[top].cells.get(position).is_some_and(|cell| looks_numeric(cell)),
            None => titles[top].cells.iter().any(|cell| is_number(cell)),
        };
        let has_header = header.is_some() || !has_number || is_numbered_by_pandas(&titles[top].cells);
        // With no header, a line such as `a,` above the first number is a record whose number is missing.
        let is_record = |above: &&Record| {
            [above.width, titles[top].width] == [2, 2] && position == Some(1) && !above.is_comment()
        };
        top -= if has_header || is_weak(delimiter) {
            0
        } else {
            titles[..top].iter().rev().take_while(is_record).count()
        };

        let mut records = titles.split_off(top);
        // pandas and R print an index as a column with no name.
        if let [header, first, ..] = &mut records[..]
            && delimiter == SPACES
            && header.line.starts_with([' ', '"'])
            && header.cells.len() + 1 == first.cells.len()
        {
            header.cells.insert(0, String::new());
        }
        let is_numbered = position.is_some() && !has_header;
        let table = Self { delimiter, has_edge, titles, records, has_header };
        let could_be_values = |first: &Record| !first.line.contains(|c: char| c == '"' || c.is_alphabetic());
        let splits_numbers =
            delimiter == b',' && options.has_commas_in_numbers() && table.body().iter().all(could_be_values);
        (header.is_some()
            || !splits_numbers && (is_numbered || has_header && table.has_shape(position.is_some())))
        .then_some(table)
    }

    fn names(&self) -> &[String] {
        if self.has_header { &self.records[0].cells } else { &[] }
    }

    fn body(&self) -> &[Record] {
        &self.records[usize::from(self.has_header)..]
    }

    /// Whether the lines below the header are records, and not a list below a title.
    fn has_shape(&self, is_asked_for: bool) -> bool {
        let (names, [first, rest @ ..]) = (self.names(), self.body()) else { return false };
        let is_full = |record: &Record| [record.cells.len(), record.width].contains(&names.len());
        if self.delimiter == SPACES {
            let is_label = |cell: &String| cell == "=" || cell.ends_with(':');
            return is_full(first)
                && rest.first().map_or(is_asked_for, is_full)
                && !names.iter().chain(&first.cells).any(is_label);
        }
        let is_short = first.cells.len() < names.len() && !first.cells.iter().all(|cell| is_number(cell));
        let goes_on = rest.first().is_some_and(|next| next.width > 1 || is_number(&next.cells[0]));
        (first.width > 1 || self.delimiter == NONE)
            && (goes_on
                || (is_full(first) || is_short)
                    && (is_asked_for
                        || !forms::is_code(&first.line) && !forms::has_labelled_values(&first.line)))
            && self.body().iter().any(Record::has_number)
    }

    /// The least is the best: it has the column, a true delimiter, even records, and the earliest start.
    fn rank(&self, wanted: Option<&str>) -> impl Ord + use<> {
        let column = wanted.and_then(|_| self.column(wanted, Place::START).ok());
        let cell = self.body().first().zip(column).and_then(|(first, column)| first.cells.get(column));
        let is_weak = is_weak(self.delimiter);
        let is_ragged = self.body().iter().take(20).any(|record| record.width == 1);
        (
            column.is_none(),
            is_weak && !cell.is_some_and(|cell| looks_numeric(cell)),
            is_weak,
            self.records[0].start,
            is_ragged,
        )
    }

    fn column(&self, wanted: Option<&str>, place: Place) -> Result<usize> {
        let (names, all) = (self.names(), (0..self.records[0].cells.len()).collect::<Vec<_>>());
        let Some(wanted) = wanted else {
            return match all.iter().copied().filter(|&column| self.is_numeric(column)).collect::<Vec<_>>()[..]
            {
                [column] => Ok(column),
                [] => {
                    Err(self
                        .offer(bad_input(place, "no column under this header holds mostly numbers"), &all))
                }
                ref several => Err(self.offer(ambiguous(place, "several columns hold numbers"), several)),
            };
        };
        let position = position(wanted).filter(|&column| column < self.records[0].width.max(names.len()));
        position.or_else(|| named(names, wanted)).ok_or_else(|| {
            let amount =
                if names.iter().any(|name| is_same_name(name, wanted)) { "more than one" } else { "no" };
            self.offer(bad_input(place, format!("there is {amount} column {}", quoted(wanted))), &all)
        })
    }

    fn filled_cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.body().iter().filter_map(move |record| record.cells.get(column)).filter(|cell| !cell.is_empty())
    }

    fn is_numeric(&self, column: usize) -> bool {
        let numeric =
            self.filled_cells(column).filter(|cell| looks_numeric(cell) || is_missing_mark(cell)).count();
        self.filled_cells(column).any(|cell| looks_numeric(cell))
            && 2 * numeric >= self.filled_cells(column).count()
    }

    /// Refuses a header that could be a record with a spoilt number, and a record that could be a header.
    fn check_top(&self, column: usize, place: Place) -> Result<()> {
        let (top, next) = (&self.records[0], self.records.get(1));
        let cell = top.cells.get(column).map_or("", String::as_str);
        let heads_numbers = |(column, name): (usize, &String)| {
            name.contains(char::is_alphabetic)
                && self.filled_cells(column).skip(1).map(|it| is_number(it)).min() == Some(true)
        };
        // Columns may be named by years, or from 0 as pandas does. Data that starts from 0 goes on counting.
        let numbers: Vec<usize> = top.cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        let stops_counting =
            next.is_some_and(|next| !next.cells[0].parse().is_ok_and(|it| [1, top.width].contains(&it)));
        let is_series = matches!(numbers[..], [first, _, ..] if (1900..2100).contains(&first) || first == 0 && numbers.len() == top.width && stops_counting)
            && numbers.windows(2).all(|two| two[1].checked_sub(two[0]) == Some(1));
        let is_in_doubt = match self.has_header {
            true => is_spoilt(cell) && !is_numbered_by_pandas(&top.cells),
            false => is_number(cell) && (is_series || top.cells.iter().enumerate().any(heads_numbers)),
        };
        if !is_in_doubt {
            return Ok(());
        }
        let message =
            format!("{} could be the name of column {}, or its first value", quoted(cell), column + 1);
        let is_usable = !cell.is_empty() && position(cell).is_none_or(|position| position >= top.width);
        Err(ambiguous(place.right_of(&top.line[..top.line.rfind(cell).unwrap_or(0)]), message)
            .covering(cell)
            .with_hint("correct it if it is a value, and start the table with a header of words")
            .with_remedies(is_usable.then(|| Remedy::Column(cell.into())), "give that name to --column"))
    }

    fn label(&self, column: usize) -> String {
        match self.names().get(column).filter(|name| !name.is_empty()) {
            Some(name) => format!("{} ({})", quoted(name), column + 1),
            None => format!("{} (no name)", column + 1),
        }
    }

    fn offer(&self, error: Error, columns: &[usize]) -> Error {
        let (shown, more) = if columns.len() > 12 { (&columns[..12], " and more") } else { (columns, "") };
        let remedy = |&column: &usize| {
            let name = self
                .names()
                .get(column)
                .filter(|name| !is_spoilt(name) && named(self.names(), name) == Some(column));
            Remedy::Column(name.cloned().unwrap_or_else(|| (column + 1).to_string()))
        };
        let labels = shown.iter().map(|&column| self.label(column)).collect::<Vec<_>>().join(", ");
        error.with_remedies(
            shown.iter().map(remedy),
            format!("pick one with --column, by name or number: {labels}{more}"),
        )
    }
}

impl Record {
    /// One cell is enough where the line shows that it is a cell, as an edge or pandas' indent does.
    fn has_cells(&self, delimiter: u8) -> bool {
        self.cells.len() > 1
            || delimiter == NONE
            || is_weak(delimiter) && self.line.starts_with(' ')
            || self.line.starts_with('|')
    }

    fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| looks_numeric(cell) || is_missing_mark(cell))
    }

    /// numpy writes its header as a comment, so only one that holds a number or a colon is surely no header.
    fn is_comment(&self) -> bool {
        forms::comment_len(self.line.trim_start(), true).is_some()
            && self.cells[0].chars().nth(1).is_some_and(|second| !second.is_ascii_digit())
            && (self.cells.len() == 1 || self.has_number() || self.line.contains(':'))
    }

    fn is_title(&self, next: Option<&Self>, delimiter: u8) -> bool {
        // A sentence puts a space after its commas, and a line such as `Saved,2024-01-02` is no header.
        let is_sentence =
            !self.line.contains('"') && self.line.contains(&format!("{} ", char::from(delimiter)));
        let is_remark = !self.has_number() && self.cells[1..].iter().any(|cell| starts_like_number(cell));
        let starts_with_value = starts_like_number(&self.cells[0]) || is_missing_mark(&self.cells[0]);
        let is_above_other = |next: &Self| match delimiter {
            _ if is_weak(delimiter) && starts_with_value => false,
            _ if is_sentence && !is_weak(delimiter) && next.width != self.width && !self.has_number() => true,
            SPACES if next.width != self.width && !self.line.starts_with([' ', '"']) => true,
            _ => !next.has_number() && (is_weak(delimiter) || is_sentence || is_remark),
        };
        !self.has_cells(delimiter) && !(starts_with_value && self.width > 1)
            || self.is_comment()
            || next.is_some_and(is_above_other)
    }
}

/// The first records, and whether they have a Markdown edge.
fn records(head: &[u8], delimiter: u8) -> (Vec<Record>, bool) {
    let (mut records, mut has_edge) = (Vec::new(), None);
    for record in table::splitter(head, delimiter).into_byte_records().flatten().take(SAMPLE) {
        let (start, cells) = (table::cell_start(head, &record, 0), table::cells(&record, delimiter));
        let line = tidied(head[start..].split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default())
            .into_owned();
        if table::is_filler(&cells, delimiter) && !line.starts_with('#') {
            continue;
        } else if delimiter == b'|' && cells.len() > 1 {
            has_edge.get_or_insert(line.trim_start().starts_with('|') && line.trim_end().ends_with('|'));
        }
        let has_margin =
            cells.len() > 1 && (has_edge == Some(true) || delimiter == SPACES && cells[0].1 == "#");
        let mut cells: Vec<String> =
            cells.into_iter().skip(has_margin.into()).map(|(_, text)| text.into()).collect();
        let width = cells.len();
        while cells.pop_if(|last| last.is_empty()).is_some() {}
        records.extend((!cells.is_empty()).then_some(Record { start, line, cells, width }));
    }
    (records, has_edge == Some(true))
}

/// Any line of text splits by these, so they prove little.
fn is_weak(delimiter: u8) -> bool {
    matches!(delimiter, SPACES | NONE)
}

fn position(wanted: &str) -> Option<usize> {
    wanted.parse::<usize>().ok()?.checked_sub(1)
}

/// Where a table has no names, pandas writes the header `,0,1,2`.
fn is_numbered_by_pandas(cells: &[String]) -> bool {
    cells[0].is_empty() && cells[1..].iter().zip(0..).all(|(name, number)| name.parse() == Ok(number))
}

/// Generous on purpose: a column of `$5` or `1,5` must be noticed, so that no other is read for it.
fn looks_numeric(cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| !c.is_alphanumeric());
    let is_dotted_date = digits.matches('.').count() == 2 && !digits.contains(',');
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.'".contains(c);
    is_number(cell) || !digits.is_empty() && !is_dotted_date && digits.chars().all(is_part)
}

/// Whether a cell is more likely a bad value than a name, as `NaN`, `5 kg` and nothing are.
fn is_spoilt(cell: &str) -> bool {
    is_missing_mark(cell)
        || cell.chars().find(|c| c.is_alphanumeric()).map_or(cell.is_empty(), char::is_numeric)
}

fn is_same_name(name: &str, wanted: &str) -> bool {
    let wanted = tidied(wanted.as_bytes()).to_lowercase();
    [name, name.trim_start_matches(['#', ' '])].iter().any(|name| name.to_lowercase() == wanted)
}

/// The one column of that name, in the same letter case if there are several.
fn named(names: &[String], wanted: &str) -> Option<usize> {
    let only = |is_match: &dyn Fn(&str) -> bool| {
        let mut matches = (0..names.len()).filter(|&column| is_match(&names[column]));
        matches.next().filter(|_| matches.next().is_none())
    };
    only(&|name| name == wanted).or_else(|| only(&|name| is_same_name(name, wanted)))
}
