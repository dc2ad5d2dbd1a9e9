//! Follows the lines and brackets around rows, and says where each row starts.

use super::forms::{self, Form};
use super::gap::Gap;
use super::grammar::Reading;
use super::list::{Ending, List};
use super::number::starts_like_number;
use super::remarks::{Remarks, Spot, letters, refusal};
use super::text::{Cursor, is_closer, is_gap, is_opener};
use super::{ambiguous, bad_input, past_limit};
use crate::error::{Error, Place, Result};
use crate::remedy::Remedy;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Bracket {
    opener: char,
    pub place: Place,
    /// Nothing has come inside it yet, so it may be the start of a row.
    is_fresh: bool,
    has_row: bool,
}

impl Bracket {
    pub fn new(opener: char, place: Place) -> Self {
        Self { opener, place, is_fresh: true, has_row: false }
    }

    pub fn never_closed(self) -> Error {
        bad_input(self.place, format!("this \"{}\" is never closed", self.opener))
            .covering("[")
            .with_hint("check that the whole row was copied, with its closing bracket")
    }
}

/// Passes over the closing bracket at the cursor, which must match `open`.
pub(super) fn close(open: Option<Bracket>, cursor: &mut Cursor) -> Result<()> {
    let closer = &cursor.rest[..1];
    if matches!(
        (open.map(|open| open.opener), closer),
        (Some('['), "]") | (Some('('), ")") | (Some('{'), "}")
    ) {
        cursor.advance(1);
        return Ok(());
    }
    let error = bad_input(cursor.place, format!("\"{closer}\" matches no opening bracket"));
    Err(error.covering(closer).with_hint("check that the whole row was copied"))
}

#[expect(clippy::large_enum_variant, reason = "a box would cost an allocation for each row")]
pub(super) enum Step {
    Passed,
    /// Nothing more can change the last row.
    Boundary,
    Row(List),
}

#[derive(Default)]
struct Line {
    is_started: bool,
    has_row: bool,
    label: Option<String>,
    is_rust: bool,
}

#[derive(Default)]
pub(super) struct Surroundings {
    pub open: Vec<Bracket>,
    line: Line,
    has_row: bool,
    remarks: Remarks,
}

impl Surroundings {
    /// Reads the next thing, which starts with `character`.
    pub fn step(&mut self, character: char, cursor: &mut Cursor, reading: &mut Reading) -> Result<Step> {
        let (place, last) = (cursor.place, self.open.last().copied());
        if is_gap(character) && !(character == '`' && forms::is_fence(cursor.line())) {
            reading.gap.push(cursor.take(), place);
            if reading.gap.last != '\n' {
                return Ok(Step::Passed);
            } else if reading.has_many_rows && last.is_none() {
                reading.gap = Gap::default();
            }
            self.line = Line::default();
            return Ok(Step::Boundary);
        }
        let (is_own_line, is_fresh) =
            (!self.line.is_started && last.is_none(), last.is_some_and(|it| it.is_fresh));
        // An object's field may hold `{}`, or a list of words.
        let is_in_field = matches!(self.open[..], [.., Bracket { opener: '{', .. }, _]);
        let is_value = starts_like_number(cursor.rest) || forms::wrapped_number(cursor.rest).is_some();

        let mut step = Step::Passed;
        if is_own_line && self.remarks.skip_answer(cursor, reading)? {
        } else if is_value || is_fresh && is_closer(character) && !(is_in_field && character == '}') {
            return self.start_row(cursor, reading).map(Step::Row);
        } else if is_closer(character) {
            self.check_for_missing_row(reading)?;
            close(last, cursor)?;
            self.open.pop();
        } else if is_opener(character) && !forms::is_bracketed_word(cursor, is_own_line) {
            self.enter_bracket(cursor, reading)?;
            step = Step::Boundary;
        } else if is_in_field && let Some(string) = forms::string_in_list(cursor.line(), reading.gap.last) {
            self.fill();
            cursor.advance(string.len());
            self.remarks.count(string.len(), place)?;
        } else {
            self.read_words(cursor, reading)?;
        }
        reading.gap = Gap::default();
        Ok(step)
    }

    fn read_words(&mut self, cursor: &mut Cursor, reading: &mut Reading) -> Result<()> {
        let last = self.open.last();
        let spot = Spot {
            is_first: !self.line.is_started,
            opener: last.map(|last| last.opener),
            is_beside_row: last.map_or(self.line.has_row, |last| last.has_row),
            is_after_row: self.has_row,
        };
        if let Some((form, text)) =
            self.remarks.read(spot, cursor, reading)?.filter(|it| it.0 != Form::Heading)
        {
            self.fill();
            self.line.is_rust |= text.starts_with("let ") || text == "vec!";
            if form == Form::Label {
                self.line.label = Some(letters(text));
            }
        }
        Ok(())
    }

