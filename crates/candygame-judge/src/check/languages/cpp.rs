//! C++.

use std::cmp::Reverse;
use std::ffi::OsString;

use super::native::{self, BARE, READING};
use super::outline::{Function, Outline, pattern};
use super::program::{joined, words};
use super::source::Signs;
use super::{Language, Program, Source};
use crate::Error;
use crate::check::running::Workspace;

pub const LANGUAGE: Language =
    Language { extensions: &["cpp", "cc", "cxx", "c++"], build, excuse: |_, _| None };

const COPY: &str = "solution.cpp";

/// The value of `__cplusplus` from which a compiler has the parts of C++23 that solutions use.
const WHOLE_CPP23: u32 = 202_302;
const CPP23_SIGNS: &str = r"\(\s*this\s+(const\s+)?\w|\b(ranges::(to|fold_\w+|contains|iota)|views::(zip|enumerate|pairwise|adjacent|chunk|slide)|std::print(ln)?)\b|<print>";

fn build(source: &Source, workspace: &Workspace) -> Result<Vec<Program>, Error> {
    let (version, mut attempts) = newest_first(source, workspace)?;
    // Older programs use names, such as `data` and `ranges`, that the library has since taken.
    attempts.push(joined(&attempts[0], &["-std=gnu++14"]));
    let text = without_missing_class(&Outline::new(&source.text).without_replaced_classes(&source.text));
    let outline = Outline::new(&text);
    workspace.write(COPY, &text)?;
    // Only GCC has this header, which contest programs rely on.
    workspace.write("include/bits/stdc++.h", include_str!("harnesses/standard.hpp"))?;
    let functions = || {
        let offers: String = source.offered(&outline).into_iter().map(offer).collect();
        let supplied = "#include \"include/bits/stdc++.h\"\nusing namespace std;";
        let offers = offers + "return candygame::run(candygame_words);";
        workspace.write(
            "harness.cpp",
            &native::joining(include_str!("harnesses/harness.hpp"), supplied, COPY, &offers),
        )?;
        let attempts = attempts.iter().cloned().chain([joined(&attempts[0], &[BARE])]);
        let attempts: Vec<_> = attempts.map(|attempt| joined(&attempt, &["-fno-access-control"])).collect();
        let harness = native::compile(source, workspace, &attempts, "harness.cpp", COPY)?;
        source.functions_of(&harness, Some(&outline), workspace)
    };
    let whole = || native::compile(source, workspace, &attempts, COPY, COPY);
    source.programs(Signs::of(&outline, READING), functions, whole).map_err(|error| {
        if version >= WHOLE_CPP23 || !outline.has(CPP23_SIGNS) {
            return error;
        }
        Error::new(format_args!(
            "{} uses C++23, and no compiler on the PATH has all of that. Install g++ 14 or clang++ 18, or a later one",
            source.name
        ))
    })
}

/// Each compiler with its flag for the newest C++ that it accepts, and the best one's `__cplusplus`.
fn newest_first(source: &Source, workspace: &Workspace) -> Result<(u32, Vec<Vec<OsString>>), Error> {
    workspace.write("version.cpp", "__cplusplus\n")?;
    let compilers = native::compilers(&["g++", "clang++", "c++"], source)?;
    let (mut found, mut complaints) = (Vec::new(), String::new());
    for compiler in &compilers {
        for standard in ["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17", "-std=gnu++14"] {
            match workspace.build(&words(compiler, &[standard, "-E", "-P", "version.cpp"]))? {
                Ok(version) => {
                    let version = version.trim().trim_end_matches('L').parse().unwrap_or(0);
                    found.push((version, words(compiler, &[standard])));
                    break;
                }
                Err(said) => complaints = said,
            }
        }
    }
    found.sort_by_key(|&(version, _)| Reverse(version));
    let &(version, _) =
        found.first().ok_or_else(|| source.compile_error(&compilers[0], &complaints, COPY))?;
    Ok((version, found.into_iter().map(|(_, attempt)| attempt).collect()))
}

/// InterviewBit declares `class Solution` for its users. Without it, the methods are plain functions.
fn without_missing_class(text: &str) -> String {
    let is_declared = Outline::new(text).has(r"\b(class|struct|namespace)\s+Solution\b");
    if is_declared { text.into() } else { pattern(r"\bSolution\s*::").replace_all(text, "").into_owned() }
}

fn offer(function: &Function) -> String {
    let name = function.path(".");
    match function.is_method {
        true => format!("CANDYGAME_METHOD(\"{name}\", {}, {})\n", function.scopes.join("::"), function.name),
        false => format!("CANDYGAME_FUNCTION(\"{name}\", {})\n", function.path("::")),
    }
}
