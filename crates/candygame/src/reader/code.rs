//! Finds the list of values in a line of code.

use super::chars::{is_closer, is_gap, is_opener};
use super::token::{is_number, starts_like_number, words};

/// Calls whose arguments are the values themselves. Others, such as `range(1, 9)`, mean something else.
const LIST_MAKERS: [&str; 11] = [
    "array",
    "arrayOf",
    "asList",
    "c",
    "intArrayOf",
    "list",
    "listOf",
    "longArrayOf",
    "mutableListOf",
    "of",
    "tuple",
];

/// The offset of the bracket that opens a list on the first line of `text`. The list itself may
/// run on over later lines.
pub(super) fn find_list(text: &str) -> Option<usize> {
    let line = text.lines().next()?;
    line.match_indices(is_opener).map(|(at, _)| at).find(|&at| opens_list(&text[..at], &text[at..]))
}

fn opens_list(before: &str, from_opener: &str) -> bool {
    let is_round = from_opener.starts_with('(');
    let rest = &from_opener[1..];
    let (inside, after) = rest.split_at(rest.find(|c| is_opener(c) || is_closer(c)).unwrap_or(rest.len()));
    let name = trailing_name(before);
    let is_introduced =
        before.trim_end_matches(is_gap).chars().next_back().is_none_or(|last| !last.is_alphanumeric());
    if is_round && !is_introduced && !LIST_MAKERS.iter().any(|maker| maker.eq_ignore_ascii_case(name)) {
        return false;
    }
    if after.starts_with('(') && is_number_wrapper(trailing_name(inside)) {
        return true;
    }
    let count = words(inside).take(2).count();
    if !words(inside).any(starts_like_number) && (count > 0 || after.starts_with(is_opener)) {
        return false;
    }
    // The size in `int a[3]`, `[3]int{..}` or `[i64; 3] = ..`, or the year in `Prices [2024]`.
    let beyond = after.get(1..).unwrap_or("");
    let is_type = beyond.starts_with(char::is_alphabetic) && count < 2
        || beyond.trim_start_matches(' ').starts_with('=');
    let is_size = from_opener.starts_with('[') && count < 2 && !is_introduced && after.starts_with(']');
    !is_type && !is_size
}

/// The name that `text` ends with, without any module before it.
fn trailing_name(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len()..]
}

/// Whether a call such as `np.int64(1)` or `Decimal('0.1')` just holds one number.
pub(super) fn is_number_wrapper(name: &str) -> bool {
    let kind = trailing_name(name).trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    ["int", "uint", "float", "longlong", "Decimal"].contains(&kind)
}

/// Whether code before a list could change what its values are: `n = 3, ` or `sorted(`.
pub(super) fn could_matter(prefix: &str) -> bool {
    let is_known = |name: &str| {
        ["", "asarray", "Series", "tensor"]
            .iter()
            .chain(&LIST_MAKERS)
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    let calls_unknown = prefix.match_indices('(').any(|(at, _)| !is_known(trailing_name(&prefix[..at])));
    calls_unknown || prefix.split(is_gap).any(is_number)
}

/// In Rust, `[0; 5]` is five zeros, so a semicolon must not pass for a separator.
pub(super) fn is_rust(prefix: &str) -> bool {
    prefix.ends_with("vec!") || words(prefix).next() == Some("let")
}

/// How many brackets `prefix` leaves open.
pub(super) fn open_brackets(prefix: &str) -> usize {
    prefix.matches(is_opener).count().saturating_sub(prefix.matches(is_closer).count())
}

/// Whether the line is a Markdown fence, such as three backticks and `python`.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or_else(|| line.trim().strip_prefix("~~~"));
    language.is_some_and(|name| {
        !starts_like_number(name) && name.chars().all(|c| c.is_alphanumeric() || "+#`".contains(c))
    })
}

/// Whether the text starts the part of a pasted example that follows its input.
pub(super) fn starts_output(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    ["output", "expected", "explanation"].iter().any(|label| label.eq_ignore_ascii_case(word))
}
