//! Reads the values of one row, bare or in brackets.

use super::commas::Doubt;
use super::count_line::CountLine;
use super::gap::{Gap, Joint};
use super::grammar::Reading;
use super::plain::Run;
use super::surroundings::{Bracket, close};
use super::text::{Cursor, ends_word, is_blank, is_closer, is_gap, is_opener, until};
use super::{Options, bad_input, forms, number};
use crate::error::{Error, Place, Result};

/// How many values are read one by one before the shortcut is tried. Each failure doubles it.
const PATIENCE: usize = 16;

pub(super) struct List {
    pub line: u64,
    /// The bracket that is open. Bare values have none.
    pub bracket: Option<Bracket>,
    pub ending: Ending,
    /// In Rust, `[0; 5]` is five zeros, so a semicolon must not pass for a separator.
    is_rust: bool,
    commas: Doubt,
    count_line: CountLine,
    patience: usize,
    next_try: usize,
}

/// What ends a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Bracket,
    Line,
    /// The end of a line that does not end in a comma.
    Statement,
    Input,
}

impl List {
    pub fn new(
        line: u64,
        bracket: Option<Bracket>,
        ending: Ending,
        is_rust: bool,
        options: &Options,
    ) -> Self {
        let count_line = CountLine::new(options.count_line.or((ending != Ending::Input).then_some(false)));
        let (commas, patience) = (Doubt::new(options.commas), PATIENCE);
        Self { line, bracket, ending, is_rust, commas, count_line, patience, next_try: patience }
    }

    /// Reads to the end of the row or of the block, and returns whether the row has ended.
    pub fn read(&mut self, cursor: &mut Cursor, reading: &mut Reading) -> Result<bool> {
        while let Some(character) = cursor.peek() {
            let (place, gap) = (cursor.place, &mut reading.gap);
            let is_decimal_comma =
                || reading.options.point() == b',' && (is_blank(gap.last) || gap.last == ';');
            match character {
                '0'..='9' if self.count_line.numbers >= self.next_try => {
                    self.try_shortcut(cursor, reading)?
                }
                '0'..='9' => self.read_value(cursor, reading)?,
                '\n' | '\r' if self.ending == Ending::Line => return Ok(true),
                '\n' | '\r' if self.ending == Ending::Statement && !gap.has_delimiter_on_line => {
                    return Ok(true);
                }
                ';' if self.is_rust => return Err(stray(';', place, "repeats a value here")),
                ',' if is_decimal_comma() && number::starts_like_number(&cursor.rest[1..]) => {
                    self.read_value(cursor, reading)?;
                }
                '`' if gap.has_newline && forms::is_fence(cursor.line()) => cursor.skip_line(),
                _ if is_gap(character) => gap.push(cursor.take(), place),
                // Bare values leave a closing bracket to their surroundings.
                _ if is_closer(character) => {
                    self.bracket.map_or(Ok(()), |open| close(Some(open), cursor))?;
                    self.bracket = None;
                    return Ok(true);
                }
                _ if is_opener(character) && (self.ending != Ending::Input || !gap.has_newline) => {
                    let unclosed = self.bracket.filter(|_| gap.has_newline).map(Bracket::never_closed);
                    return Err(
                        unclosed.unwrap_or_else(|| stray(character, place, "stands among the values"))
                    );
                }
                // On a new line, a list either follows its count, or is another row.
                _ if is_opener(character) && !self.count_line.take_as_count() => return Ok(true),
                _ if is_opener(character) => {
                    (self.bracket, self.ending) = (Some(Bracket::new(cursor.take(), place)), Ending::Bracket);
                    *gap = Gap::default();
                    gap.has_newline = true;
                }
                _ if number::starts_like_number(cursor.rest) => self.read_value(cursor, reading)?,
                _ if self.bracket.is_none() && forms::starts_example_part(cursor.line()) => return Ok(true),
                _ if forms::skip_comment(cursor, gap.has_newline).is_some() => {}
                _ => self.read_value(cursor, reading)?,
            }
        }
        Ok(false)
    }

