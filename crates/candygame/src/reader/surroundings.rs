//! Reads what stands before, between and after rows: brackets, harmless [`Form`]s, and titles.

use super::forms::{self, Form};
use super::gap::Gap;
use super::grammar::Reading;
use super::list::{Ending, List};
use super::number::{self, starts_like_number};
use super::skipped::{Skipped, skipped_note};
use super::text::{Cursor, ends_word, is_closer, is_gap, is_opener, until, words};
use super::{ambiguous, bad_input, past_limit};
use crate::error::{Error, ErrorKind, Place, Result, quoted};
use crate::remedy::{Note, Remedy};

const MAX_DEPTH: usize = 64;
/// The most text that may stand between two rows. Comments and blanks are quick, and do not count.
const MAX_TEXT: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Bracket {
    opener: char,
    place: Place,
    /// Nothing has come inside it yet, so it may be the start of a row.
    is_fresh: bool,
    has_row: bool,
}

impl Bracket {
    pub fn new(opener: char, place: Place) -> Self {
        Self { opener, place, is_fresh: true, has_row: false }
    }

    pub fn is_closed_by(self, closer: char) -> bool {
        matches!((self.opener, closer), ('[', ']') | ('(', ')') | ('{', '}'))
    }

    pub fn never_closed(self) -> Error {
        bad_input(self.place, format!("this \"{}\" is never closed", self.opener))
            .covering("[")
            .with_hint("check that the whole row was copied, with its closing bracket")
    }
}

pub(super) fn unmatched(closer: char, place: Place) -> Error {
    bad_input(place, format!("\"{closer}\" matches no opening bracket"))
        .covering("]")
        .with_hint("check that the whole row was copied")
}

pub(super) enum Step {
    Passed,
    /// Nothing more can change the last row.
    Boundary,
    Row(List),
}

/// The part of a pasted example that follows its row.
#[derive(Clone, Copy, Default, PartialEq)]
enum Answer {
    #[default]
    None,
    /// `Output:` stood alone, so the answer is on the next line.
    Expected,
    /// More lines of bare values belong to it, up to a blank line.
    Values,
    /// Lines of words belong to it, and lines of values do not.
    Words,
}

#[derive(Clone, Copy, Default)]
struct Line {
    is_started: bool,
    has_label: bool,
    has_row: bool,
    is_rust: bool,
}

#[derive(Default)]
pub(super) struct Surroundings {
    open: Vec<Bracket>,
    line: Line,
    answer: Answer,
    has_row: bool,
    /// The last row was bare values after a name, as in `a: 1 2`.
    are_rows_named: bool,
    text_len: usize,
    skipped: Skipped,
    /// The names of the fields that have had a note. Each of a million records may have them.
    noted: Vec<String>,
    /// The value of the last setting, such as `nums = 7`. It is the row if nothing else is.
    lone_value: Option<(String, Place)>,
}

impl Surroundings {
    /// Reads the next thing, which starts with `character`.
    pub fn step(&mut self, character: char, cursor: &mut Cursor, reading: &mut Reading) -> Result<Step> {
        let place = cursor.place;
        if is_gap(character) && !(character == '`' && forms::is_fence(cursor.line())) {
            reading.gap.push(cursor.take(), place);
            if reading.gap.last != '\n' {
                return Ok(Step::Passed);
            }
            self.end_line(reading);
            return Ok(Step::Boundary);
        }
        let is_line_start = !self.line.is_started && self.open.is_empty();
        let is_value = starts_like_number(cursor.rest) || forms::wrapped_number(cursor.rest).is_some();
        if is_line_start && self.answer != Answer::None && self.skip_answer(is_value, cursor, reading)? {
            return Ok(Step::Passed);
        }
        if is_value {
            return self.start_row(cursor, reading);
        }
        let step = if is_closer(character) {
            self.close(character, cursor, reading)
        } else if is_opener(character) && !looks_like_words(cursor, is_line_start) {
            self.open(cursor, reading)
        } else {
            self.read_text(is_line_start, cursor, reading).map(|()| Step::Passed)
        }?;
        if !matches!(step, Step::Row(_)) {
            reading.gap = Gap::default();
        }
        Ok(step)
    }

