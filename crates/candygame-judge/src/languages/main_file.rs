//! Picks the file to run from among a submission's.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::source::code_of;
use crate::submissions::OwnFile;
use crate::text::{decoded, pattern};

/// In a path, the marks of a test or of an attempt that was set aside.
const ASIDE: &str = r"(?:^|[^A-Za-z])(?i:(?:unit|conf)?test(?:s|er|ing)?|spec|old|backup|draft|scratch|brute|starter|template)(?:[^a-z]|$)|[a-z](?:Test(?:s|er)?|Old)\.";

/// A function's name at its definition, in any of the languages.
const FUNCTION: &str = r"\b(?:def|fn|function)\s+(\w+)|(\w+)\s*[=:]\s*(?:function\b|lambda\b|(?:\([^()]*\)|\w+)\s*=>)|(\w+)\s*\([^;{}()]*\)[\w\s,]*\{";
const NOT_FUNCTIONS: [&str; 7] = ["main", "if", "for", "while", "switch", "catch", "function"];

/// Where code may name another file: a line that imports, or a use of a class.
const REFERENCE: &str = r"(?m)^.*\b(?:import|include|require|mod)\b.*|\b[A-Z]\w*\s*[.(]";
const CLASS: &str = r"\bclass\s+(\w+)";

const READING: &str = r"\b(?:stdin|cin|scanf|ifstream)\b|\b(?:input|readFileSync)\s*\(|System\.in\b";

const USUAL_STEMS: [&str; 3] = ["solution", "main", "answer"];

/// What a look at one source shows.
struct Glance<'a> {
    file: &'a OwnFile,
    stem: String,
    asides: usize,
    functions: Vec<String>,
    references: HashSet<String>,
    reads_input: bool,
}

impl<'a> Glance<'a> {
    fn at(file: &'a OwnFile) -> Self {
        let text = decoded(&file.bytes);
        let code = code_of(&file.path, &text);
        let names =
            pattern(FUNCTION).captures_iter(&code).filter_map(|found| found.iter().skip(1).flatten().next());
        let words =
            pattern(REFERENCE).find_iter(&text).flat_map(|found| found.as_str().split(is_outside_a_word));
        let mut references: HashSet<String> = words.map(String::from).collect();
        for class in pattern(CLASS).captures_iter(&code) {
            references.remove(&class[1]);
        }
        Self {
            file,
            stem: file.path.file_stem().unwrap_or_default().display().to_string(),
            asides: pattern(ASIDE).find_iter(&file.path.to_string_lossy()).count(),
            functions: names
                .map(|name| name.as_str())
                .filter(|name| !NOT_FUNCTIONS.contains(name))
                .map(String::from)
                .collect(),
            references,
            reads_input: pattern(READING).is_match(&code),
        }
    }
}

fn is_outside_a_word(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The sources that are no tests or old attempts, with the one to run first.
pub fn likeliest_first(sources: Vec<&OwnFile>, is_asked_for: impl Fn(&str) -> bool) -> Vec<&OwnFile> {
    if sources.len() < 2 {
        return sources;
    }
    let mut glances: Vec<Glance> = sources.into_iter().map(Glance::at).collect();
    let fewest_asides = glances.iter().map(|glance| glance.asides).min();
    glances.retain(|glance| Some(glance.asides) == fewest_asides);

    let any_reads_input = glances.iter().any(|glance| glance.reads_input);
    let rank = |glance: &Glance| {
        let is_only_a_demo = glance.functions.is_empty() && !any_reads_input;
        let is_used =
            glances.iter().any(|other| other.stem != glance.stem && other.references.contains(&glance.stem));
        (
            glance.functions.iter().any(|name| is_asked_for(name)),
            !is_only_a_demo,
            !is_used,
            glance.reads_input,
            USUAL_STEMS.contains(&glance.stem.to_lowercase().as_str()),
            Reverse(glance.file.path.components().count()),
            glance.file.bytes.len(),
        )
    };
    let mut ranked: Vec<&Glance> = glances.iter().collect();
    ranked.sort_by_cached_key(|glance| Reverse(rank(glance)));
    ranked.into_iter().map(|glance| glance.file).collect()
}
