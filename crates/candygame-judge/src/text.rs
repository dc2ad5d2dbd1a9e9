//! Other people's text.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use regex_lite::Regex;

/// One line of someone's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() && character != '\t' { '\u{fffd}' } else { character })
        .collect()
}

/// UTF-8, or the UTF-16 that a byte-order mark announces.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Each pattern is compiled once, and kept until the process ends.
pub(crate) fn pattern(text: &str) -> &'static Regex {
    static COMPILED: Mutex<BTreeMap<String, &Regex>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let compile = || &*Box::leak(Box::new(Regex::new(text).expect("the patterns are fixed, and tested")));
    compiled.entry(text.into()).or_insert_with(compile)
}