    pub fn end_line(&mut self, reading: &mut Reading) {
        if !std::mem::take(&mut self.line).is_started && self.answer == Answer::Values {
            self.answer = Answer::Words;
        }
        if reading.has_many_rows && self.open.is_empty() {
            reading.gap = Gap::default();
        }
    }

    fn open(&mut self, cursor: &mut Cursor, reading: &Reading) -> Result<Step> {
        if self.line.has_row && reading.gap.is_empty() {
            return Err(self.refusal(cursor, reading));
        } else if self.open.len() == MAX_DEPTH {
            return Err(past_limit(cursor.place, "over 64 brackets are open here").with_hint("remove them"));
        }
        self.fill_bracket();
        let place = cursor.place;
        self.open.push(Bracket::new(cursor.take(), place));
        self.line.has_row = false;
        Ok(Step::Boundary)
    }

    fn close(&mut self, closer: char, cursor: &mut Cursor, reading: &mut Reading) -> Result<Step> {
        match self.open[..] {
            [.., parent, last] if parent.opener == '{' && closer == '}' && last.is_closed_by(closer) => {}
            [.., last] if last.is_fresh => return self.start_row(cursor, reading),
            [.., last] if last.is_closed_by(closer) => {}
            _ => return Err(unmatched(closer, cursor.place)),
        }
        self.open.pop();
        cursor.advance(1);
        Ok(Step::Passed)
    }

    /// Marks the line and the innermost bracket as having something in them.
    pub fn fill_bracket(&mut self) {
        self.line.is_started = true;
        self.open.last_mut().into_iter().for_each(|last| last.is_fresh = false);
    }

    fn start_row(&mut self, cursor: &Cursor, reading: &mut Reading) -> Result<Step> {
        let is_in_new_bracket = self.open.last().is_some_and(|last| last.is_fresh);
        if !is_in_new_bracket && (self.line.has_row || !self.open.is_empty() && !self.line.has_label) {
            return Err(self.refusal(cursor, reading));
        }
        let bracket = self.open.pop_if(|last| last.is_fresh);
        let place = bracket.map_or(cursor.place, |bracket| bracket.place);
        if self.has_row && !reading.has_many_rows {
            return Err(several_rows(place));
        }
        let ending = match bracket {
            Some(_) => Ending::Bracket,
            None if reading.has_many_rows => Ending::Line,
            None if self.line.has_label => Ending::Statement,
            None => Ending::Input,
        };
        reading.notes.extend(self.skipped.note(true));
        self.are_rows_named = bracket.is_none() && self.line.has_label;
        let mut list = List::new(place.line, bracket, ending, &reading.options);
        list.is_rust = self.line.is_rust && bracket.is_some();
        Ok(Step::Row(list))
    }

    pub fn end_row(&mut self) {
        self.fill_bracket();
        self.open.iter_mut().for_each(|bracket| bracket.has_row = true);
        (self.has_row, self.text_len) = (true, 0);
        (self.line.has_row, self.line.has_label) = (true, false);
    }

    /// Skips a line if it is part of an example's answer.
    fn skip_answer(&mut self, is_value: bool, cursor: &mut Cursor, reading: &mut Reading) -> Result<bool> {
        let line = cursor.line();
        let names_list = || Form::Label.find(line).is_some_and(|label| line[label.len()..].starts_with('['));
        let is_words = line.contains(char::is_alphabetic) && !line.starts_with(['[', '{']) && !names_list();
        let is_values = is_value && !is_words && self.answer != Answer::Words;
        let is_answer =
            (is_words || is_values || self.answer == Answer::Expected) && Form::Heading.find(line).is_none();
        self.answer = match is_answer {
            true if is_values => Answer::Values,
            true => Answer::Words,
            false => Answer::None,
        };
        if is_values && reading.has_many_rows {
            reading.notes.push(skipped_note(cursor.place, line, "as an example's answer"));
        }
        if is_answer && Form::Answer.find(line).is_none() {
            self.count_text(line, cursor.place)?;
            self.line.is_started = true;
            cursor.skip_line();
            return Ok(true);
        }
        Ok(false)
    }

