//! Watches for commas that may be inside numbers: `1,5; 2,5` and `1,000 2,500`.
//!
//! Values joined by bare commas form a group. One group that could not be a single number, such as
//! `1,2,3`, settles that commas are separators.

use crate::error::{Error, Result, quoted};
use crate::place::Place;
use crate::reader::ambiguous;
use crate::reader::number::{self, is_digits, starts_like_number};
use crate::remedy::{Commas, Remedy};

/// What parts two groups. Each says more strongly than the last that a group is one number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    #[default]
    Comma,
    /// A line that wraps after a comma, or an end of the row.
    Neutral,
    SpacedComma,
    /// A separator that shows that commas need not be the separators.
    Other,
    /// One with a quote, so the groups are in different cells.
    Quote,
}

#[derive(Default)]
pub struct Doubt {
    pub are_separators: bool,
    has_lone_value: bool,
    /// The group before the next gap, if it could be one number.
    last: Option<Suspect>,
    /// The first of the groups that are most in doubt.
    worst: Option<Suspect>,
}

struct Suspect {
    text: String,
    place: Place,
    /// The stronger of the joints beside it.
    joint: Joint,
}

impl Suspect {
    /// `1,5` is in doubt only beside another separator, `1,500` beside a spaced comma too, and `1,000` always.
    fn grounds(&self) -> Joint {
        match has_thousands(&self.text) {
            true if self.joint == Joint::SpacedComma || self.text.contains(",0") => {
                self.joint.max(Joint::Other)
            }
            false if self.joint < Joint::Other => Joint::Comma,
            _ => self.joint,
        }
    }
}

impl Doubt {
    /// Looks at the value that `rest` starts with, which `joint` parts from the one before.
    #[inline]
    pub fn watch(&mut self, joint: Joint, rest: &str, place: Place) {
        if let Some(mut last) = self.last.take_if(|_| joint != Joint::Comma) {
            last.joint = last.joint.max(joint);
            self.worst = self.worst.take().filter(|worst| worst.grounds() >= last.grounds()).or(Some(last));
        }
        if joint == Joint::Quote || joint != Joint::Comma && !self.are_separators {
            match number::word(rest, Some(Commas::Decimal)) {
                group if !group.contains(',') => self.has_lone_value = true,
                group if !has_thousands(group) && !has_decimal_comma(group) => self.are_separators = true,
                group => self.last = Some(Suspect { text: group.into(), place, joint }),
            }
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        let least = match (self.are_separators, self.has_lone_value) {
            (true, _) => Joint::Quote,
            (false, false) => Joint::Other,
            (false, true) => Joint::Neutral,
        };
        self.watch(Joint::Neutral, "", Place::START);
        let Some(Suspect { text, place, .. }) = self.worst.take_if(|it| it.grounds() >= least) else {
            return Ok(());
        };
        let message =
            format!("{} could be one number, or the values {}", quoted(&text), text.replace(',', " "));
        Err(with_readings(ambiguous(place, message, "").covering(&text), &text)
            .with_remedies([Remedy::Commas(Commas::Separate)], "use --commas separate if they part values"))
    }
}

/// Whether a whole row of `count` plain values is sure to raise no doubt, though it has bare commas.
pub fn is_beyond_doubt(row: &[u8], count: usize) -> bool {
    let mut after_commas = row.windows(2).filter(|pair| pair[0] == b',').map(|pair| pair[1]);
    match memchr::memchr3(b' ', b'\t', b';', row.trim_ascii()) {
        Some(_) => after_commas.all(|next| next.is_ascii_whitespace()),
        None => count > MOST_GROUPS || after_commas.all(|next| next != b'0'),
    }
}

/// A number with more groups of three digits does not fit in 64 bits.
const MOST_GROUPS: usize = 7;

/// `1,234,567`, `-1,234.5` or, as India writes it, `12,34,567`.
pub fn has_thousands(text: &str) -> bool {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let groups: Vec<&str> = whole.trim_start_matches(['+', '-']).splitn(MOST_GROUPS, ',').collect();
    let [first, middle @ .., last] = &groups[..] else { return false };
    let all_have = |len: usize| first.len() <= len && middle.iter().all(|group| group.len() == len);
    let are_digits = groups.iter().chain([&fraction]).all(|group| is_digits(group));
    are_digits && !first.starts_with('0') && last.len() == 3 && (all_have(3) || all_have(2))
}

/// `1,5`, `1,5e3` or `1.234,5`.
fn has_decimal_comma(text: &str) -> bool {
    let Some((whole, fraction)) = text.split_once(',').filter(|it| !it.1.contains(',')) else { return false };
    let is_grouped = whole.split('.').skip(1).all(|group| group.len() == 3);
    starts_like_number(whole) && is_grouped && fraction.split(['e', 'E']).next().is_some_and(is_digits)
}

/// Offers each way to read `text` as one number.
pub fn with_readings(error: Error, text: &str) -> Error {
    let thousands = has_thousands(text).then_some(Remedy::Commas(Commas::Thousands));
    let decimal = has_decimal_comma(text).then_some(Remedy::Commas(Commas::Decimal));
    (error.with_remedies(thousands, "use --commas thousands if commas mark thousands"))
        .with_remedies(decimal, "use --decimal-comma if they mark decimals")
}
