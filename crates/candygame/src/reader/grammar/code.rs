//! The pieces of code that are known to leave a row as it is. Each function is given the text from
//! where its piece would start, and returns the piece.

use super::prose::{is_mostly_numbers, is_prose};
use crate::reader::number::{is_number, starts_like_number};
use crate::reader::text::{ends_word, is_closer, is_gap, is_line_end, is_one_of, is_opener, until, words};

/// Calls that make a list of their arguments.
const MAKERS: &str = "array arraylist arrayof asarray aslist c deque from intarrayof list listof longarrayof \
                      mutablelistof of print series tensor tuple";
const ROW_WORDS: &str = "are array is list nums return row values";
/// A function with one of these in its name is a program that is given the row.
const SOLVERS: &str =
    "cand canwin coin game maxscore minimax optimal pile solve stone strategy test winner willwin";

/// A name or a declaration, with its joint: `nums =`, `int a[3] =`, `"nums":`, `x <-`. A prompt is one too.
pub fn name(text: &str) -> Option<&str> {
    if text.starts_with(">>> ") || text.strip_prefix("> ").is_some_and(|code| !starts_like_number(code)) {
        return Some(until(text, is_gap));
    }
    let lead = lead(text);
    let joint = [":=", "<-", "=", ":**", ":"].into_iter().find(|it| text[lead.len()..].starts_with(it))?;
    let first = lead.trim_start_matches("**").trim_start_matches("&[").trim_start_matches(['[', '$', '_']);
    // As in `x -= [1]`.
    let is_operator = joint == "=" && lead.trim_end().ends_with(|c| "+-*/%^&|<!@".contains(c));
    (first.starts_with(char::is_alphabetic) && !is_operator && !lead.starts_with("dtype"))
        .then(|| &text[..lead.len() + joint.len()])
}

/// What is left of a line after the names that it starts with.
pub fn after_names(mut line: &str) -> &str {
    while let Some(name) = name(line) {
        line = line[name.len()..].trim_start_matches(|c| is_gap(c) && !is_line_end(c));
    }
    line
}

