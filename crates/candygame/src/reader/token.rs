//! Reads one number exactly.

use super::chars::{is_closer, is_gap, is_opener};
use super::{bad_input, past_limit};
use crate::error::{Error, Place, quoted};

pub(super) const MAX_TOKEN: usize = 1_000;
const MAX_EXPONENT: i32 = 400;

/// The number `units / 10^scale`, with the least scale that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decimal {
    pub units: i64,
    pub scale: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    NotANumber,
    TooManyDigits,
    Exponent,
}

/// Reads `-12`, `+1_000`, `2.50`, `.5` or `1e9`, where `point` marks the decimals.
#[inline]
pub(super) fn parse(token: &str, point: char) -> Result<Decimal, Problem> {
    parse_short(token, point).map_or_else(|| parse_any(token, point), Ok)
}

/// The usual forms, `-12` and `2.50`, where they are too short to overflow.
#[inline]
fn parse_short(token: &str, point: char) -> Option<Decimal> {
    let unsigned = token.strip_prefix('-').unwrap_or(token).as_bytes();
    if unsigned.len() > 18 || !unsigned.last()?.is_ascii_digit() {
        return None;
    }
    let (mut units, mut scale) = (0, 0);
    for (index, &byte) in unsigned.iter().enumerate() {
        match byte {
            b'0'..=b'9' => units = 10 * units + i64::from(byte - b'0'),
            _ if char::from(byte) == point && scale == 0 => scale = (unsigned.len() - 1 - index) as u32,
            _ => return None,
        }
    }
    while scale > 0 && units % 10 == 0 {
        (units, scale) = (units / 10, scale - 1);
    }
    Some(Decimal { units: if token.starts_with('-') { -units } else { units }, scale })
}

fn parse_any(token: &str, point: char) -> Result<Decimal, Problem> {
    if let Ok(units) = token.parse() {
        return Ok(Decimal { units, scale: 0 });
    }
    let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once(point).unwrap_or((mantissa, ""));
    let is_part = |text: &str| text.is_empty() || text.split('_').all(is_digits);
    let has_digits = !whole.is_empty() || !fraction.is_empty();
    if !(has_digits
        && is_part(whole)
        && is_part(fraction)
        && is_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent)))
    {
        return Err(Problem::NotANumber);
    }
    let exponent = exponent.parse().ok().filter(|exponent| (-MAX_EXPONENT..=MAX_EXPONENT).contains(exponent));
    let exponent: i32 = exponent.ok_or(Problem::Exponent)?;

    // Zeros at the end are held back, so that 5.000000000000000000000 needs no more room than 5.
    let (mut magnitude, mut zeros) = (0, 0);
    for digit in whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit) {
        zeros += 1;
        if digit != b'0' {
            magnitude = shifted(magnitude, zeros)? + i128::from(digit - b'0');
            zeros = 0;
        }
    }
    let power = exponent + zeros - fraction.bytes().filter(u8::is_ascii_digit).count() as i32;
    let magnitude = shifted(magnitude, power.max(0))?;
    let units = i64::try_from(if token.starts_with('-') { -magnitude } else { magnitude });
    let scale = if magnitude == 0 { 0 } else { power.min(0).unsigned_abs() };
    Ok(Decimal { units: units.map_err(|_| Problem::TooManyDigits)?, scale })
}

fn shifted(magnitude: i128, places: i32) -> Result<i128, Problem> {
    match (magnitude, places) {
        (0, _) => Ok(0),
        (..0x1_0000_0000_0000_0000, ..=18) => Ok(magnitude * 10_i128.pow(places as u32)),
        _ => Err(Problem::TooManyDigits),
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is written as a number, even one that is too large.
pub(super) fn is_number(text: &str) -> bool {
    text.len() <= MAX_TOKEN && parse(text, '.') != Err(Problem::NotANumber)
}

pub(super) fn starts_like_number(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '.']).starts_with(|first: char| first.is_ascii_digit())
}

/// Whether the text is one of the marks that programs write for a value that is not there.
pub(super) fn is_missing_mark(text: &str) -> bool {
    let marks = ["nan", "inf", "infinity", "na", "n/a", "#n/a", "<na>", "null", "none", "?", "...", "…"];
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    let unsigned = text.trim_start_matches(['+', '-']);
    text == "-" || is_spreadsheet_error || marks.iter().any(|mark| unsigned.eq_ignore_ascii_case(mark))
}

/// The parts of a text between separators and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_gap(c) || is_opener(c) || is_closer(c)).filter(|word| !word.is_empty())
}

pub(super) fn too_long(start: &str, place: Place) -> Error {
    past_limit(place, format!("{} goes on for over 1,000 characters", quoted(start)))
        .with_hint("put spaces or commas between the values")
}

impl Problem {
    pub fn error(self, token: &str, point: char, place: Place) -> Error {
        let shown = quoted(token);
        match self {
            Self::NotANumber => {
                bad_input(place, format!("{shown} is not a number")).with_hint(hint(token, point))
            }
            Self::TooManyDigits => past_limit(place, format!("{shown} does not fit in 64 bits"))
                .with_hint("a value may have up to 18 digits, and some of 19; round it or scale it down"),
            Self::Exponent => past_limit(place, format!("the exponent of {shown} is beyond {MAX_EXPONENT}"))
                .with_hint("use other units"),
        }
    }
}

fn hint(token: &str, point: char) -> &'static str {
    let is_arithmetic =
        starts_like_number(token) && token.chars().all(|c| c.is_ascii_digit() || "+-*/^".contains(c));
    if token.contains("...") || token.contains('…') {
        "values were left out here; print the whole row (in numpy, with .tolist())"
    } else if is_missing_mark(token) {
        "every value must be a finite number"
    } else if point == ',' && is_number(token) {
        "with --decimal-comma, write decimals as 1,5"
    } else if point == ',' && token.contains(',') {
        "with --decimal-comma, put spaces or semicolons between the values"
    } else if token.contains(',') && is_number(&token.replace(',', "")) {
        "use --decimal-comma if the comma marks decimals, or remove it if it marks thousands"
    } else if is_arithmetic {
        "write each value out, such as 1e9 or 0.5, with a space before the next"
    } else {
        "correct it or remove it"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_forms_agree_with_the_full_parser() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut short = 0;
        for _ in 0..200_000 {
            let letters = [&b"0019.-,e+_"[..], b"000123456789999."][rng.usize(..2)];
            let token: String =
                (0..rng.usize(..21)).map(|_| char::from(letters[rng.usize(..letters.len())])).collect();
            if let Some(value) = parse_short(&token, '.') {
                assert_eq!(Ok(value), parse_any(&token, '.'), "{token}");
                assert_eq!(parse_short(&token.replace('.', ","), ','), Some(value), "{token}");
                short += 1;
            }
        }
        assert!(short > 50_000);
    }
}
