//! Reads values between separators, bare or in brackets.

use super::chars::{is_closer, is_gap, is_opener};
use super::commas::Commas;
use super::count_line::CountLine;
use super::gap::Gap;
use super::plain::Run;
use super::tail::Tail;
use super::token::{self, MAX_TOKEN};
use super::values::Values;
use super::{Options, bad_input, code, several_rows};
use crate::error::{Place, Result};

pub(super) struct List {
    point: char,
    /// The bracket that opened the list. Until it has come, a bracketed list expects it.
    opener: Option<(char, Place)>,
    expects_opener: bool,
    /// Brackets opened before the list, as in `array([`.
    outer_brackets: usize,
    is_rust: bool,
    /// Inside a call such as `np.int64(1)`.
    is_in_wrapper: bool,
    token: String,
    token_place: Place,
    gap: Gap,
    commas: Commas,
    count_line: CountLine,
    tail: Option<Tail>,
}

impl List {
    pub fn bare(options: &Options) -> Self {
        Self {
            point: options.point(),
            opener: None,
            expects_opener: false,
            outer_brackets: 0,
            is_rust: false,
            is_in_wrapper: false,
            token: String::with_capacity(32),
            token_place: Place::START,
            gap: Gap::before_first_value(),
            commas: Commas::default(),
            count_line: CountLine::new(options.count_line.or(options.column.as_ref().map(|_| false))),
            tail: None,
        }
    }

    /// A list whose next character is its bracket, and which has `prefix` before it on its line.
    pub fn bracketed(options: &Options, prefix: &str) -> Self {
        Self {
            expects_opener: true,
            outer_brackets: if options.is_one_line { 0 } else { code::open_brackets(prefix) },
            is_rust: code::is_rust(prefix),
            count_line: CountLine::new(options.count_line.or(Some(false))),
            ..Self::bare(options)
        }
    }

    #[inline]
    pub fn push(&mut self, character: char, place: Place, values: &mut Values) -> Result<()> {
        if let Some(tail) = &mut self.tail {
            return tail.push(character);
        }
        let is_punctuation = !character.is_ascii_digit()
            && (is_gap(character) || is_opener(character) || is_closer(character));
        if !is_punctuation || character == self.point && self.could_take_point() {
            if self.token.is_empty() {
                self.token_place = place;
            } else if self.token.len() >= MAX_TOKEN {
                return Err(token::too_long(&self.token, self.token_place));
            }
            self.token.push(character);
            return Ok(());
        }
        if character == '('
            && self.opener.is_some()
            && !self.is_in_wrapper
            && code::is_number_wrapper(&self.token)
        {
            self.token.clear();
            self.is_in_wrapper = true;
            return Ok(());
        }
        self.end_token(values)?;
        match character {
            _ if self.tail.is_some() => self.push(character, place, values),
            _ if is_opener(character) => self.open(character, place),
            _ if is_closer(character) => self.close(character, place),
            ',' if self.is_in_wrapper => {
                Err(bad_input(place, "this call holds more than one number").with_hint("write plain numbers"))
            }
            ';' if self.is_rust => {
                Err(bad_input(place, "\";\" repeats a value here").with_hint("write the values out"))
            }
            _ => self.gap.push(character, place),
        }
    }

