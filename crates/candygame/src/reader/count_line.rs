//! Decides from the shape of the lines whether the first number is a count or a value.

use super::gap::Gap;
use super::plain::{Facts, Run};
use super::token::Decimal;
use super::values::Values;
use super::{ambiguous, bad_input};
use crate::error::{Place, Result, quoted};

pub(super) struct CountLine {
    /// What the user said.
    is_count: Option<bool>,
    /// The first number, kept out of the row while it may be a count.
    held: Option<(usize, Place)>,
    numbers: usize,
    has_several_lines: bool,
    has_shared_line: bool,
}

impl CountLine {
    pub fn new(is_count: Option<bool>) -> Self {
        Self { is_count, held: None, numbers: 0, has_several_lines: false, has_shared_line: false }
    }

    /// Whether all that has come is one number that may be a count.
    pub fn is_alone(&self) -> bool {
        self.numbers == 1 && self.held.is_some()
    }

    /// Settles that a number that is alone is a count, as it is before a bracketed list.
    pub fn take_as_count(&mut self) -> bool {
        self.has_shared_line |= self.is_alone();
        self.is_alone()
    }

    #[inline]
    pub fn push(
        &mut self,
        value: Decimal,
        text: &str,
        place: Place,
        gap: &Gap,
        values: &mut Values,
    ) -> Result<()> {
        if self.numbers == 0 && self.is_count != Some(false) {
            self.held = text.parse().ok().map(|count| (count, place));
            if self.held.is_none() && self.is_count == Some(true) {
                return Err(bad_input(place, format!("{} is not a count", quoted(text)))
                    .with_hint("try --count-line no"));
            }
        }
        if !gap.is_first() {
            if self.is_alone() && !gap.has_newline() && self.is_count.is_none() {
                self.release(values)?;
            }
            self.has_several_lines |= gap.has_newline();
            self.has_shared_line |= !gap.has_newline();
        }
        self.numbers += 1;
        if !self.is_alone() {
            values.push(value, place)?;
        }
        // With one value a line, a number that the rest have outgrown is no count.
        if self.is_watching() && self.held.is_some_and(|(count, _)| values.len() > count) {
            self.release(values)?;
        }
        Ok(())
    }

    /// Whether it still matters exactly when the values come to outnumber the held number.
    fn is_watching(&self) -> bool {
        self.held.is_some() && self.is_count.is_none() && !self.has_shared_line
    }

    fn release(&mut self, values: &mut Values) -> Result<()> {
        self.held
            .take()
            .map_or(Ok(()), |(count, place)| values.prepend(Decimal { units: count as i64, scale: 0 }, place))
    }

    pub fn can_skip(&self, run: &Facts, values: &Values) -> bool {
        let outgrows =
            self.is_watching() && self.held.is_some_and(|(count, _)| values.len() + run.count > count);
        self.numbers >= 2 && !outgrows
    }

    pub fn push_run(&mut self, run: Run, values: &mut Values) -> Result<()> {
        self.numbers += run.facts.count;
        self.has_several_lines |= run.facts.newlines > 0;
        self.has_shared_line |= run.facts.has_shared_line;
        values.push_run(run)
    }

    pub fn finish(mut self, is_in_brackets: bool, values: &mut Values) -> Result<()> {
        let Some((count, place)) = self.held else {
            if self.has_several_lines && self.has_shared_line && !is_in_brackets {
                values.notes.push("read all the lines as one row; use --each-line for one row a line".into());
            }
            return Ok(());
        };
        let rest = values.len();
        let follow = if rest == 1 { "1 value follows".into() } else { format!("{rest} values follow") };
        let mismatch = format!("the count is {count}, but {follow}");
        match (self.is_count, self.has_shared_line) {
            (Some(_), _) if rest == count => Ok(()),
            (Some(_), _) => Err(bad_input(place, mismatch)
                .with_hint("check that the whole row was copied, or use --count-line no")),
            (None, true) if rest == count => {
                values.notes.push(format!("line {}: read {count} as a count of the values; use --count-line no if it is one of them", place.line));
                Ok(())
            }
            (None, true) => Err(ambiguous(place, format!("{count} looks like a count, but {follow}"))
                .with_hint("check that the whole row was copied, or use --count-line no if it is a value")),
            (None, false) if rest == count && count > 0 => {
                Err(ambiguous(place, format!("{count} could be a value, or a count, since {follow}"))
                    .with_hint("say which with --count-line yes (a count) or --count-line no (a value)"))
            }
            (None, false) => self.release(values),
        }
    }
}
