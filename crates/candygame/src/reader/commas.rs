//! Watches for commas that may be inside numbers: `1,5; 2,5` and `1,000 2,500`.
//!
//! Values joined by bare commas form a group. One group that could not be a single number, such as
//! `1,2,3`, settles that commas are separators.

use super::ambiguous;
use super::gap::Joint;
use super::number::{has_decimal_comma, has_thousands};
use super::text::{ends_word, until};
use crate::error::{Error, Place, Result, quoted};
use crate::remedy::{Commas, Remedy};

#[derive(Default)]
pub(super) struct Doubt {
    /// The user has said what commas mean.
    is_told: bool,
    pub are_separators: bool,
    /// Whether some value is in no group.
    pub has_lone_value: bool,
    /// The group before the next gap, if it could be one number.
    last: Option<Suspect>,
    /// The first of the groups that are most in doubt.
    worst: Option<Suspect>,
}

struct Suspect {
    text: String,
    place: Place,
    grounds: Grounds,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grounds {
    None,
    /// It could be thousands, which is a doubt only if the row is not all in such groups.
    Shape,
    /// Something other than a comma parts it from a neighbour, or it has a part such as `000`.
    Neighbours,
    /// A quoted cell such as `"1,500"` stays in doubt, whatever the other commas are.
    Quotes,
}

impl Doubt {
    pub fn new(told: Option<Commas>) -> Self {
        Self { is_told: told.is_some(), are_separators: told == Some(Commas::Separate), ..Self::default() }
    }

    /// Looks at the value that `rest` starts with, which `joint` parts from the one before.
    #[inline]
    pub fn watch(&mut self, joint: Joint, rest: &str, place: Place) {
        if !self.is_told && joint != Joint::Comma {
            self.end_group(joint);
            if !self.are_separators || joint == Joint::Quote {
                self.start_group(joint, rest, place);
            }
        }
    }

    fn start_group(&mut self, joint: Joint, rest: &str, place: Place) {
        let group = until(rest, |character| character != ',' && ends_word(character)).trim_end_matches(',');
        if !group.contains(',') {
            self.has_lone_value = true;
        } else if has_thousands(group) || has_decimal_comma(group) {
            self.last = Some(Suspect { text: group.into(), place, grounds: grounds(group, joint) });
        } else {
            self.are_separators = true;
        }
    }

    #[inline]
    fn end_group(&mut self, joint: Joint) {
        if let Some(mut last) = self.last.take() {
            last.grounds = last.grounds.max(grounds(&last.text, joint));
            if self.worst.as_ref().is_none_or(|worst| worst.grounds < last.grounds) {
                self.worst = Some(last);
            }
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.end_group(Joint::Neutral);
        let least = match (self.are_separators, self.has_lone_value) {
            (true, _) => Grounds::Quotes,
            (false, false) => Grounds::Neighbours,
            (false, true) => Grounds::Shape,
        };
        let Some(Suspect { text, place, .. }) = self.worst.as_ref().filter(|worst| worst.grounds >= least)
        else {
            return Ok(());
        };
        let message =
            format!("{} could be one number, or the values {}", quoted(text), text.replace(',', " "));
        Err(with_readings(ambiguous(*place, message).covering(text), text, &[Commas::Separate]))
    }
}

fn grounds(group: &str, joint: Joint) -> Grounds {
    match joint {
        Joint::Quote => Grounds::Quotes,
        Joint::Other => Grounds::Neighbours,
        _ if !has_thousands(group) => Grounds::None,
        _ if joint == Joint::SpacedComma || group.contains(",0") => Grounds::Neighbours,
        _ => Grounds::Shape,
    }
}

/// Whether a whole row of `count` plain values is sure to raise no doubt, though it has bare commas.
pub(super) fn is_beyond_doubt(row: &[u8], count: usize) -> bool {
    /// A number with more groups of three digits does not fit in 64 bits.
    const MOST_GROUPS: usize = 7;
    let has_pair =
        |is_wanted: fn(u8) -> bool| row.windows(2).any(|pair| pair[0] == b',' && is_wanted(pair[1]));
    match memchr::memchr3(b' ', b'\t', b';', row.trim_ascii()) {
        Some(_) => !has_pair(|next| !next.is_ascii_whitespace()),
        None => count > MOST_GROUPS || !has_pair(|next| next == b'0'),
    }
}

/// Offers each way to read `text` as one number, and then the `others`.
pub(super) fn with_readings(error: Error, text: &str, others: &[Commas]) -> Error {
    let own = [(has_thousands(text), Commas::Thousands), (has_decimal_comma(text), Commas::Decimal)];
    let readings =
        own.into_iter().filter_map(|(fits, reading)| fits.then_some(reading)).chain(others.to_vec());
    readings.fold(error, |error, reading| {
        let flag = match reading {
            Commas::Thousands => "use --commas thousands if commas mark thousands",
            Commas::Decimal => "use --decimal-comma if they mark decimals",
            Commas::Separate => "use --commas separate if they part values",
        };
        error.with_remedies([Remedy::Commas(reading)], flag)
    })
}