    /// Takes the digits and points that `text` starts with, right after a digit, and returns how many.
    /// None of them can end the token, so they skip the checks of [`Self::push`].
    #[inline]
    pub fn extend_number(&mut self, text: &[u8]) -> usize {
        let before = self.token.len();
        let room = if self.tail.is_some() { 0 } else { MAX_TOKEN.saturating_sub(before) };
        for &byte in text.iter().take(room).take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
            self.token.push(char::from(byte));
        }
        self.token.len() - before
    }

    /// Whether a decimal comma here would be part of a number, as in `1,5` or `,5`.
    fn could_take_point(&self) -> bool {
        !self.token.is_empty() || self.gap.ends_in_space()
    }

    fn open(&mut self, bracket: char, place: Place) -> Result<()> {
        let follows_count_line =
            self.opener.is_none() && self.gap.has_newline() && self.count_line.take_as_count();
        if !std::mem::take(&mut self.expects_opener) && !follows_count_line {
            return Err(match self.opener.is_some() || self.gap.has_newline() {
                true => several_rows(place),
                false => {
                    bad_input(place, format!("\"{bracket}\" stands among the values")).with_hint("remove it")
                }
            });
        }
        self.opener = Some((bracket, place));
        self.gap = Gap::before_first_value();
        Ok(())
    }

    fn close(&mut self, bracket: char, place: Place) -> Result<()> {
        match (self.opener, bracket) {
            (_, ')') if self.is_in_wrapper => self.is_in_wrapper = false,
            (Some(('[', _)), ']') | (Some(('(', _)), ')') | (Some(('{', _)), '}') if !self.is_in_wrapper => {
                self.gap.check_for_empty_cell(true)?;
                self.tail = Some(Tail::new(String::new(), place.after(bracket), self.outer_brackets));
            }
            _ => {
                return Err(bad_input(place, format!("\"{bracket}\" matches no opening bracket"))
                    .with_hint("check that the whole row was copied"));
            }
        }
        Ok(())
    }

    #[inline]
    fn end_token(&mut self, values: &mut Values) -> Result<()> {
        if self.token.is_empty() {
            return Ok(());
        }
        // With decimal commas, the last comma of `1,5, 2,5` is a separator.
        let mut text = self.token.trim_end_matches(',');
        let (place, trailing_commas) = (self.token_place, self.token.len() - text.len());
        let mut comma_place = place.after_text(&text[..text.len() * trailing_commas.min(1)]);
        if self.opener.is_some() {
            text = text
                .strip_suffix("LL")
                .or(text.strip_suffix('L'))
                .filter(|digits| token::is_number(digits))
                .unwrap_or(text);
        }
        if !text.is_empty() {
            let value = match token::parse(text, self.point) {
                Ok(value) => value,
                Err(_) if self.opener.is_none() && code::starts_output(text) && !self.gap.is_first() => {
                    self.tail = Some(Tail::new(std::mem::take(&mut self.token), place, 0));
                    return Ok(());
                }
                Err(problem) => return Err(problem.error(text, self.point, place)),
            };
            self.gap.check_for_empty_cell(self.opener.is_some())?;
            self.gap.check_for_split_number(text, place, &mut values.notes)?;
            // The line break after a count line says nothing about what commas mean.
            let joint =
                if self.count_line.is_alone() && self.gap.has_newline() { None } else { self.gap.joint() };
            self.commas.push(joint, text, place);
            self.count_line.push(value, text, place, &self.gap, values)?;
            self.gap = Gap::default();
        }
        for _ in 0..trailing_commas {
            self.gap.push(',', comma_place)?;
            comma_place = comma_place.after(',');
        }
        self.token.clear();
        Ok(())
    }

    /// Whether `run`, which comes next, can be taken whole. `text` is the run and the byte after it.
    pub fn can_skip(&mut self, text: &[u8], run: &Run, values: &mut Values) -> Result<bool> {
        let touches_comma = run.facts.commas > 0 || text.ends_with(b",");
        if self.tail.is_some() || self.is_in_wrapper || self.point == ',' && touches_comma {
            return Ok(false);
        }
        self.end_token(values)?;
        Ok(self.tail.is_none()
            && self.gap.is_empty()
            && self.commas.can_skip(&run.facts)
            && self.count_line.can_skip(&run.facts, values)
            && values.has_room_for(run))
    }

    /// Takes a run whole. It is `text`, and it ends at `end`.
    pub fn skip(&mut self, text: &[u8], run: Run, end: Place, values: &mut Values) -> Result<()> {
        let last_token =
            text.rsplit(|&byte| byte != b'-' && !byte.is_ascii_digit()).next().unwrap_or_default();
        let last_place = Place { column: end.column - last_token.len() as u64, ..end };
        self.commas.skip(&run.facts, &String::from_utf8_lossy(last_token), last_place);
        self.count_line.push_run(run, values)
    }

    pub fn finish(mut self, end: Place, values: &mut Values) -> Result<()> {
        self.end_token(values)?;
        match (self.tail, self.opener) {
            (Some(tail), _) => tail.finish(&mut values.notes)?,
            (None, Some((bracket, place))) => {
                return Err(bad_input(place, format!("this \"{bracket}\" is never closed"))
                    .with_hint("check that the whole row was copied"));
            }
            (None, None) => self.gap.push('\n', end)?,
        }
        self.commas.finish()?;
        self.count_line.finish(self.opener.is_some(), values)
    }
}
