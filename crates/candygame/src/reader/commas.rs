//! Watches for commas that may be inside numbers: `1,5; 2,5` and `1,000 2,500`.
//!
//! Values joined by bare commas form a group. One group that could not be a single number, such as
//! `1,2,3`, settles that commas are separators.

use super::ambiguous;
use super::gap::Joint;
use super::plain::Facts;
use super::token::is_digits;
use crate::error::{Place, Result, quoted};

/// A number with more groups of three digits does not fit in 64 bits.
const MOST_PARTS: usize = 7;

#[derive(Default)]
pub(super) struct Commas {
    are_separators: bool,
    group: String,
    group_place: Option<Place>,
    parts: usize,
    is_group_quoted: bool,
    /// A quoted cell such as `"1,500"` stays in doubt, whatever the other commas are.
    has_quoted_suspect: bool,
    /// The first group that could be one number.
    suspect: Option<(String, Place)>,
    has_non_thousands: bool,
    /// Whether a group has a part such as `000`, which nobody writes as a value.
    has_padded_part: bool,
    has_spaced_comma: bool,
    has_other_separator: bool,
}

impl Commas {
    #[inline]
    pub fn push(&mut self, joint: Option<Joint>, token: &str, place: Place) {
        let is_at_quote = joint == Some(Joint::Quote);
        if self.are_separators && !is_at_quote {
            return;
        }
        if joint == Some(Joint::Comma) {
            self.group.push(',');
            self.are_separators = self.parts == MOST_PARTS;
        } else {
            self.has_other_separator |= joint == Some(Joint::Other) || is_at_quote;
            self.has_spaced_comma |=
                joint == Some(Joint::SpacedComma) || joint == Some(Joint::Wrap) && self.parts == 1;
            self.is_group_quoted |= is_at_quote;
            self.end_group();
            self.are_separators &= !is_at_quote;
            (self.group_place, self.is_group_quoted) = (Some(place), is_at_quote);
        }
        self.group.push_str(token);
        self.parts += 1;
    }

    #[inline]
    fn end_group(&mut self) {
        if self.parts > 1 && !self.are_separators {
            let is_thousands = is_thousands(&self.group);
            self.are_separators |= !is_thousands && !is_decimal(&self.group);
            self.has_non_thousands |= !is_thousands;
            self.has_padded_part |= is_thousands && self.group.contains(",0");
            if !self.are_separators
                && (self.suspect.is_none() || self.is_group_quoted && !self.has_quoted_suspect)
            {
                self.has_quoted_suspect = self.is_group_quoted;
                self.suspect = self.group_place.map(|place| (self.group.clone(), place));
            }
        }
        self.group.clear();
        self.parts = 0;
    }

    /// Whether [`Self::skip`] can learn all that matters from these facts.
    pub fn can_skip(&self, run: &Facts) -> bool {
        self.are_separators || run.commas == 0 || self.has_spaced_comma && !run.has_bare_comma
    }

    pub fn skip(&mut self, run: &Facts, last_token: &str, last_place: Place) {
        self.has_other_separator |= run.commas < run.count;
        self.push(None, last_token, last_place);
    }

    pub fn finish(mut self) -> Result<()> {
        self.end_group();
        let Some((group, place)) = self.suspect.filter(|_| self.has_quoted_suspect || !self.are_separators)
        else {
            return Ok(());
        };
        let shown = quoted(&group);
        let apart = group.replace(',', " ");
        if !self.has_non_thousands
            && (self.has_padded_part || self.has_other_separator || self.has_spaced_comma)
        {
            let message =
                format!("{shown} could be the one value {}, or the values {apart}", group.replace(',', ""));
            let decimal = if is_decimal(&group) { "; for decimal commas, use --decimal-comma" } else { "" };
            return Err(ambiguous(place, message)
                .with_hint(format!("remove the commas, or put a space after each{decimal}")));
        }
        if self.has_other_separator {
            return Err(ambiguous(place, format!("{shown} could be one number with a decimal comma, or the values {apart}"))
                .with_hint("use --decimal-comma for the first, or put a space after each comma; for one row a line, use --each-line"));
        }
        Ok(())
    }
}

/// `1,234,567` or `-1,234.5`.
fn is_thousands(group: &str) -> bool {
    let (whole, fraction) = group.split_once('.').unwrap_or((group, "0"));
    let mut parts = whole.trim_start_matches(['+', '-']).split(',');
    let first = parts.next().unwrap_or("");
    is_digits(fraction)
        && is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && parts.all(|part| part.len() == 3 && is_digits(part))
}

/// `1,5`, `1,5e3` or `1.234,5`.
fn is_decimal(group: &str) -> bool {
    let Some((whole, fraction)) = group.split_once(',') else { return false };
    let digits = fraction.split(['e', 'E']).next().unwrap_or("");
    is_digits(digits) && !fraction.contains(',') && whole.split('.').skip(1).all(|part| part.len() == 3)
}
