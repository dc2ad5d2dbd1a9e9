//! The games. To add one, write its file and add its name to the list below.

mod capped;
pub(crate) mod guide;

use std::sync::Arc;

use crate::model::game::Game;

macro_rules! families {
    ($($file:ident,)*) => {
        $(mod $file;)*
        /// The first family to recognise a game string gets it.
        pub(crate) const FAMILIES: &[Family] = &[$($file::FAMILY),*];
    };
}

families! {
    front,
    ends,
    wide_ends,
    growing,
    doubling,
    ring,
    greedy,
}

/// Games that share a file.
pub(crate) struct Family {
    /// Game strings for lists, menus and the shared tests.
    pub examples: &'static [&'static str],
    /// Reads a game string in lower case, without its `+low`.
    pub parse: fn(&str) -> Parsed,
}

/// `None` for a string of another family, and the reason for one that makes no sense.
type Parsed = Option<Result<Arc<dyn Game>, String>>;

fn found(game: impl Game + 'static) -> Parsed {
    Some(Ok(Arc::new(game)))
}

/// The most values that a move may take in the `any` games.
const ANY: usize = usize::MAX;

/// Reads the `1-K` or `any` after `base:`, as the most values that a move may take.
fn most_taken(text: &str, base: &str) -> Option<Result<usize, String>> {
    let takes = text.strip_prefix(base)?.strip_prefix(':')?;
    if takes == "any" {
        return Some(Ok(ANY));
    }
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_number(takes) {
        return Some(Err(format!("write the takes as a range, such as {base}:1-5")));
    }
    let (least, most) = takes.split_once('-').filter(|(least, most)| is_number(least) && is_number(most))?;
    Some(match (least, most.parse::<u32>()) {
        ("1", Ok(0)) => Err("a move takes at least one value, so the K of 1-K must be 1 or more".into()),
        ("1", Ok(most)) if most <= 1_000_000_000 => Ok(most as usize),
        ("1", _) => Err(format!("the K of 1-K may be at most 1,000,000,000; for no limit, use {base}:any")),
        _ => {
            Err("the range must start at 1: a player may not pass, and the last value must be takeable"
                .into())
        }
    })
}

/// The name of the game that [`most_taken`] read.
fn name_with_takes(base: &str, most: usize) -> String {
    if most == ANY { format!("{base}:any") } else { format!("{base}:1-{most}") }
}

/// How many values a move may take, in words.
fn takes_in_words(most: usize) -> String {
    match most {
        1 => "one".into(),
        2 => "1 or 2".into(),
        3 => "1, 2 or 3".into(),
        ANY => "as many as you like".into(),
        _ => format!("1 to {most}"),
    }
}