    fn read_text(&mut self, is_line_start: bool, cursor: &mut Cursor, reading: &mut Reading) -> Result<()> {
        let (line, place) = (cursor.line(), cursor.place);
        let is_outside = self.open.is_empty();
        if let Some(label) = is_outside.then(|| Form::Answer.find(line)).flatten().filter(|_| self.has_row) {
            let is_alone = line[label.len()..].trim().is_empty()
                && (line.contains("ample") || !line.trim_end().ends_with(char::is_numeric));
            self.answer = if is_alone { Answer::Expected } else { Answer::Words };
            cursor.skip_line();
            return self.count_text(line, place);
        }
        if let Some(len) = forms::comment_len(line, !self.line.is_started) {
            if !reading.has_many_rows && !forms::is_fence(line) {
                self.skipped.push(place, &line[..len]);
            }
            if len < line.len() {
                cursor.advance(len)
            } else {
                cursor.skip_line()
            }
            return Ok(());
        }
        let Some((form, text)) = self.find_form(line, is_line_start) else {
            return self.skip_prose(is_line_start, cursor, reading);
        };
        self.count_text(text, place)?;
        match form {
            Form::Heading if words(text).count() > 1 && !reading.has_many_rows => {
                self.skipped.push(place, text)
            }
            Form::Heading | Form::Answer => {}
            Form::Setting => self.skip_setting(text, place, reading)?,
            Form::Label if self.open.last().map_or(self.line.has_row, |last| last.has_row) => {
                return Err(ambiguous(place, format!("{} starts a second list", quoted(text.trim_end())))
                    .covering(text.trim_end())
                    .with_hint("keep only the list that is the row"));
            }
            Form::Label | Form::Maker => {
                self.line.has_label |= form == Form::Label;
                self.line.is_rust |= text.starts_with("let ") || text == "vec!";
                if words(text).filter(|word| number::is_number(word)).count() > 1 {
                    self.skipped.push(place, text);
                }
            }
            Form::Suffix if text.contains("int") && reading.row.summary().scale > 0 => {
                return Err(self.refusal(cursor, reading));
            }
            Form::Suffix => {}
        }
        if form != Form::Heading {
            self.fill_bracket();
        }
        cursor.advance(text.len());
        Ok(())
    }

