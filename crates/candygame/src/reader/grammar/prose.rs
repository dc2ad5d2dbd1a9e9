//! Comments, titles and sentences.

use crate::reader::number::{is_missing_mark, is_number, starts_like_number};
use crate::reader::text::{first_line, is_closer, is_gap, is_opener, until, words};

/// The comment or Markdown fence that `text` starts with.
pub fn comment(text: &str, is_line_start: bool) -> Option<&str> {
    let has_words = || first_line(text).contains(char::is_alphabetic);
    let is_comment = match text.as_bytes() {
        [b'/', b'*', ..] => {
            return Some(&text[..text[2..].find("*/")? + 4]).filter(|it| *it == first_line(it));
        }
        // `#3` is more likely a typo, and spreadsheets write an error as `#N/A`.
        [b'#', b'0'..=b'9', ..] => is_line_start && has_words(),
        [b'#', ..] => !is_missing_mark(until(text, is_gap)),
        // After values, these may be arithmetic.
        [b'/', b'/', ..] => is_line_start || has_words(),
        [b'%', ..] | [b'-', b'-', b' ', ..] => is_line_start && has_words(),
        _ => is_line_start && is_fence(text),
    };
    is_comment.then(|| first_line(text))
}

pub fn is_fence(text: &str) -> bool {
    let language = text.strip_prefix("```").or_else(|| text.strip_prefix("~~~")).map(first_line);
    language.is_some_and(|name| {
        !starts_like_number(name) && name.trim_end().chars().all(|c| c.is_alphanumeric() || "+#`".contains(c))
    })
}

/// Whether a line with no list could be a title, a rule or a sentence. `Prices for 2024` is one, but
/// `x 1 2 3` is a row with a stray word, `$5` and `N/A` are bad values, and `x = -` goes on below.
pub fn is_prose(line: &str) -> bool {
    let is_symbol = |c: char| !c.is_alphanumeric() && !is_opener(c) && !is_closer(c);
    let continues = line.contains(['=', '<']) && line.trim_end().ends_with(['-', '+', '*', '/']);
    (line.contains(char::is_alphabetic) && !continues || line.chars().all(is_symbol))
        && !words(line).all(|word| is_missing_mark(word) || is_number(word))
        && !is_mostly_numbers(line)
        && !line.contains(|c: char| c.is_ascii_control() && !is_gap(c))
}

pub fn is_mostly_numbers(line: &str) -> bool {
    let numbers = words(line).filter(|word| is_number(word)).count();
    numbers >= 2 && 2 * numbers > words(line).count()
}

/// Whether a line below the row could change it, as `x.sort()` does, or could hold more of it.
pub fn could_change_row(line: &str) -> bool {
    !["print", "return", "assert"].iter().any(|harmless| line.starts_with(harmless))
        && (line.contains(['=', '[', '<']) || until(line, is_gap).contains('(') || words(line).any(is_number))
}
