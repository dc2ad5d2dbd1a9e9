//! Decides from the shape of the lines whether the first number is a count or a value.

use super::number::Decimal;
use super::plain::Run;
use super::values::Values;
use super::{ambiguous, bad_input};
use crate::error::{Place, Result, quoted};
use crate::remedy::{Note, Remedy};

const AS_VALUE: Remedy = Remedy::CountLine(false);

pub(super) struct CountLine {
    /// What the user said.
    is_count: Option<bool>,
    /// The first number, kept out of the row while it may be a count.
    held: Option<(usize, Place)>,
    pub numbers: usize,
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

    /// Takes the next number, and returns whether it is held back as a count.
    #[inline]
    pub fn holds(&mut self, text: &str, place: Place, is_on_new_line: bool) -> Result<bool> {
        self.numbers += 1;
        if self.numbers > 1 {
            self.has_several_lines |= is_on_new_line;
            self.has_shared_line |= !is_on_new_line;
        } else if self.is_count != Some(false) {
            self.held = text.parse().ok().map(|count| (count, place));
            if self.held.is_none() && self.is_count == Some(true) {
                return Err(bad_input(place, format!("{} is not a count", quoted(text)))
                    .covering(text)
                    .with_remedies([AS_VALUE], "try --count-line no"));
            }
        }
        Ok(self.is_alone())
    }

    /// Puts the held number in the row once it cannot be a count: the next value shares its line, or
    /// there is one value a line and they have outgrown it.
    #[inline]
    pub fn release_if_value(&mut self, row: &mut Values) -> Result<()> {
        let shares_line = self.numbers == 2 && !self.has_several_lines && self.held.is_some();
        if shares_line && self.is_count.is_none() || self.is_outgrown_by(row.len()) {
            self.release(row)?;
        }
        Ok(())
    }

    fn is_outgrown_by(&self, length: usize) -> bool {
        self.held.is_some_and(|(count, _)| length > count) && self.is_count.is_none() && !self.has_shared_line
    }

    fn release(&mut self, row: &mut Values) -> Result<()> {
        let Some((count, place)) = self.held.take() else { return Ok(()) };
        row.prepend(Decimal { units: count as i64, scale: 0 }).map_err(|error| error.at(place))
    }

    /// Whether taking `run` whole teaches what taking its values one by one would.
    pub fn can_skip(&self, run: &Run, row: &Values) -> bool {
        let could_fail_first = run.summary.scale > 0 && self.is_outgrown_by(row.len() + run.summary.length);
        self.numbers >= 2 && (self.has_shared_line || !run.may_share_lines) && !could_fail_first
    }

    pub fn skip(&mut self, run: &Run, is_on_new_line: bool) {
        self.numbers += run.summary.length;
        self.has_several_lines |= is_on_new_line || run.newlines > 0;
        self.has_shared_line |= !is_on_new_line;
    }

    pub fn finish(&mut self, is_bare: bool, row: &mut Values, notes: &mut Vec<Note>) -> Result<()> {
        let Some((count, place)) = self.held else {
            if self.has_several_lines && self.has_shared_line && is_bare {
                let note = Note::new("read all the lines as one row");
                notes.push(note.with_remedy(Remedy::EachLine, "use --each-line for one row a line"));
            }
            return Ok(());
        };
        let rest = row.len();
        let follow = if rest == 1 { "1 value follows".into() } else { format!("{rest} values follow") };
        let mismatch = match (self.is_count, self.has_shared_line) {
            (Some(_), _) if rest == count => return Ok(()),
            (Some(_), _) => bad_input(place, format!("the count is {count}, but {follow}")),
            (None, true) if rest == count => {
                let note = Note::new(format!("line {}: read {count} as a count of the values", place.line));
                notes.push(note.with_remedy(AS_VALUE, "use --count-line no if it is one of them"));
                return Ok(());
            }
            (None, true) => ambiguous(place, format!("{count} looks like a count, but {follow}")),
            (None, false) if rest == count && count > 0 => {
                let flags = "say which with --count-line yes (a count) or --count-line no (a value)";
                return Err(ambiguous(
                    place,
                    format!("{count} could be a value, or a count, since {follow}"),
                )
                .with_remedies([Remedy::CountLine(true), AS_VALUE], flags));
            }
            (None, false) => return self.release(row),
        };
        Err(mismatch
            .with_hint("check that the whole row was copied")
            .with_remedies([AS_VALUE], "use --count-line no if it is a value"))
    }
}