    /// The harmless form that `line` starts with, among those that may stand here.
    fn find_form<'t>(&self, line: &'t str, is_line_start: bool) -> Option<(Form, &'t str)> {
        let is_in_call = self.open.last().is_some_and(|last| last.opener == '(');
        let may_stand_here = |form: &Form| match form {
            Form::Heading => is_line_start,
            Form::Suffix => self.line.has_row || self.open.last().is_some_and(|last| last.has_row),
            Form::Setting | Form::Label => !is_in_call && line.contains([':', '=', '<']),
            _ => true,
        };
        let forms = [Form::Heading, Form::Suffix, Form::Setting, Form::Label, Form::Maker];
        let mut found =
            forms.into_iter().filter(may_stand_here).filter_map(|form| Some((form, form.find(line)?)));
        let (form, text) = found.find(|&(form, text)| form != Form::Setting || !has_quoted_row(text))?;
        // `Source: the shop` starts with a label, but the line is a title.
        let is_all = line[text.len()..].chars().all(is_gap);
        let leads_to_row = || forms::is_code(line) || forms::has_labelled_values(line);
        (!is_line_start || form == Form::Heading || is_all || leads_to_row()).then_some((form, text))
    }

    fn skip_setting(&mut self, text: &str, place: Place, reading: &mut Reading) -> Result<()> {
        let name = Form::Label.find(text).unwrap_or_default();
        let is_own_line = !self.line.is_started && self.open.is_empty();
        if is_own_line && self.are_rows_named && reading.has_many_rows || forms::is_mostly_numbers(name) {
            return Err(ambiguous(place, format!("{} could be a row, or a setting", quoted(text)))
                .covering(text)
                .with_hint("put the row in brackets, or start a comment with #"));
        }
        if self.has_row && name.contains('[') {
            return Err(
                bad_input(place, format!("{} could change the row", quoted(text))).with_hint("remove it")
            );
        }
        if is_own_line {
            self.lone_value = Some((text[name.len()..].into(), place.right_of(name)));
        }
        if !reading.has_many_rows {
            self.skipped.push(place, text);
        } else if self.open.is_empty() {
            reading.notes.push(skipped_note(place, text, "as a setting"));
        } else if !self.noted.iter().any(|noted| noted == name) {
            reading.notes.push(skipped_note(place, text, "and every later field of that name"));
            self.noted.truncate(MAX_DEPTH);
            self.noted.push(name.into());
        }
        Ok(())
    }

    /// Skips a title above the only row, a sentence below it, or a string in another field's list.
    fn skip_prose(&mut self, is_line_start: bool, cursor: &mut Cursor, reading: &Reading) -> Result<()> {
        let (line, place) = (cursor.line(), cursor.place);
        if matches!(self.open[..], [.., Bracket { opener: '{', .. }, Bracket { opener: '[', .. }])
            && reading.gap.last == '"'
            && let Some((string, _)) = line.split_once('"').filter(|(string, _)| forms::is_prose(string))
        {
            self.fill_bracket();
            cursor.advance(string.len() + 1);
            return self.count_text(string, place);
        }
        // Below the row, `x.sort()` or `x[0] = 5` would change it, and a number may belong to it.
        let could_change_row = self.has_row
            && !["print", "return", "assert"].iter().any(|harmless| line.starts_with(harmless))
            && (line.contains(['=', '[', '<'])
                || until(line, is_gap).contains('(')
                || words(line).any(number::is_number));
        if !is_line_start
            || reading.has_many_rows
            || could_change_row
            || forms::is_code(line)
            || !forms::is_prose(line)
        {
            return Err(self.refusal(cursor, reading));
        }
        self.skipped.push(place, line);
        let before = cursor.rest;
        cursor.skip_line();
        let whole_line = &before[..before.len() - cursor.rest.len()];
        if cursor.is_skipping && whole_line.len() > line.len() || !forms::is_prose(whole_line) {
            return Err(too_much_text(place));
        }
        self.count_text(whole_line, place)
    }

    fn count_text(&mut self, text: &str, place: Place) -> Result<()> {
        self.text_len += text.len() + 1;
        if self.text_len <= MAX_TEXT { Ok(()) } else { Err(too_much_text(place)) }
    }

    /// Says why the text at the cursor cannot be passed over.
    fn refusal(&self, cursor: &Cursor, reading: &Reading) -> Error {
        let (line, place) = (cursor.line().trim_end(), cursor.place);
        let is_after_row = self.line.has_row || self.has_row && !reading.has_many_rows;
        let (text, problem) = if is_after_row {
            (line, "follows the row, and could change it")
        } else if starts_like_number(line) {
            (until(line, is_closer), "stands outside the brackets of a row")
        } else if forms::is_code(line)
            && (self.open.is_empty() || !until(line, is_opener).contains([',', ']']))
        {
            (
                &line[..line.len().min(until(line, is_opener).len() + 1)],
                "stands before the values, and could change them",
            )
        } else {
            let word = Some(until(line, ends_word)).filter(|word| !word.is_empty()).unwrap_or(line);
            return number::not_a_number(word, None).at(place).covering(word);
        };
        bad_input(place, format!("{} {problem}", quoted(text)))
            .covering(text)
            .with_hint("give the values alone, as they are to be played")
    }

    /// Whether plain rows could come next, and whether they could be bare.
    pub fn expects_rows(&self, is_at_list: bool) -> Option<bool> {
        let is_clear = !self.line.has_label && self.answer == Answer::None && self.open.len() < MAX_DEPTH;
        match self.open.last() {
            None if is_clear && !self.line.is_started => Some(true),
            Some(Bracket { opener: '[', .. }) if is_clear && is_at_list => Some(false),
            _ => None,
        }
    }

    /// Takes note of rows that the shortcut read. It stopped at the start of a line or of a list.
    pub fn skip_rows(&mut self, is_line_start: bool) {
        self.end_row();
        self.are_rows_named = false;
        self.line = Line { is_started: !is_line_start, ..Line::default() };
    }

    /// Leaves a bracket that holds a bad row, and returns whether there was one.
    pub fn leave_fresh_bracket(&mut self) -> bool {
        (self.text_len, self.line) = (0, Line::default());
        self.open.pop_if(|last| last.is_fresh).is_some()
    }

    pub fn leave_bracket(&mut self) {
        self.open.pop();
    }

    pub fn leave_brackets_of(&mut self, line: u64) {
        self.open.retain(|bracket| bracket.place.line < line);
    }

    pub fn finish(&mut self, reading: &mut Reading) -> Result<()> {
        if let Some(open) = self.open.first() {
            return Err(open.never_closed());
        } else if self.has_row || reading.has_many_rows {
            reading.notes.extend(self.skipped.note(false));
            return Ok(());
        }
        let Some((text, place)) = self.lone_value.take().filter(|(text, _)| starts_like_number(text)) else {
            return Err(no_values(self.skipped.first.as_ref()));
        };
        if self.skipped.last.is_some() {
            reading.notes.push(Note::new(format!(
                "line {}: read {text} as the row, and skipped the rest",
                place.line
            )));
        }
        number::read(&text, reading.options.commas)
            .and_then(|value| reading.row.push(value))
            .map_err(|error| error.at(place).covering(&text))
    }
}

