//! Decides from the shape of the first lines whether the first number is a count or a value.

use super::prose;
use crate::error::{Result, quoted};
use crate::place::Place;
use crate::reader::number::{self, starts_like_number};
use crate::reader::text::{Cursor, is_gap, is_line_end, is_opener};
use crate::reader::{Options, ambiguous, bad_input};
use crate::remedy::{Note, Remedy};

const AS_VALUE: Remedy = Remedy::CountLine(false);
const LINES_LOOKED_AT: usize = 1000;

pub struct CountLine {
    /// The first number, if it is a count or could be one.
    count: Option<(usize, Place)>,
    /// It was taken as a count, and so is not in the row.
    pub is_taken: bool,
    /// Some line of bare values has several.
    pub has_shared_line: bool,
}

impl CountLine {
    /// Looks at the first number, `text`. `has_lines` says that the row is bare and may have several.
    pub fn new(text: &str, cursor: &Cursor, has_lines: bool, options: &Options) -> Result<Self> {
        let lines = cursor.rest.split(is_line_end).take(if has_lines { LINES_LOOKED_AT } else { 0 });
        let mut are_shared = (lines.map(|line| line.trim_start_matches(is_gap)))
            .filter(|line| !line.is_empty() && prose::comment(line, true).is_none())
            .take_while(|line| starts_like_number(line) || line.starts_with(is_opener))
            .map(|line| &line[number::word(line, options.commas).len()..])
            .map(|rest| rest.starts_with(is_opener) || starts_like_number(rest.trim_start_matches(is_gap)));
        let (is_alone, later) =
            (are_shared.next() == Some(false), are_shared.position(|is_shared| is_shared));
        let could_be_count = options.count_line.unwrap_or(is_alone);
        let count = text.parse().ok().filter(|_| could_be_count).map(|count| (count, cursor.place));
        if count.is_none() && options.count_line == Some(true) {
            let error = bad_input(cursor.place, format!("{} is not a count", quoted(text)), "");
            return Err(error.covering(text).with_remedies([AS_VALUE], "try --count-line no"));
        }
        // A column of values that has outgrown its first one has no count.
        let has_shape = |(count, _): (usize, _)| later.is_some_and(|lines_before| lines_before <= count);
        let is_taken = count.is_some_and(|count| options.count_line.unwrap_or(has_shape(count)));
        Ok(Self { count, is_taken, has_shared_line: has_lines && (!is_alone || later.is_some()) })
    }

    /// Checks the count against the `length` of the row.
    pub fn finish(&self, length: usize, options: &Options, notes: &mut Vec<Note>) -> Result<()> {
        let Some((count, place)) = self.count else { return Ok(()) };
        let rest = length - usize::from(!self.is_taken);
        let follow = if rest == 1 { "1 value follows".into() } else { format!("{rest} values follow") };
        let (is_told, hint) = (options.count_line.is_some(), "check that the whole row was copied");
        let error = match (self.is_taken, rest == count) {
            (true, true) => {
                let note = Note::new(format!("line {}: read {count} as a count of the values", place.line));
                let note = note.with_remedy(AS_VALUE, "use --count-line no if it is one of them");
                notes.extend((!is_told).then_some(note));
                return Ok(());
            }
            (true, false) if is_told => bad_input(place, format!("the count is {count}, but {follow}"), hint),
            (true, false) => ambiguous(place, format!("{count} looks like a count, but {follow}"), hint),
            (false, true) if count > 0 => {
                ambiguous(place, format!("{count} could be a value, or a count, since {follow}"), "")
                    .with_remedies([Remedy::CountLine(true)], "use --count-line yes if it is a count")
            }
            (false, _) => return Ok(()),
        };
        Err(error.with_remedies([AS_VALUE], "use --count-line no if it is a value"))
    }
}
