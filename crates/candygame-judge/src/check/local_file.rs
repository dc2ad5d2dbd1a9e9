//! Evidence that a program uses a file of its author's, which the judge does not supply.

use super::languages::pattern;
use super::running::Execution;
use crate::problems::Judge;

/// Whether the source has any way to open a file. If not, no run is needed to know.
pub fn is_possible(source: &str) -> bool {
    ["open", "fstream", "File", "fs::"].iter().any(|word| source.contains(word))
}

/// The file's name. The source only supplies names: what counts is what the program did.
pub fn find(source: &str, execution: &Execution, is_whole: bool, judge: Judge) -> Option<String> {
    let literals = r#"(?:open|stream\s*\w*|File\w*|Path\w*\.\w+)\s*\(\s*r?["']([^"'\n]+)["']|["']([^"'\n]+\.(?i:txt|in|inp|dat))["']"#;
    let literals = pattern(literals);
    let names =
        literals.captures_iter(source).filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
    let is_judges = |name: &str| {
        judge.files.is_some_and(|stem| name.rsplit_once('.').is_some_and(|(start, _)| start == stem))
    };
    let names: Vec<&str> = names.filter(|name| !name.starts_with("/dev/") && !is_judges(name)).collect();

    let is_not_found =
        pattern("No such file|FileNotFound|NoSuchFile|ENOENT|NotFound").is_match(&execution.errors);
    // These two give a program its input without its reading from where we can see.
    let has_other_input = source.contains("/dev/stdin")
        || judge.files.is_some_and(|stem| source.contains(&format!("\"{stem}")));
    let read = if is_not_found {
        names.iter().find(|name| execution.errors.contains(*name)).or(names.first())
    } else {
        names.first().filter(|_| is_whole && execution.ignored_input && !has_other_input)
    };
    let written = execution.own_files.first().filter(|_| is_whole && execution.answer.trim().is_empty());
    read.map(|name| name.to_string()).or(written.cloned())
}