/// After a name, one value that starts no row: `3`, `2024-01-02`, `true`, `"Sweets"`.
pub fn lone_value(text: &str) -> Option<&str> {
    if let Some(quote) = text.chars().next().filter(|quote| matches!(quote, '"' | '\'')) {
        let mut is_escaped = false;
        let string = until(&text[1..], |c| {
            let is_end = is_line_end(c) || c == quote && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        let is_row = string.contains(ends_word) && words(string).map(is_number).min() == Some(true);
        return text.get(..string.len() + 2).filter(|whole| whole.ends_with(quote) && !is_row);
    }
    let value = until(text, ends_word);
    let is_value = starts_like_number(value) && value.ends_with(char::is_alphanumeric)
        || is_one_of(value, "true false null none");
    let next = text[value.len()..].trim_start_matches(|c| is_gap(c) && !is_line_end(c) && c != '"');
    let next = if text[value.len()..].starts_with(',') { next.trim_start() } else { next };
    (is_value && !starts_like_number(next) && !text[value.len()..].starts_with(is_opener)).then_some(value)
}

/// What makes a list and leaves its values alone, up to its bracket: `np.array`, `vec!`, `new int[]`.
pub fn maker(text: &str) -> Option<&str> {
    let lead = lead(text);
    let is_known = match text[lead.len()..].chars().next()? {
        '(' => lead == "@" || is_plain(lead) && is_one_of(last_word(lead), MAKERS),
        '[' => {
            matches!(lead, "vec!" | "&")
                || is_plain(lead) && lead.ends_with(' ') && is_one_of(last_word(lead), ROW_WORDS)
        }
        opener => opener == '{' && is_plain(lead),
    };
    is_known.then_some(lead)
}

/// What most likely only leads to the row: `Prices [`, or a call of someone's solver, as in `maxCoins(`.
pub fn introduction(text: &str) -> Option<&str> {
    let lead = Some(lead(text)).filter(|lead| is_plain(lead))?;
    let name = || last_word(lead).replace('_', "").to_lowercase();
    match text[lead.len()..].chars().next()? {
        '(' => SOLVERS.split(' ').any(|word| name().contains(word)).then_some(lead),
        next => (next == '[' && lead.starts_with(char::is_uppercase) && lead.ends_with(' ')).then_some(lead),
    }
}

/// What follows a list and leaves its values alone: `dtype=int`, `.tolist()`, `"expected": [3, 5]`.
pub fn suffix(text: &str, has_decimals: bool) -> Option<&str> {
    let up_to = |closer| text.get(..=until(text, |c| c == closer || is_line_end(c)).len());
    let (word, key) = (until(text, ends_word), until(text, |c| !c.is_alphabetic()));
    if key == "dtype" || word.starts_with("np.") {
        let whole = until(text, |c| c == ',' || is_closer(c) || is_line_end(c));
        let kind = last_word(whole.trim_end_matches(is_gap)).trim_end_matches(char::is_numeric);
        let is_whole = is_one_of(kind, "int uint long") && !has_decimals;
        return (is_whole || is_one_of(kind, "float double object")).then_some(whole);
    }
    match text[word.len()..].chars().next()? {
        '(' if is_one_of(word, ".copy .to_vec .tolist shape=") => up_to(')').filter(|it| it.ends_with(')')),
        '"' | '\'' if is_one_of(word, "answer expected output") && after_names(text).starts_with('[') => {
            up_to(']').filter(|it| it.ends_with(']'))
        }
        next => (word == "." && is_line_end(next)).then_some(word),
    }
}

/// The rest of a string of words in a list.
pub fn string_in_list(text: &str) -> Option<&str> {
    let string = until(text, |c| c == '"' || is_opener(c) || is_line_end(c));
    let rest = text[string.len()..].strip_prefix('"')?;
    (is_prose(string) && !rest.starts_with(':')).then_some(string)
}

/// For a call that holds one number, such as `np.int64(1)` or `Decimal('0.1')`: the whole call, and
/// the number.
pub fn wrapped_number(text: &str) -> Option<(&str, &str)> {
    let name = until(text, ends_word);
    let inside = until(text[name.len()..].strip_prefix('(')?, |c| is_closer(c) || c.is_control());
    let call = text.get(..name.len() + inside.len() + 2).filter(|call| call.ends_with(')'))?;
    let number = inside.trim_matches(['\'', '"', ' ']);
    match name.rsplit('.').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_') {
        "int" | "uint" | "longlong" if !number.contains(['.', 'e']) => Some((call, number)),
        "float" | "Decimal" => Some((call, number)),
        _ => None,
    }
}

pub fn starts_value(text: &str) -> bool {
    starts_like_number(text) || wrapped_number(text).is_some()
}

/// The short pair of brackets that opens `at` this offset, if it holds no values: `[draft]`, the `(2024)`
/// of `Prices (2024)`, the `[3]` of `int a[3]` and `[3]int`, or the type in `[i64; 3] =`.
pub fn aside(text: &str, at: usize) -> Option<&str> {
    let (before, rest) = text.split_at(at);
    let mut ahead = rest.strip_prefix(is_opener)?.char_indices().take(100);
    let (len, _) = ahead.find(|&(_, c)| is_opener(c) || is_closer(c) || is_line_end(c))?;
    let (inside, after) = (&rest[1..=len], rest[len + 1..].strip_prefix(is_closer)?);
    let is_made = rest.starts_with('{') || rest.starts_with('(') && is_one_of(last_word(before), MAKERS);
    let is_type = after.starts_with(char::is_alphabetic) || after.trim_start_matches(' ').starts_with('=');
    let is_attached = before.trim_end().ends_with(char::is_alphanumeric) && !is_made
        || rest.starts_with('[') && !inside.contains('"') && is_type;
    let is_words = inside.starts_with(char::is_alphabetic) && !words(inside).any(starts_like_number);
    (is_attached && !is_mostly_numbers(inside) || is_words && !inside.contains(':')).then(|| &rest[..len + 2])
}

/// Whether the line opens a bracket that is not an aside.
pub fn has_list(line: &str) -> bool {
    line.match_indices(is_opener).any(|(at, _)| aside(line, at).is_none())
}

/// Whether the line starts with a list, or with names and then values.
pub fn starts_row(line: &str) -> bool {
    let rest = after_names(line);
    rest.len() < line.len() && starts_like_number(rest) && words(rest).take(2).all(is_number)
        || rest.starts_with(is_opener) && aside(rest, 0).is_none()
        || maker(rest).is_some_and(|maker| !maker.ends_with(' '))
}

/// The text up to a joint, a bracket that is not an aside, or the end of the line.
fn lead(text: &str) -> &str {
    let mut len = 0;
    loop {
        len += until(&text[len..], |c| is_opener(c) || is_closer(c) || "=:<\n\r".contains(c)).len();
        len += match (&text.as_bytes()[len..], aside(text, len)) {
            (_, Some(aside)) => aside.len(),
            ([b':', b':', ..], _) => 2,
            ([b'<', next, ..], _) if *next != b'-' => 1,
            _ => return &text[..len],
        };
    }
}

/// Whether the text is only names and types, with no operator.
fn is_plain(lead: &str) -> bool {
    lead.starts_with(|c: char| c.is_alphabetic() || c == '[')
        && lead.chars().all(|c| c.is_alphanumeric() || " _.:<>,[]()".contains(c))
}

/// The name that the text ends with, without any module before it or type after it.
fn last_word(text: &str) -> &str {
    let text = if text.ends_with('>') { until(text, |c| c == '<') } else { text.trim_end() };
    text.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}
