//! Looks past titles, headers and code for where the values start, and in what form.

use super::chars::{is_closer, is_gap, is_opener};
use super::list::List;
use super::table::Table;
use super::token::{Problem, is_missing_mark, is_number, starts_like_number, words};
use super::{Options, bad_input, code, columns};
use crate::error::{Error, ErrorKind, Place, Result, quoted};

/// The values must start within this many bytes.
pub(super) const MAX_HEAD: usize = 1 << 16;

#[expect(clippy::large_enum_variant, reason = "it is made once for each row")]
pub(super) enum Body {
    List(List),
    Table(Table),
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub place: Place,
}

/// The offset in `head` at which the body starts, and its reader.
pub(super) fn find_body(
    head: &str,
    is_whole_input: bool,
    start: Place,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<(usize, Body)> {
    let lines = text_lines(head, start);
    for (index, line) in lines.iter().enumerate() {
        let (titles, rest) = lines.split_at(index);
        if let Some((table, note)) = columns::table_at(titles.last(), rest, options)? {
            notes.extend(skipped(&titles[..titles.len() - usize::from(table.has_header())]));
            notes.extend(note);
            return Ok((line.offset, Body::Table(table)));
        }
        if let Some((at, list)) = list_starting_at(head, rest, options) {
            columns::check_single_column(titles.last(), line, options)?;
            notes.extend(skipped(titles));
            if code::could_matter(&line.text[..at]) {
                notes.push(format!(
                    "line {}: skipped {} before the values",
                    line.place.line,
                    quoted(line.text[..at].trim_end_matches(is_opener).trim())
                ));
            }
            return Ok((line.offset + at, Body::List(list)));
        }
        if is_mostly_numbers(line.text) && options.column.is_none() {
            return Err(word_among_values(line));
        }
    }
    Err(no_values(lines.first(), is_whole_input, options))
}

fn text_lines(head: &str, mut place: Place) -> Vec<TextLine<'_>> {
    let (mut offset, mut lines) = (0, Vec::new());
    while offset < head.len() {
        let (text, rest) = head[offset..].split_at(line_len(&head[offset..]));
        // A table of one column writes an empty cell as two quotes, and an empty line of its title too.
        let is_empty_cell = text == "\"\"" && starts_like_number(rest.trim_start_matches(is_gap));
        if (!text.chars().all(is_gap) || is_empty_cell) && !code::is_fence(text) {
            lines.push(TextLine { text, offset, place });
        }
        (offset, place) = (offset + text.len() + 1, place.after_text(text).after('\n'));
    }
    lines
}

/// The length of the first line, with the next few if a quoted cell of text runs on into them.
fn line_len(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(end, _)| end).chain([text.len()]).take(10);
    let first = ends.next().unwrap_or(text.len());
    let opens_text = |(at, _): (usize, &str)| {
        (at == 0 || text[..at].ends_with([',', ';', '\t'])) && text[at + 1..].starts_with(char::is_alphabetic)
    };
    let is_open = |end: usize| text[..end].matches('"').count() % 2 == 1;
    if is_open(first) && text[..first].rmatch_indices('"').take(1).any(opens_text) {
        return ends.find(|&end| !is_open(end)).unwrap_or(first);
    }
    first
}

/// Where in the first of `lines` a bare or bracketed list starts.
fn list_starting_at(head: &str, lines: &[TextLine], options: &Options) -> Option<(usize, List)> {
    let TextLine { text, offset, .. } = lines[0];
    let first_word = text.split(is_gap).find(|word| !word.is_empty()).unwrap_or("");
    if starts_like_number(first_word) {
        return Some((0, List::bare(options)));
    }
    if let Some(at) = code::find_list(&head[offset..]) {
        return Some((at, List::bracketed(options, &text[..at])));
    }
    // These are bad values and not titles, and reading them gives the error that says so.
    let has_only_symbols_and_digits =
        text.contains(|c: char| c.is_numeric()) && !text.contains(char::is_alphabetic);
    let is_all_missing =
        text.split(is_gap).all(|word| word.is_empty() || is_missing_mark(word) || is_number(word));
    if has_only_symbols_and_digits || is_all_missing {
        return Some((0, List::bare(options)));
    }
    // `Input: 1 5 2` is a row. `Year: 2024` is one only if nothing else is.
    let at = text.rfind([':', '='])? + 1;
    let mut labelled = words(&text[at..]);
    let is_row = is_number(labelled.next()?)
        && labelled.next().map_or_else(
            || {
                text.to_lowercase().starts_with("input:")
                    || lines.get(1).is_none_or(|next| code::starts_output(next.text))
            },
            is_number,
        );
    is_row.then(|| (at, List::bare(options)))
}

/// `x 1 2 3` is a row with a stray word, where `Prices for 2024` is a title.
fn is_mostly_numbers(line: &str) -> bool {
    let numbers = words(line).filter(|word| is_number(word)).count();
    numbers >= 2 && 2 * numbers > words(line).count()
}

fn word_among_values(line: &TextLine) -> Error {
    let word = words(line.text).find(|word| !is_number(word)).unwrap_or(line.text);
    let before = &line.text[..line.text.find(word).unwrap_or(0)];
    Problem::NotANumber.error(word, '.', line.place.after_text(before))
}

fn skipped(titles: &[TextLine]) -> Option<String> {
    let (first, last) = (titles.first()?, titles.last()?);
    let shown = |line: &TextLine| quoted(line.text.trim_matches(is_gap));
    let (from, to) = (first.place.line, last.place.line);
    Some(match titles.len() {
        1 => format!("line {from}: skipped {} as a title", shown(first)),
        _ => format!("lines {from} to {to}: skipped as titles, from {} to {}", shown(first), shown(last)),
    })
}

fn no_values(first: Option<&TextLine>, is_whole_input: bool, options: &Options) -> Error {
    let scope = if is_whole_input { "" } else { " in the first 64 KB" };
    let Some(first) = first else {
        return Error::new(ErrorKind::Input, format!("there are no values{scope}"))
            .with_hint("give a row such as 1 3 2 6, or [] for the empty row");
    };
    let hint = match &options.column {
        Some(column) => format!("check that there is a column {} with numbers under it", quoted(column)),
        None if !options.is_one_line && words(first.text).any(is_number) => {
            "give numbers alone, such as 1 3 2 6, or pick a table's column with --column NUMBER".into()
        }
        None => "give a row such as 1 3 2 6".into(),
    };
    bad_input(
        first.place,
        format!("there are no values{scope}, only text such as {}", quoted(first.text.trim())),
    )
    .with_hint(hint)
}

/// Whether a line holds only what stands between the rows of a list of lists.
pub(super) fn is_between_rows(line: &str) -> bool {
    let has_only = |is_bracket: fn(char) -> bool| line.chars().all(|c| is_gap(c) || is_bracket(c));
    has_only(is_opener) || has_only(is_closer) || code::is_fence(line)
}
