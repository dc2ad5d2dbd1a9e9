//! What C and C++ share: the preprocessor, and trying each way to build a program.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::sync::OnceLock;

use super::complaints::{broken_tool, does_not_compile};
use super::outline::{Outline, blanked, without_comments};
use super::platform::LONG_IS_NARROW;
use super::program::{Program, stack_bytes};
use super::recipe::{JUDGES_MACRO, Recipe, try_starting};
use super::source::Source;
use super::tools::words;
use crate::Error;
use crate::process::Workspace;
use crate::text::pattern;

/// Set in a last attempt, to leave out the supplied headers, whose names may clash with the program's.
pub const BARE: &str = "-DCANDYGAME_BARE";

pub const READING: &str = r"\bcin\s*(>>|\.\s*(get|read))|\(\s*(std::)?cin\b|\b(scanf\w*|getchar\w*|stdin|i?fstream|fopen|gets)\b|\bread\s*\(\s*0";

/// 512 MB. AtCoder and others allow such a stack, and accepted programs keep their tables there.
const LARGE_STACK_CALLS: u32 = 1 << 21;

/// Builds `file` with the first of `attempts` that works. Each is a compiler and its flags.
pub fn compile(
    source: &Source,
    workspace: &Workspace,
    attempts: &[Vec<OsString>],
    file: &'static str,
    header: Option<&str>,
    copy: &'static str,
) -> Result<Program, Error> {
    workspace.write("start_up.c", include_str!("harnesses/start_up.c"))?;
    let has_large_stack = source.recursion_limit.is_none() && source.may_have_tables_on_stack;
    let calls = source.recursion_limit.or(has_large_stack.then_some(LARGE_STACK_CALLS));
    let linked = linked_with(source)?;
    let mut errors = Vec::new();
    for attempt in attempts {
        let recipe = Recipe {
            compiler: attempt.clone(),
            file,
            linked: linked.clone(),
            header: header.map(String::from),
            folder: source.path.parent().unwrap_or(&source.path).into(),
            stack_bytes: calls.map(stack_bytes),
            sanitized: OnceLock::new(),
        };
        // Once an attempt has failed, the next is likely to fail too.
        let wants_both = source.is_sure_to_be_sanitized && errors.is_empty();
        let built = if wants_both { recipe.both(workspace) } else { recipe.plain(workspace) };
        let program = match built? {
            Ok(program) => program,
            Err(complaints) => {
                errors.push(does_not_compile(source, &attempt[0], &complaints, copy));
                continue;
            }
        };
        // A compiler that is newer than the system's libraries can make programs that do not start.
        if let Err(said) = try_starting(&program, workspace)? {
            errors.push(broken_tool(source, &attempt[0], &said));
            continue;
        }
        return Ok(Program {
            sanitized: Some(recipe),
            is_native: true,
            has_narrow_long: LONG_IS_NARROW && uses_long(&source.code()),
            has_large_stack,
            copy,
            ..Program::with_stack(vec![program], calls)
        });
    }
    Err(errors.remove(0))
}

fn uses_long(code: &str) -> bool {
    pattern(r"\blong\b").is_match(&blanked(code, r"\blong\s+(long|double)\b"))
}

/// The submission's other sources that belong in the build. One that defines `main`, or another function
/// a second time, is another program. One that is included is in the build already.
fn linked_with(source: &Source) -> Result<Vec<OsString>, Error> {
    let functions =
        |text: &str| Vec::from_iter(Outline::new(text).definitions.iter().map(|found| found.path(".")));
    let (mut defined, mut linked) = (functions(&source.text), Vec::new());
    defined.push("main".into());
    for (path, text) in source.others_with(&["c", "cpp", "cc", "cxx"])? {
        let (name, own) = (path.file_name().unwrap_or_default().display(), functions(&text));
        if !source.text.contains(&format!("{name}\""))
            && !own.iter().any(|function| defined.contains(function))
        {
            defined.extend(own);
            linked.push(path.into());
        }
    }
    Ok(linked)
}

/// The text with spaces in place of the lines that an `#if` leaves out. The preprocessor is given only
/// the conditions and the macros, with each other line's number in its place.
pub fn live_text(text: &str, compiler: &OsStr, workspace: &Workspace) -> Result<String, Error> {
    let code = without_comments(text);
    if !pattern(r"(?m)^\s*#\s*if").is_match(&code) {
        return Ok(text.into());
    }
    let directive = pattern(r"^\s*#\s*(if|el|endif|define|undef)");
    let outlined = |(number, line): (usize, &str)| {
        let kept = if directive.is_match(line) { line.trim_end().trim_end_matches('\\') } else { "" };
        format!("{number}\n{kept}\n")
    };
    workspace.write("conditions.c", &code.lines().enumerate().map(outlined).collect::<String>())?;
    let asking = words(compiler, &["-w", JUDGES_MACRO, "-E", "-P", "conditions.c"]);
    let Ok(numbers) = workspace.run_tool(&asking)? else { return Ok(text.into()) };
    let live: HashSet<usize> = numbers.split_whitespace().flat_map(str::parse).collect();
    let kept = |(number, line): (usize, &str)| {
        if live.contains(&number) { line.into() } else { blanked(line, ".+") }
    };
    Ok(text.split_inclusive('\n').enumerate().map(kept).collect())
}

/// What comes before a solution: a harness, and what the judge supplies.
pub fn opening(harness: &str, supplied: &str) -> String {
    format!(
        "#ifndef CANDYGAME_OPENED\n#define CANDYGAME_OPENED\n{harness}\n#ifndef CANDYGAME_BARE\n{supplied}\n#endif\n#endif\n"
    )
}

/// The file that joins a harness to the solution, and offers it each function in `offers`.
pub fn joining(opening: &str, copy: &str, offers: &str) -> String {
    format!(
        "{opening}#define main candygame_unused_main\n#include \"{copy}\"\n\
         #undef main\nsigned main(signed candygame_count, char** candygame_words) {{\n{offers}\n}}\n"
    )
}

#[test]
fn only_a_long_on_its_own_is_narrow() {
    assert!(uses_long("long long a; vector<long> b;") && uses_long("unsigned long int a;"));
    assert!(!uses_long("long  long a; long double b; int along;"));
}
