//! Finds the ways into a source: its functions, its main program, or both.

use std::ffi::OsString;

use super::complaints;
use super::outline::{Definition, Outline};
use super::program::Program;
use super::source::Source;
use super::tools::extended;
use crate::Error;
use crate::process::{ANSWER, RUN, Said, Workspace};
use crate::text::printable;

/// What a look at a source's text shows.
#[derive(Clone, Copy)]
pub struct Signs {
    pub has_main: bool,
    pub reads_input: bool,
    pub has_functions: bool,
}

impl Signs {
    /// For a language with a `main`. `reading` matches its ways to read input.
    pub fn of(outline: &Outline, reading: &str) -> Self {
        let has_functions = outline.definitions.iter().any(|definition| definition.name != "main");
        Self { has_main: outline.has(r"\bmain\s*\("), reads_input: outline.has(reading), has_functions }
    }
}

/// Builds the functions, the whole program or both, as the signs and the judge call for.
pub fn programs(
    source: &Source,
    signs: Signs,
    functions: impl FnOnce() -> Result<Vec<Program>, Error>,
    whole: impl FnOnce() -> Result<Program, Error>,
) -> Result<Vec<Program>, Error> {
    let is_whole = signs.has_main && (signs.reads_input || !signs.has_functions);
    let mut programs = if source.function.is_some() || !is_whole {
        functions()?
    } else if source.may_have_driver && signs.has_functions {
        functions().unwrap_or_default()
    } else {
        Vec::new()
    };
    let is_asked_for = |program: &Program| {
        let Some(function) = &program.function else { return false };
        let may_be_entry = source.function.is_some() || !program.is_last_resort || function.shape == "row";
        may_be_entry && source.asks_for(&function.name)
    };
    if programs.iter().any(is_asked_for) {
        programs.retain(is_asked_for);
    } else if let Some(asked) = &source.function {
        return Err(no_such_function(source, asked, &programs));
    } else if is_whole {
        programs.push(whole()?);
    } else if programs.is_empty() && signs.has_main {
        programs.push(Program { doubt: Some(nothing_to_run(source)), server: None, ..whole()? });
    }
    if programs.is_empty() { Err(Error::new(nothing_to_run(source))) } else { Ok(programs) }
}

/// The functions to offer a compiler. A generic one is offered only if it must be, because
/// calling it with the wrong types is an error, and not just a mismatch.
pub fn offered<'a>(source: &Source, outline: &'a Outline) -> Vec<&'a Definition> {
    let mut offered: Vec<_> = outline.definitions.iter().filter(|definition| definition.answers).collect();
    if offered.iter().any(|definition| !definition.is_generic) {
        offered.retain(|definition| !definition.is_generic || source.asks_for(&definition.path(".")));
    }
    offered.sort_by_key(|definition| definition.path("."));
    offered.dedup_by_key(|definition| definition.path("."));
    offered
}

/// Runs a harness in the mode `list`: what it says, and what it lists.
pub fn list(harness: &[OsString], workspace: &Workspace) -> Result<(Said, String), Error> {
    workspace.write(ANSWER, "")?;
    let said = workspace.run_tool_in(RUN, &extended(harness, &["list"]), &[])?;
    Ok((said, workspace.head(ANSWER)))
}

/// Asks a harness for its functions.
pub fn functions_of(
    harness: &Program,
    source: &Source,
    outline: Option<&Outline>,
    workspace: &Workspace,
) -> Result<Vec<Program>, Error> {
    match list(&harness.command, workspace)? {
        (Ok(_), list) => Ok(harness.for_each_function(&list, outline)),
        // A failure of the source's own start-up code names the source, or says nothing.
        (Err(said), _) if said.is_empty() || said.contains(harness.copy) || harness.is_native => {
            Err(complaints::stopped_at_start(source, &said, harness.copy))
        }
        (Err(said), _) => Err(complaints::broken_tool(source, &harness.command[0], &said)),
    }
}

fn nothing_to_run(source: &Source) -> String {
    format!(
        "found nothing to run in {}: it needs a function that takes (row), (row, n) or (n, row) and returns \
         the answer, or a main program that reads standard input",
        source.name
    )
}

fn no_such_function(source: &Source, asked: &str, programs: &[Program]) -> Error {
    let mut names: Vec<_> = programs.iter().filter_map(Program::function_name).collect();
    names.dedup();
    let others = if names.is_empty() { String::new() } else { format!("; it has {}", names.join(", ")) };
    let name = &source.name;
    Error::new(printable(&format!(
        "{name} has no function {asked} that takes (row), (row, n) or (n, row){others}"
    )))
}