    fn read_value(&mut self, cursor: &mut Cursor, reading: &mut Reading) -> Result<()> {
        let Reading { options, gap, row, notes, .. } = reading;
        let (rest, place) = (cursor.rest, cursor.place);
        let word = match options.has_commas_in_numbers() {
            true => until(rest, |character| character != ',' && ends_word(character)).trim_end_matches(','),
            false => until(rest, ends_word),
        };
        let (word, text) = match rest.as_bytes().get(word.len()) {
            Some(b'(') => forms::wrapped_number(rest).unwrap_or((word, word)),
            _ if self.bracket.is_some() => (word, forms::without_long_suffix(word)),
            _ => (word, word),
        };
        let value = number::read(text, options.commas).map_err(|error| error.at(place).covering(word))?;
        gap.check_for_empty_cell(self.bracket.is_some() || gap.has_delimiter_on_line)?;
        if !gap.is_plain() {
            gap.check_for_split_number(text, place, notes)?;
        }
        // A count and the line break after it say nothing about what commas mean.
        let follows_count = self.count_line.is_alone() && gap.has_newline;
        self.commas.has_lone_value &= !follows_count;
        self.commas.watch(if follows_count { Joint::Neutral } else { gap.joint() }, rest, place);
        if !self.count_line.holds(text, place, gap.has_newline)? {
            // A held number may turn out to be a value by this one's place, or by its being one too many.
            self.count_line.release_if_value(row)?;
            row.push(value).map_err(|error| error.at(place).covering(word))?;
            self.count_line.release_if_value(row)?;
        }
        cursor.advance(word.len());
        *gap = Gap::after_value();
        Ok(())
    }

    fn try_shortcut(&mut self, cursor: &mut Cursor, reading: &mut Reading) -> Result<()> {
        let mut plain = std::mem::take(&mut reading.plain);
        let run = plain.run(cursor.rest.as_bytes(), self.stops_at_line_end(), &reading.options)?;
        match run.filter(|run| self.can_take(run, &cursor.rest.as_bytes()[..run.len], reading)) {
            Some(run) => {
                (cursor.rest, cursor.place) = (&cursor.rest[run.len..], run.place_after(cursor.place));
                self.take(run, &plain.values, reading)?;
            }
            None => self.patience *= 2,
        }
        self.next_try = self.count_line.numbers + self.patience;
        reading.plain = plain;
        Ok(())
    }

    fn stops_at_line_end(&self) -> bool {
        matches!(self.ending, Ending::Line | Ending::Statement)
    }

    /// Whether taking `run`, which is `text`, gives what reading it value by value would.
    pub fn can_take(&self, run: &Run, text: &[u8], Reading { gap, row, .. }: &Reading) -> bool {
        gap.is_plain()
            && (!self.is_rust || !text.contains(&b';'))
            && gap.check_for_empty_cell(true).is_ok()
            && (self.commas.are_separators && gap.joint() != Joint::Quote
                || !run.may_have_bare_commas && gap.joint() != Joint::Comma)
            && (run.newlines == 0 || !self.stops_at_line_end())
            && self.count_line.can_skip(run, row)
            && row.has_room_for(run.summary)
    }

    pub fn take(&mut self, run: Run, values: &[i64], reading: &mut Reading) -> Result<()> {
        let gap = std::mem::replace(&mut reading.gap, Gap::after_value());
        self.commas.watch(gap.joint(), "", Place::START);
        self.count_line.skip(&run, gap.has_newline);
        self.patience = PATIENCE;
        reading.row.extend(&values[..run.summary.length], run.summary, run.piece)?;
        self.count_line.release_if_value(&mut reading.row)
    }

    pub fn finish(&mut self, Reading { gap, row, notes, .. }: &mut Reading) -> Result<()> {
        if let Some(open) = self.bracket {
            return Err(open.never_closed());
        }
        std::mem::take(gap).check_for_empty_cell(self.ending == Ending::Bracket)?;
        self.commas.finish()?;
        self.count_line.finish(self.ending == Ending::Input, row, notes)
    }
}

fn stray(character: char, place: Place, problem: &str) -> Error {
    let error = bad_input(place, format!("\"{character}\" {problem}")).covering(&character.to_string());
    error.with_hint("write the row as one list, with every value in it")
}
