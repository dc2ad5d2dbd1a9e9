//! Reads one number exactly.

use super::commas::with_readings;
use crate::error::{Error, ErrorKind, quoted};
use crate::remedy::Commas;

const MAX_TOKEN: usize = 1_000;
const MAX_EXPONENT: i32 = 400;

/// The number `units / 10^scale`, with the least scale that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decimal {
    pub units: i64,
    pub scale: u32,
}

impl Decimal {
    /// The units at a scale that is no less than its own, if they fit.
    #[inline]
    pub fn units_at(self, scale: u32) -> Option<i64> {
        if scale == self.scale || self.units == 0 {
            return Some(self.units);
        }
        self.units.checked_mul(10_i64.checked_pow(scale - self.scale)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Problem {
    NotANumber,
    TooLong,
    TooManyDigits,
    Exponent,
}

/// Reads `-12`, `+1_000`, `2.50`, `.5` or `1e9`. An error has no place, which the caller adds.
#[inline]
pub(super) fn read(token: &str, commas: Option<Commas>) -> Result<Decimal, Error> {
    let point = if commas == Some(Commas::Decimal) { ',' } else { '.' };
    parse_short(token.as_bytes(), point as u8).map_or_else(
        || {
            match commas {
                Some(Commas::Thousands) if has_thousands(token) => parse_any(&token.replace(',', ""), point),
                _ => parse_any(token, point),
            }
            .map_err(|problem| problem.error(token, commas))
        },
        Ok,
    )
}

/// The usual forms, `-12` and `2.50`, where they are too short to overflow.
#[inline]
pub(super) fn parse_short(token: &[u8], point: u8) -> Option<Decimal> {
    let unsigned = token.strip_prefix(b"-").unwrap_or(token);
    if unsigned.len() > 18 || !unsigned.last()?.is_ascii_digit() {
        return None;
    }
    let (mut units, mut scale) = (0, 0);
    for (index, &byte) in unsigned.iter().enumerate() {
        match byte {
            b'0'..=b'9' => units = 10 * units + i64::from(byte - b'0'),
            _ if byte == point && scale == 0 => scale = (unsigned.len() - 1 - index) as u32,
            _ => return None,
        }
    }
    while scale > 0 && units % 10 == 0 {
        (units, scale) = (units / 10, scale - 1);
    }
    Some(Decimal { units: if unsigned.len() < token.len() { -units } else { units }, scale })
}

fn parse_any(token: &str, point: char) -> Result<Decimal, Problem> {
    if token.len() > MAX_TOKEN {
        return Err(Problem::TooLong);
    }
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
    starts_like_number(text) && !matches!(parse_any(text, '.'), Err(Problem::NotANumber | Problem::TooLong))
}

pub(super) fn starts_like_number(text: &str) -> bool {
    text.bytes().take(4).find(|byte| !b"+-.".contains(byte)).is_some_and(|byte| byte.is_ascii_digit())
}

/// Whether the text is one of the marks that programs write for a value that is not there.
pub(super) fn is_missing_mark(text: &str) -> bool {
    let marks = ["nan", "inf", "infinity", "na", "n/a", "#n/a", "<na>", "null", "none", "?", "...", "…"];
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    let unsigned = text.trim_start_matches(['+', '-']);
    text == "-" || is_spreadsheet_error || marks.iter().any(|mark| unsigned.eq_ignore_ascii_case(mark))
}

/// Generous on purpose: a column of `$5` or `1,5` must be noticed, so that no other is read for it.
pub(super) fn looks_numeric(cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| !c.is_alphanumeric());
    let is_dotted_date = digits.matches('.').count() == 2 && !digits.contains(',');
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.'".contains(c);
    is_number(cell) || !digits.is_empty() && !is_dotted_date && digits.chars().all(is_part)
}

/// `1,234,567`, `-1,234.5` or, as India writes it, `12,34,567`.
pub(super) fn has_thousands(text: &str) -> bool {
    // The longest number that fits in 64 bits has 19 digits, and so at most seven groups.
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let groups: Vec<&str> = whole.trim_start_matches(['+', '-']).splitn(8, ',').collect();
    let [first, middle @ .., last] = &groups[..] else { return false };
    let all_have = |len: usize| first.len() <= len && middle.iter().all(|group| group.len() == len);
    groups.len() < 8
        && groups.iter().chain([&fraction]).all(|group| is_digits(group))
        && !first.starts_with('0')
        && last.len() == 3
        && (all_have(3) || all_have(2))
}

/// `1,5`, `1,5e3` or `1.234,5`.
pub(super) fn has_decimal_comma(text: &str) -> bool {
    let Some((whole, fraction)) = text.split_once(',') else { return false };
    let digits = fraction.split(['e', 'E']).next().unwrap_or("");
    starts_like_number(whole)
        && is_digits(digits)
        && !fraction.contains(',')
        && whole.split('.').skip(1).all(|group| group.len() == 3)
}

/// Says why `token` is no number. The error has no place.
pub(super) fn not_a_number(token: &str, commas: Option<Commas>) -> Error {
    if let Some(control) = token.bytes().find(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()) {
        return Error::new(ErrorKind::Input, format!("this is binary data, not text (byte 0x{control:02X})"))
            .with_hint("save the values as UTF-8 text or CSV");
    }
    let error = Error::new(ErrorKind::Input, format!("{} is not a number", quoted(token)));
    let is_arithmetic =
        starts_like_number(token) && token.chars().all(|c| c.is_ascii_digit() || "+-*/^".contains(c));
    error.with_hint(match commas {
        _ if token.contains("...") || token.contains('…') => {
            "values were left out here; print the whole row (in numpy, with .tolist())"
        }
        _ if is_missing_mark(token) => "every value must be a finite number",
        Some(Commas::Decimal) if token.contains('.') => "with decimal commas, write 1234,5 and no point",
        Some(Commas::Decimal | Commas::Thousands) if token.contains(',') => {
            "with commas inside numbers, put spaces or semicolons between the values"
        }
        _ if is_arithmetic => "write each value out, such as 1e9 or 0.5, with a space before the next",
        _ => "correct it or remove it",
    })
}

impl Problem {
    fn error(self, token: &str, commas: Option<Commas>) -> Error {
        let shown = quoted(token);
        let (message, hint) = match self {
            Self::NotANumber if commas.is_none() => {
                return with_readings(not_a_number(token, commas), token, &[]);
            }
            Self::NotANumber => return not_a_number(token, commas),
            Self::TooLong => (
                format!("{shown} goes on for over 1,000 characters"),
                "put spaces or commas between the values",
            ),
            Self::TooManyDigits => (
                format!("{shown} does not fit in 64 bits"),
                "a value may have up to 18 digits, and some of 19; round it or scale it down",
            ),
            Self::Exponent => {
                (format!("the exponent of {shown} is beyond {MAX_EXPONENT}"), "use other units")
            }
        };
        Error::new(ErrorKind::Limit, message).with_hint(hint)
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
            if let Some(value) = parse_short(token.as_bytes(), b'.') {
                assert_eq!(Ok(value), parse_any(&token, '.'), "{token}");
                assert_eq!(parse_short(token.replace('.', ",").as_bytes(), b','), Some(value), "{token}");
                short += 1;
            }
        }
        assert!(short > 50_000);
    }
}