/// Whether a bracket starts a title such as `[draft]`, or the type in Go's `[3]int{`.
fn looks_like_words(cursor: &Cursor, is_line_start: bool) -> bool {
    let rest = &cursor.rest[1..];
    let size = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    size.strip_prefix(']').is_some_and(|name| name.starts_with(char::is_alphabetic))
        || is_line_start && rest.starts_with(char::is_alphabetic) && !forms::is_code(cursor.line())
}

/// As in `nums = "1 5 2"`.
fn has_quoted_row(setting: &str) -> bool {
    let value = &setting[Form::Label.find(setting).map_or(0, str::len)..];
    let string = value.trim_matches(['"', '\'']);
    string.contains(ends_word) && string.contains(char::is_numeric) && words(string).all(number::is_number)
}

fn several_rows(place: Place) -> Error {
    ambiguous(place, "another row starts here, so this looks like several rows")
        .with_hint("give one row at a time")
        .with_remedies([Remedy::EachLine], "use --each-line to solve each one")
}

fn too_much_text(place: Place) -> Error {
    past_limit(place, "there is too much text here that is not a row; the limit is 64 KB")
        .with_hint("remove it")
}

fn no_values(first_text: Option<&(Place, String)>) -> Error {
    let Some((place, text)) = first_text else {
        return Error::new(ErrorKind::Input, "there are no values")
            .with_hint("give a row such as 1 3 2 6, or [] for the empty row");
    };
    let columns = (1..).zip(words(text)).filter(|(_, word)| number::is_number(word));
    bad_input(*place, format!("there are no values, only text such as {}", quoted(text)))
        .with_hint("give numbers alone, such as 1 3 2 6")
        .with_remedies(
            columns.map(|(column, _): (u32, _)| Remedy::Column(column.to_string())),
            "pick a table's column with --column NUMBER",
        )
}
