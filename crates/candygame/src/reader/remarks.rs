//! Passes over the words around rows: harmless [`Form`]s, comments, titles, and an example's answer.

use super::forms::{self, Form};
use super::grammar::Reading;
use super::number::{self, is_number, starts_like_number};
use super::skipped::{Skipped, skipped_note};
use super::text::{Cursor, ends_word, is_gap, is_opener, until, words};
use super::{ambiguous, bad_input, past_limit};
use crate::error::{Error, ErrorKind, Place, Result, quoted};
use crate::remedy::{Note, Remedy};

/// The most text that may stand between two rows. Comments and blanks are quick, and do not count.
const MAX_TEXT: usize = 1 << 16;

/// Where some text stands.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// It is the first thing on its line.
    pub is_first: bool,
    /// The innermost open bracket.
    pub opener: Option<char>,
    /// A row came before it in that bracket or, outside any, on its line.
    pub is_beside_row: bool,
    /// A row came before it anywhere.
    pub is_after_row: bool,
}

impl Spot {
    fn is_own_line(self) -> bool {
        self.is_first && self.opener.is_none()
    }
}

/// How far the part of a pasted example that follows its row has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    /// `Output:` stood alone, so the answer is on the next line.
    Expected,
    /// The answer has bare values on this line, and may go on to the next.
    Values(u64),
    /// Only lines of words still belong to it.
    Words,
}

#[derive(Default)]
pub(super) struct Remarks {
    pub answer: Option<Answer>,
    /// How much text has come since the last row.
    pub len: usize,
    pub skipped: Skipped,
    /// The letters of the name of the last bare row, as in `row 1: 5 2`.
    pub row_name: Option<String>,
    has_noted_fields: bool,
    /// The value of a setting such as `nums = 7`. It is the row if nothing else is.
    lone_value: Option<(String, Place)>,
}

impl Remarks {
    /// Passes over the next piece of text. Returns its form and the text, if it has one.
    pub fn read<'t>(
        &mut self,
        spot: Spot,
        cursor: &mut Cursor<'t>,
        reading: &mut Reading,
    ) -> Result<Option<(Form, &'t str)>> {
        let (line, place, has_one_row) = (cursor.line(), cursor.place, !reading.has_many_rows);
        if let Some(label) =
            (spot.is_after_row && spot.opener.is_none()).then(|| Form::Answer.find(line)).flatten()
        {
            let has_answer = !line[label.len()..].trim().is_empty();
            self.answer = Some(if has_answer { Answer::Words } else { Answer::Expected });
            return self.skip_line(cursor).map(|()| None);
        } else if let Some(comment) = forms::skip_comment(cursor, spot.is_first) {
            if has_one_row && !forms::is_fence(comment) {
                self.skipped.push(place, comment);
            }
            return Ok(None);
        }
        let Some((form, text)) = self.find_form(line, spot) else {
            return self.skip_prose(spot, cursor, reading).map(|()| None);
        };
        match form {
            Form::Setting => self.skip_setting(text, place, spot, reading)?,
            Form::Label if spot.is_beside_row => {
                let message = format!("{} starts a second list", quoted(text.trim_end()));
                return Err(ambiguous(place, message).with_hint("keep only the list that is the row"));
            }
            Form::Label if words(text).filter(|word| starts_like_number(word)).count() > 1 => {
                reading.notes.push(skipped_note(place, text, "as a name"));
            }
            Form::Suffix if text.contains("int") && reading.row.summary().scale > 0 => {
                return Err(refusal(cursor, true));
            }
            Form::Heading if has_one_row && words(text).count() > 1 => self.skipped.push(place, text),
            _ => {}
        }
        cursor.advance(text.len());
        self.count(text.len(), place).map(|()| Some((form, text)))
    }

    /// The harmless form that `line` starts with, among those that may stand here.
    fn find_form<'t>(&self, line: &'t str, spot: Spot) -> Option<(Form, &'t str)> {
        let may_stand_here = |form: &Form| match form {
            Form::Heading => spot.is_own_line(),
            Form::Suffix => spot.is_beside_row,
            Form::Setting | Form::Label => spot.opener != Some('(') && line.contains([':', '=', '<']),
            _ => true,
        };
        // `nums = "1 5 2"` names a row, and so does `row 2: 5` below `row 1: 3 4`.
        let names_row = |setting: &str| {
            let (name, value) = split_setting(setting);
            let string = value.trim_matches(['"', '\'']);
            string.contains(ends_word) && words(string).map(is_number).min() == Some(true)
                || ["data", "nums", "row", "values"].contains(&letters(name).as_str())
                    && starts_like_number(value)
                    && spot.is_own_line()
                || self.row_name.as_ref().is_some_and(|last| *last == letters(name))
        };
        let forms = [Form::Heading, Form::Suffix, Form::Setting, Form::Label, Form::Maker].into_iter();
        let mut found = forms.filter(may_stand_here).filter_map(|form| Some((form, form.find(line)?)));
        let (form, text) = found.find(|&(form, text)| form != Form::Setting || !names_row(text))?;
        // `Source: the shop` starts with a label, but the line is a title.
        let rest = &line[text.len()..];
        let leads_to_row =
            || form == Form::Label && words(rest).take(2).all(is_number) || forms::is_code(line);
        (!spot.is_own_line() || form == Form::Heading || rest.chars().all(is_gap) || leads_to_row())
            .then_some((form, text))
    }

    fn skip_setting(&mut self, text: &str, place: Place, spot: Spot, reading: &mut Reading) -> Result<()> {
        let (name, value) = split_setting(text);
        let could_be_row = reading.has_many_rows && spot.is_own_line() && self.row_name.is_some();
        if could_be_row || forms::is_mostly_numbers(name) || spot.is_after_row && name.contains('[') {
            return Err(ambiguous(
                place,
                format!("{} could be a setting, or part of the values", quoted(text)),
            )
            .covering(text)
            .with_hint("remove it, or start its line with #"));
        }
        self.lone_value =
            (spot.is_own_line() && starts_like_number(value)).then(|| (value.into(), place.right_of(name)));
        if !reading.has_many_rows {
            self.skipped.push(place, text);
        } else if spot.opener.is_none() {
            reading.notes.push(skipped_note(place, text, "as a setting"));
        } else if !std::mem::replace(&mut self.has_noted_fields, true) {
            reading.notes.push(skipped_note(place, text, "and every later field that is not a list"));
        }
        Ok(())
    }

    /// Skips a title above the only row, or a sentence below it.
    fn skip_prose(&mut self, spot: Spot, cursor: &mut Cursor, reading: &Reading) -> Result<()> {
        let (line, is_below_row) = (cursor.line(), spot.is_after_row && !reading.has_many_rows);
        let is_prose = spot.is_own_line() && !forms::is_code(line) && forms::is_prose(line);
        if !is_prose || reading.has_many_rows || is_below_row && forms::could_change_row(line) {
            return Err(refusal(cursor, spot.is_beside_row || is_below_row));
        }
        self.skipped.push(cursor.place, line);
        self.lone_value.take_if(|_| line.contains(char::is_numeric));
        self.skip_line(cursor)
    }

    /// Skips a line if it is part of an example's answer.
    pub fn skip_answer(&mut self, cursor: &mut Cursor, reading: &mut Reading) -> Result<bool> {
        let Some(answer) = self.answer.take() else { return Ok(false) };
        let (line, place) = (cursor.line(), cursor.place);
        let is_values = starts_like_number(line) && words(line).all(is_number);
        let name = Form::Label.find(line).filter(|name| words(name).count() <= 3);
        let unnamed = &line[name.map_or(0, str::len)..];
        let is_row = is_values
            || forms::has_labelled_values(line) && name.is_some()
            || unnamed.starts_with(is_opener) && forms::is_code(unnamed)
            || Form::Maker.find(unnamed).is_some_and(|maker| !maker.ends_with(' '));
        let is_expected = answer == Answer::Expected || is_values && answer == Answer::Values(place.line - 1);
        if forms::starts_example_part(line) || is_row && !is_expected {
            return Ok(false);
        } else if is_values && reading.has_many_rows {
            reading.notes.push(skipped_note(place, line, "as an example's answer"));
        }
        self.answer = Some(if is_values { Answer::Values(place.line) } else { Answer::Words });
        self.skip_line(cursor).map(|()| true)
    }

    /// A line that is too long to have been looked at whole counts as too much.
    fn skip_line(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (len, place) = (cursor.line().len(), cursor.place);
        cursor.advance(len);
        self.count(if cursor.line().is_empty() { len } else { MAX_TEXT }, place)
    }

    pub fn count(&mut self, len: usize, place: Place) -> Result<()> {
        self.len += len + 1;
        if self.len <= MAX_TEXT {
            return Ok(());
        }
        Err(past_limit(place, "there is too much text here that is not a row")
            .with_hint("keep it under 64 KB, in lines of under 4 KB"))
    }

    /// Ends a text in which no row was found.
    pub fn read_lone_value(&mut self, reading: &mut Reading) -> Result<()> {
        let Some((text, place)) = self.lone_value.take() else {
            return Err(no_values(self.skipped.first.take()));
        };
        let note = Note::new(format!("line {}: read {text} as the row, and skipped the rest", place.line));
        reading.notes.extend(self.skipped.last.is_some().then_some(note));
        let value = number::read(&text, reading.options.commas);
        value.and_then(|value| reading.row.push(value)).map_err(|error| error.at(place).covering(&text))
    }
}

