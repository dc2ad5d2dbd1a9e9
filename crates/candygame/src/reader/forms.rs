//! The text that is known to be harmless around a row. Whatever else could change the row is refused.

use std::sync::OnceLock;

use regex_lite::Regex;

use super::number::{is_missing_mark, is_number, starts_like_number};
use super::text::{Cursor, ends_word, is_closer, is_gap, is_opener, until, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `Input:`, `Example 2:`, or a prompt such as `>>>`.
    Heading,
    /// `Output:` or `Explanation:`, which starts the part of a pasted example that is not the row.
    Answer,
    /// A name and one value: `n = 3`, `"title": "Sweets"`.
    Setting,
    /// A name for what follows: `nums =`, `int a[3] =`, `"nums":`.
    Label,
    /// What makes a list and leaves its values alone: `np.array`, `vec!`, `new int[]`.
    Maker,
    /// What follows a list and leaves its values alone: `dtype=int`, `.tolist()`.
    Suffix,
}

// The patterns ignore letter case and the spaces in them.

/// A name, or a declaration. It may hold a size or a short aside, and does not end in an operator.
const NAME: &str = r#"(?:[a-z_$*\x{80}-\x{10FFFF}] (?: [^=:()\[\]{}] | :: | \[\w*\] | \([^=()\[\],]*\) )*? )??
    (?: [a-z_\x{80}-\x{10FFFF}] | [\s\#]\d+ | \w\d | \w>+ | \[\w*\] | \([^=()\[\],]*\) ) (?: ["'] | \*\* )*"#;
/// What joins a name to its value, with any type.
const IS: &str =
    r"\s* (?: := | = | <- | :\s* (?: &?\[[a-z]\w*(?:;\s*\w+)?\] | [a-z][\w.<>\[\]]* ) \s*= | :\** ) \s*";

impl Form {
    /// What the first group matches is the form. The rest only looks ahead.
    fn pattern(self) -> String {
        match self {
            Self::Heading => r"(>+\s) \s* [a-z\[] | ^ ( >>>\s | [*_]* (?: (?:example|test\s?case|case|sample\s input) \s*\#?\d* [*_:\s]*$
                | (?:sample\s)? input (?: [*_\s]*$ | \s*\#?\d* [*_]*:[*_]* ) ) )"
                .into(),
            Self::Answer => r"( [*_\#\s]* (?: sample\s output \s*\#?\d* | (?:expected\s)? output
                | expected | explanation | answer | constraints ) (?: [*_]*:[*_]* | \s*= | [*_\s]*$ ) | output\s\#?\d+: )
                | ^ (output\s) \S+$"
                .into(),
            Self::Setting => format!(
                r#"( {NAME} {IS} (?: [-+.]*\d[\w.:+-]* | true | false | null | none | "(?:[^"\\]|\\.)*" | '[^']*' ) )
                \s* (?: [,;]?\s* (?: $ | [\]}})\#] | // ) | [,;\s]\s* ["']? [a-z_\x{{80}}-\x{{10FFFF}}] )"#
            ),
            Self::Label => format!("( {NAME} {IS} ) (?:[^:]|$)"),
            Self::Maker => r"(?: ( (?:new\s+)? (?:\w+(?:\(\))?(?:\.|::))*
                    (?: c | of | from | list | tuple | deque | series | tensor | asarray | aslist | (?:int|long)?array(?:of|list)?
                      | (?:mutable)?listof | print | solve | predictthewinner | stonegame[iv]* ) (?:<[\w<>]*>)? \s* | @ ) \(
                | ( vec! | & | (?:[a-z\s]*\s)? (?:is|are|return|nums|row|values|list|array) \s+
                    | (?-i:[A-Z][a-z]+) [a-z\s]*\s ) \[
                | ( (?:\[[\d.]*\])* [a-z_][\w\s:<>,]* (?:\[\d*\]\s*)* ) \{ )"
                .into(),
            Self::Suffix => r#"( \.(?:tolist|to_vec|copy)\(\) | \.\s*$ | shape=\(\d+,\) | name=['"][^'"]*['"]
                | (?:output|expected|answer)["']\s*:\s*\[[^\[\]]*\]
                | (?: dtype\s*=\s*['"]?(?:[a-z]+\.)? | np\. ) (?:u?int|float|double|long|object)\w* )"#
                .into(),
        }
    }

    /// The start of `line`, if it has this form.
    pub fn find(self, line: &str) -> Option<&str> {
        static COMPILED: [OnceLock<Regex>; 6] = [const { OnceLock::new() }; 6];
        let compile = || Regex::new(&format!("(?ix)^{}", self.pattern())).expect("the patterns are tested");
        let groups = COMPILED[self as usize].get_or_init(compile).captures(line)?;
        Some(groups.iter().skip(1).flatten().next()?.as_str())
    }
}

pub(super) fn starts_example_part(line: &str) -> bool {
    Form::Answer.find(line).or_else(|| Form::Heading.find(line)).is_some()
}

/// Passes over a comment or a Markdown fence, and returns it.
pub(super) fn skip_comment<'t>(cursor: &mut Cursor<'t>, is_line_start: bool) -> Option<&'t str> {
    let line = cursor.line();
    let len = comment_len(line, is_line_start)?;
    if len < line.len() {
        cursor.advance(len)
    } else {
        cursor.skip_line()
    }
    Some(&line[..len])
}

/// The length of the comment or fence that `line` starts with.
pub(super) fn comment_len(line: &str, is_line_start: bool) -> Option<usize> {
    let is_comment = match line.as_bytes() {
        [b'/', b'*', ..] => return line[2..].find("*/").map(|end| end + 4),
        // Spreadsheets write an error as `#N/A`, and `#3` is more likely a typo.
        [b'#', b'0'..=b'9', ..] => is_line_start && line.contains(char::is_alphabetic),
        [b'#', ..] => !is_missing_mark(until(line, is_gap)),
        // After values, these may be arithmetic.
        [b'/', b'/', ..] => is_line_start || line.contains(char::is_alphabetic),
        [b'%', ..] | [b'-', b'-', b' ', ..] => is_line_start && line.contains(char::is_alphabetic),
        _ => is_line_start && is_fence(line),
    };
    is_comment.then_some(line.len())
}

pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| {
        !starts_like_number(name) && name.chars().all(|c| c.is_alphanumeric() || "+#`".contains(c))
    })
}

/// For a call that holds one number, such as `np.int64(1)` or `Decimal('0.1')`: the whole call, and
/// the number.
pub(super) fn wrapped_number(text: &str) -> Option<(&str, &str)> {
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

/// Java and C write a 64-bit number as `5L` or `5LL`.
pub(super) fn without_long_suffix(word: &str) -> &str {
    word.strip_suffix("LL").or(word.strip_suffix('L')).filter(|number| is_number(number)).unwrap_or(word)
}

/// Whether the line has a list of numbers in it, or leaves a bracket open.
pub(super) fn is_code(line: &str) -> bool {
    let opens_list = |(at, opener): (usize, &str)| {
        let (before, rest) = (&line[..at], &line[at + 1..]);
        let inside = until(rest, |c| is_opener(c) || is_closer(c));
        let is_empty = inside.trim().is_empty() && rest[inside.len()..].starts_with(is_closer);
        // As in `Prices (3 shops)`, `Prices [2024]` and `int a[]`.
        let is_aside = opener != "{"
            && before.trim_end().ends_with(char::is_alphanumeric)
            && (!inside.contains(is_gap) || opener == "(" && before.ends_with(' '));
        let is_made =
            || Form::Maker.find(before.rsplit([' ', '=']).next().map_or("", |name| &line[at - name.len()..]));
        (is_empty || words(inside).any(starts_like_number) || wrapped_number(rest).is_some())
            && (!is_aside || is_made().is_some())
    };
    line.match_indices(is_opener).any(opens_list)
        || line.matches(is_opener).count() > line.matches(is_closer).count()
}

/// Whether a line that is not code could be a title, a rule or a sentence. `Prices for 2024` is one,
/// but `x 1 2 3` is a row with a stray word, and `$5` and `N/A` are bad values.
pub(super) fn is_prose(line: &str) -> bool {
    let is_symbol = |c: char| !c.is_alphanumeric() && !is_opener(c) && !is_closer(c);
    let continues = line.contains(['=', '<']) && line.trim_end().ends_with(['-', '+', '*', '/']);
    (line.contains(char::is_alphabetic) && !continues || line.chars().all(is_symbol))
        && !words(line).all(|word| is_missing_mark(word) || is_number(word))
        && !is_mostly_numbers(line)
        && !line.contains(|c: char| c.is_ascii_control() && !is_gap(c))
}

/// Whether a line below the row could change it, as `x.sort()` does, or could hold more of it.
pub(super) fn could_change_row(line: &str) -> bool {
    !["print", "return", "assert"].iter().any(|harmless| line.starts_with(harmless))
        && (line.contains(['=', '[', '<']) || until(line, is_gap).contains('(') || words(line).any(is_number))
}

/// Whether the bracket at the cursor starts a title such as `[draft]`, or the type in Go's `[3]int{`.
pub(super) fn is_bracketed_word(cursor: &Cursor, could_be_title: bool) -> bool {
    let rest = &cursor.rest[1..];
    let after_size = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').strip_prefix(']');
    after_size.is_some_and(|name| name.starts_with(char::is_alphabetic))
        || could_be_title && rest.starts_with(char::is_alphabetic) && !is_code(cursor.line())
}

/// The rest of a string of words in a list, if `before` opened one.
pub(super) fn string_in_list(line: &str, before: char) -> Option<&str> {
    let (string, rest) = line.split_once('"').filter(|_| before == '"')?;
    (is_prose(string) && !rest.trim_start().starts_with(':')).then(|| &line[..=string.len()])
}

pub(super) fn is_mostly_numbers(line: &str) -> bool {
    let numbers = words(line).filter(|word| is_number(word)).count();
    numbers >= 2 && 2 * numbers > words(line).count()
}

/// Whether the line is a name and then several values, as `prices: 1 5 2` is.
pub(super) fn has_labelled_values(line: &str) -> bool {
    let label = line.contains([':', '=', '<']).then(|| Form::Label.find(line)).flatten();
    label.is_some_and(|label| words(&line[label.len()..]).take(2).filter(|word| is_number(word)).count() == 2)
}
