//! Reads one number exactly.

use super::grammar::commas::{has_thousands, with_readings};
use super::text::{ends_word, is_one_of, until};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::model::amount::Amount;
use crate::remedy::Commas;

const MAX_LEN: usize = 1_000;
const MAX_EXPONENT: u128 = 400;

/// The number `units / 10^scale`, with the least scale that it needs.
#[derive(Clone, Copy)]
pub struct Decimal {
    pub units: i64,
    pub scale: u32,
}

impl Decimal {
    /// The units at a scale that is no less than its own.
    #[inline]
    pub fn units_at(self, scale: u32) -> Result<i64> {
        let units = (self.scale..scale).try_fold(self.units, |units, _| units.checked_mul(10));
        units.ok_or_else(|| {
            let (value, s) = (Amount::new(self.units.into(), self.scale), if scale == 1 { "" } else { "s" });
            let message =
                format!("{value} does not fit in 64 bits once the row has {scale} decimal place{s}");
            Error::new(ErrorKind::Limit, message).with_hint("round the values to fewer places")
        })
    }
}

pub enum Problem {
    NotANumber,
    TooLong,
    TooManyDigits,
    Exponent,
}

/// The text that is to be read as the next number.
#[inline]
pub fn word(text: &str, commas: Option<Commas>) -> &str {
    match commas {
        None | Some(Commas::Separate) => until(text, ends_word),
        _ => until(text, |character| character != ',' && ends_word(character)).trim_end_matches(','),
    }
}

/// Reads `-12`, `+1_000`, `2.50`, `.5` or `1e9`. An error has no place, which the caller adds.
#[inline]
pub fn read(word: &str, commas: Option<Commas>) -> Result<Decimal> {
    let ungrouped = (commas == Some(Commas::Thousands) && has_thousands(word)).then(|| word.replace(',', ""));
    parse(ungrouped.as_deref().unwrap_or(word).as_bytes(), commas).map_err(|it| it.error(word, commas))
}

#[inline(always)]
pub fn parse(word: &[u8], commas: Option<Commas>) -> Result<Decimal, Problem> {
    let text = word.strip_prefix(b"-").or(word.strip_prefix(b"+")).unwrap_or(word);
    let point = if commas == Some(Commas::Decimal) { b',' } else { b'.' };
    let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
    if word.len() > MAX_LEN {
        return Err(Problem::TooLong);
    } else if !is_digit(usize::from(text.first() == Some(&point))) {
        return Err(Problem::NotANumber);
    }
    // The number is `magnitude * 10^power`. Past 19 digits only zeros fit, and they go into the power.
    let (mut magnitude, mut power, mut is_fraction, mut fits) = (0_u64, 0_i32, false, true);
    for (at, &byte) in text.iter().enumerate() {
        if byte.is_ascii_digit() && magnitude < 10_u64.pow(18) {
            (magnitude, power) = (10 * magnitude + u64::from(byte - b'0'), power - i32::from(is_fraction));
            continue;
        }
        match byte {
            b'0'..=b'9' => (power, fits) = (power + i32::from(!is_fraction), fits && byte == b'0'),
            b'_' if is_digit(at - 1) && is_digit(at + 1) => {}
            b'e' | b'E' => {
                power += exponent(&text[at + 1..])?;
                break;
            }
            _ if byte == point && !is_fraction => is_fraction = true,
            _ => return Err(Problem::NotANumber),
        }
    }
    while power < 0 && magnitude % 10 == 0 {
        (magnitude, power) = (magnitude / 10, power + 1);
    }
    let magnitude = (0..power).try_fold(magnitude, |magnitude, _| magnitude.checked_mul(10)).filter(|_| fits);
    let sign = if word[0] == b'-' { -1 } else { 1 };
    let units = magnitude.and_then(|magnitude| i64::try_from(sign * i128::from(magnitude)).ok());
    Ok(Decimal { units: units.ok_or(Problem::TooManyDigits)?, scale: power.min(0).unsigned_abs() })
}

fn exponent(text: &[u8]) -> Result<i32, Problem> {
    let exponent = String::from_utf8_lossy(text).parse::<i128>().map_err(|_| Problem::NotANumber)?;
    if exponent.unsigned_abs() <= MAX_EXPONENT { Ok(exponent as i32) } else { Err(Problem::Exponent) }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is written as a number, even one that is too large.
pub fn is_number(text: &str) -> bool {
    !matches!(parse(text.as_bytes(), None), Err(Problem::NotANumber | Problem::TooLong))
}

pub fn starts_like_number(text: &str) -> bool {
    text.bytes().take(4).find(|byte| !b"+-.".contains(byte)).is_some_and(|byte| byte.is_ascii_digit())
}

/// Whether the text is one of the marks that programs write for a value that is not there.
pub fn is_missing_mark(text: &str) -> bool {
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    let marks = "nan inf infinity na n/a #n/a <na> null none ? ... …";
    text == "-" || is_spreadsheet_error || is_one_of(text.trim_start_matches(['+', '-']), marks)
}

impl Problem {
    #[cold]
    pub fn error(self, word: &str, commas: Option<Commas>) -> Error {
        if let Some(control) = word.bytes().find(|it| it.is_ascii_control() && !it.is_ascii_whitespace()) {
            let error =
                Error::new(ErrorKind::Input, format!("this is binary data, not text (byte 0x{control:02X})"));
            return error.with_hint("save the values as UTF-8 text or CSV");
        }
        let (problem, hint) = match self {
            Self::NotANumber => ("is not a number", hint(word, commas)),
            Self::TooLong => ("goes on for over 1,000 characters", "put spaces or commas between the values"),
            Self::TooManyDigits => ("does not fit in 64 bits", "round it, or scale it down to 18 digits"),
            Self::Exponent => ("has an exponent beyond 400", "use other units"),
        };
        let kind = if matches!(self, Self::NotANumber) { ErrorKind::Input } else { ErrorKind::Limit };
        let error = Error::new(kind, format!("{} {problem}", quoted(word))).covering(word).with_hint(hint);
        if commas.is_none() { with_readings(error, word) } else { error }
    }
}

fn hint(word: &str, commas: Option<Commas>) -> &'static str {
    let is_arithmetic = starts_like_number(word) && word.chars().all(|c| "0123456789+-*/^".contains(c));
    match commas {
        _ if word.contains("...") || word.contains('…') => {
            "values were left out here; print the whole row (in numpy, with .tolist())"
        }
        _ if is_missing_mark(word) => "every value must be a finite number",
        Some(Commas::Decimal) if word.contains('.') => "with decimal commas, write 1234,5 and no point",
        Some(_) if word.contains(',') => {
            "with commas inside numbers, put spaces or semicolons between the values"
        }
        _ if is_arithmetic => "write each value out, such as 1e9 or 0.5, with a space before the next",
        _ => "correct it or remove it",
    }
}
