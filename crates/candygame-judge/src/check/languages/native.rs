//! What C and C++ share: finding compilers, and building a program both plain and sanitized.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;

use super::outline::pattern;
use super::program::{joined, stack_bytes};
use super::source::path_folders;
use super::{Program, Source};
use crate::Error;
use crate::check::running::Workspace;

pub const READING: &str = r"\bcin\s*(>>|\.\s*(get|read))|\(\s*(std::)?cin\b|\b(scanf\w*|getchar\w*|stdin|i?fstream|fopen|gets)\b|\bread\s*\(\s*0";

/// Set in a last attempt, to leave out the supplied headers, whose names may clash with the program's.
pub const BARE: &str = "-DCANDYGAME_BARE";

/// 512 MB. AtCoder and others allow such a stack, and accepted programs keep their tables there.
const LARGE_STACK_CALLS: u32 = 1 << 21;

/// Every compiler on the PATH that has one of these names, with or without a version after it.
pub fn compilers(names: &[&str], source: &Source) -> Result<Vec<OsString>, Error> {
    let shape = pattern(r"^(.+?)(?:-\d+)?(?:\.exe)?$");
    let mut found = Vec::new();
    for entry in path_folders().iter().flat_map(fs::read_dir).flatten().flatten() {
        let file = entry.file_name().display().to_string();
        let is_named = |name: &&str| {
            file.starts_with(name) && shape.captures(&file).is_some_and(|found| &found[1] == *name)
        };
        if let Some(rank) = names.iter().position(is_named) {
            found.push((rank, file.len(), entry.path()));
        }
    }
    found.sort_by_key(|&(rank, length, _)| (rank, length));
    let mut real_paths = Vec::new();
    found.retain(|(_, _, path)| {
        let real = fs::canonicalize(path).ok().filter(|real| !real_paths.contains(real));
        real.map(|real| real_paths.push(real)).is_some()
    });
    if found.is_empty() {
        Err(source.missing(names))
    } else {
        Ok(found.into_iter().map(|(.., path)| path.into()).collect())
    }
}

/// Builds `file` with the first of `attempts` that works. Each is a compiler and its flags.
pub fn compile(
    source: &Source,
    workspace: &Workspace,
    attempts: &[Vec<OsString>],
    file: &str,
    copy: &str,
) -> Result<Program, Error> {
    workspace.write("start_up.c", include_str!("harnesses/start_up.c"))?;
    let [plain, sanitized] = ["plain", "sanitized"].map(|kind| format!("{file}.{kind}{EXE_SUFFIX}"));
    let has_large_stack = source.recursion_limit.is_none() && source.may_have_tables_on_stack;
    let calls = source.recursion_limit.or(has_large_stack.then_some(LARGE_STACK_CALLS));
    let command = |attempt: &[OsString], flags: &[&str]| {
        let mut command = joined(attempt, &["-w", "-DONLINE_JUDGE", "-idirafter", "include", "-iquote"]);
        command.push(source.path.parent().unwrap_or(&source.path).into());
        if cfg!(windows) {
            command.push(format!("-Wl,--stack,{}", calls.map_or(8 << 20, stack_bytes)).into());
        }
        joined(&command, &[&[file, "start_up.c", "-lm"], flags].concat())
    };
    let mut first_error = None;
    for attempt in attempts {
        let sanitizing = command(attempt, &["-O1", "-g1", "-fsanitize=address,undefined", "-o", &sanitized]);
        let sanitizing = workspace.start_build(&sanitizing, "sanitizing")?;
        let built = match workspace.build(&command(attempt, &["-O2", "-o", &plain]))? {
            // A compiler that is newer than the system's libraries can make programs that do not start.
            Ok(_) => workspace.try_starting(&plain)?.map_err(|said| source.broken(&attempt[0], &said)),
            Err(complaints) => Err(source.compile_error(&attempt[0], &complaints, copy)),
        };
        if let Err(error) = built {
            first_error.get_or_insert(error);
            continue;
        }
        let has_sanitizers =
            sanitizing.finish()?.is_ok() && matches!(workspace.try_starting(&sanitized), Ok(Ok(_)));
        return Ok(Program {
            sanitized: has_sanitizers.then(|| vec![workspace.path(&sanitized).into()]),
            is_native: true,
            has_large_stack,
            copy: copy.into(),
            ..Program::with_stack(vec![workspace.path(&plain).into()], calls)
        });
    }
    Err(first_error.expect("there is always a compiler to try"))
}

/// The file that joins a harness to the solution, and offers it each function in `offers`.
pub fn joining(harness: &str, supplied: &str, copy: &str, offers: &str) -> String {
    format!(
        "{harness}\n#ifndef CANDYGAME_BARE\n{supplied}\n#endif\n#define main candygame_unused_main\n#include \"{copy}\"\n\
         #undef main\nsigned main(signed candygame_count, char** candygame_words) {{\n{offers}\n}}\n"
    )
}