fn split_setting(setting: &str) -> (&str, &str) {
    let joint = setting.find(['=', ':']).or(setting.find("<-").map(|at| at + 1)).map_or(0, |at| at + 1);
    setting.split_at(setting.len() - setting[joint..].trim_start_matches(['=', '*', ' ', '\t']).len())
}

pub(super) fn letters(name: &str) -> String {
    name.matches(char::is_alphabetic).collect()
}

/// Says why the text at the cursor cannot be passed over.
pub(super) fn refusal(cursor: &Cursor, is_after_row: bool) -> Error {
    let (line, place) = (cursor.line().trim_end(), cursor.place);
    let before_list = until(line, is_opener);
    let (text, problem) = if is_after_row {
        (line, "follows the row, and could change it")
    } else if starts_like_number(line) {
        (until(line, ends_word), "stands beside something that is not a number")
    } else if forms::is_code(line) && !before_list.contains(']') {
        (&line[..=before_list.len()], "stands before the values, and could change them")
    } else {
        let word = Some(until(line, ends_word)).filter(|word| !word.is_empty()).unwrap_or(line);
        return number::not_a_number(word, None).at(place).covering(word);
    };
    let error = bad_input(place, format!("{} {problem}", quoted(text)));
    error.covering(text).with_hint("give the values alone, as they are to be played")
}

fn no_values(first_text: Option<(Place, String)>) -> Error {
    let Some((place, text)) = first_text else {
        return Error::new(ErrorKind::Input, "there are no values")
            .with_hint("give a row such as 1 3 2 6, or [] for the empty row");
    };
    let columns = words(&text).enumerate().filter(|(_, word)| is_number(word));
    let columns = columns.map(|(column, _)| Remedy::Column((column + 1).to_string()));
    bad_input(place, format!("there are no values, only text such as {}", quoted(&text)))
        .with_hint("give numbers alone, such as 1 3 2 6")
        .with_remedies(columns, "pick a table's column with --column NUMBER")
}