    fn enter_bracket(&mut self, cursor: &mut Cursor, reading: &Reading) -> Result<()> {
        let place = cursor.place;
        if self.line.has_row && reading.gap.is_empty() {
            return Err(refusal(cursor, true));
        } else if self.open.len() == MAX_DEPTH {
            return Err(past_limit(place, "over 64 brackets are open here").with_hint("remove them"));
        }
        self.fill();
        self.line.has_row = false;
        self.open.push(Bracket::new(cursor.take(), place));
        Ok(())
    }

    /// Among many rows, passing over `{"nums": null}` would put every later answer out of step.
    fn check_for_missing_row(&self, reading: &Reading) -> Result<()> {
        match self.open[..] {
            [.., Bracket { opener: '{', .. }, _] => Ok(()),
            [.., Bracket { has_row: false, place, .. }] if reading.has_many_rows => {
                Err(bad_input(place, "these brackets hold no list of values")
                    .with_hint("add one, or remove them"))
            }
            _ => Ok(()),
        }
    }

    /// Marks the line and the innermost bracket as having something in them.
    fn fill(&mut self) {
        self.line.is_started = true;
        self.open.last_mut().into_iter().for_each(|last| last.is_fresh = false);
    }

    fn start_row(&mut self, cursor: &Cursor, reading: &mut Reading) -> Result<List> {
        let (bracket, label) = (self.open.pop_if(|last| last.is_fresh), self.line.label.take());
        let place = bracket.map_or(cursor.place, |bracket| bracket.place);
        if bracket.is_none() && (self.line.has_row || !self.open.is_empty() && label.is_none()) {
            return Err(refusal(cursor, self.line.has_row));
        } else if self.has_row && !reading.has_many_rows {
            return Err(ambiguous(place, "another row starts here, so this looks like several rows")
                .with_hint("give one row at a time")
                .with_remedies([Remedy::EachLine], "use --each-line to solve each one"));
        }
        let ending = match bracket {
            Some(_) => Ending::Bracket,
            None if reading.has_many_rows => Ending::Line,
            None if label.is_some() => Ending::Statement,
            None => Ending::Input,
        };
        reading.notes.extend(self.remarks.skipped.note(true));
        self.remarks.row_name = label.filter(|_| bracket.is_none());
        Ok(List::new(place.line, bracket, ending, self.line.is_rust && bracket.is_some(), &reading.options))
    }

    pub fn end_row(&mut self) {
        self.fill();
        self.open.iter_mut().for_each(|bracket| bracket.has_row = true);
        (self.has_row, self.line.has_row, self.remarks.len) = (true, true, 0);
    }

    /// Whether plain rows could come next, and whether they could be bare.
    pub fn expects_rows(&self, is_at_list: bool) -> Option<bool> {
        let is_clear =
            self.line.label.is_none() && self.remarks.answer.is_none() && self.open.len() < MAX_DEPTH;
        match self.open.last() {
            None if is_clear && !self.line.is_started => Some(true),
            Some(Bracket { opener: '[', .. }) if is_clear && is_at_list => Some(false),
            _ => None,
        }
    }

    /// Takes note of rows that the shortcut read. It stopped at the start of a line or of a list.
    pub fn skip_rows(&mut self, is_line_start: bool) {
        self.end_row();
        (self.line, self.remarks.row_name) = (Line { is_started: !is_line_start, ..Line::default() }, None);
    }

    /// Gives up on a bad row, and returns whether it had opened a bracket that is not yet a list.
    pub fn abandon_row(&mut self) -> bool {
        let had_bracket = self.open.pop_if(|last| last.is_fresh).is_some();
        self.open.iter_mut().for_each(|bracket| (bracket.is_fresh, bracket.has_row) = (false, true));
        (self.remarks.len, self.line) = (0, Line::default());
        had_bracket
    }

    pub fn finish(&mut self, reading: &mut Reading) -> Result<()> {
        if let Some(open) = self.open.first() {
            return Err(open.never_closed());
        } else if !self.has_row && !reading.has_many_rows {
            return self.remarks.read_lone_value(reading);
        }
        reading.notes.extend(self.remarks.skipped.note(false));
        Ok(())
    }
}
