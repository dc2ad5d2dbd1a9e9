//! A user's file, and what every language does with one.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::outline::{Function, Outline};
use super::program::joined;
use super::{Language, Program};
use crate::Error;
use crate::cases::Task;
use crate::check::running::Workspace;
use crate::check::{Options, decoded, printable};
use crate::problems::Format;

/// LeetCode accepts solutions that recurse through its longest rows, several calls to a value.
const FUNCTION_JUDGE_DEPTH: u32 = 250_000;

/// Recursion through a row of this length fits in the usual stack.
const SHALLOW_LENGTH: usize = 10_000;

/// Judges take a small part of this.
const LARGEST_SOURCE: u64 = 2 << 20;

#[derive(Clone)]
pub struct Source {
    /// The path as the user gave it.
    pub name: String,
    pub text: String,
    pub(super) path: PathBuf,
    /// `None` for the language's own.
    pub(super) recursion_limit: Option<u32>,
    /// Whether the judge may give a program as much stack as memory, while no recursion needs that.
    pub(super) may_have_tables_on_stack: bool,
    may_have_driver: bool,
    language: &'static Language,
    format: Format,
    /// The name after `--function`.
    function: Option<String>,
}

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
        let has_functions = outline.functions.iter().any(|function| function.name != "main");
        Self { has_main: outline.has_main(), reads_input: outline.has(reading), has_functions }
    }
}

impl Source {
    pub fn read(path: &Path, task: &Task, options: &Options) -> Result<Self, Error> {
        let name = printable(&path.display().to_string());
        let cannot_read = |error| Error::cannot_read(Path::new(&name), error);
        let file = File::open(path).map_err(cannot_read)?;
        let language = Language::of(path).ok_or_else(|| {
            Error::new(format_args!(
                "{name} is not named as a Python, C++, Java, C, JavaScript or Rust file. In any other language, \
                 write a whole program that reads standard input, and give the command that runs it after --, as in \
                 `candygame check {}{} -- ./a.out`",
                task.name,
                task.flags()
            ))
        })?;
        let mut bytes = Vec::new();
        if file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes).map_err(cannot_read)? as u64 > LARGEST_SOURCE
        {
            return Err(Error::new(format_args!(
                "{name} is over 2 MB, which is too large for a source file"
            )));
        }
        // Code that was copied from a web page is often indented with no-break spaces.
        let text = decoded(&bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let is_from_a_judge = text.contains("class Solution") || text.contains("Driver Code");
        Ok(Self {
            may_have_driver: task.format.calls_a_function() || !task.has_judge && is_from_a_judge,
            text,
            path: std::path::absolute(path).map_err(cannot_read)?,
            name,
            recursion_limit: options
                .recursion_limit
                .or(task.format.calls_a_function().then_some(FUNCTION_JUDGE_DEPTH)),
            may_have_tables_on_stack: task.has_judge && task.longest() <= SHALLOW_LENGTH,
            language,
            format: task.format,
            function: options.function.as_ref().map(|name| name.replace("::", ".")),
        })
    }

    /// Every program in the source that could be the one to check. There is at least one.
    pub fn build(&self, workspace: &Workspace) -> Result<Vec<Program>, Error> {
        let mut programs = (self.language.build)(self, workspace)?;
        programs.iter_mut().for_each(|program| program.source = Some(self.clone()));
        Ok(programs)
    }

    /// The error to give, if a run's errors are not the program's fault.
    pub fn excuse(&self, errors: &str) -> Option<Error> {
        (self.language.excuse)(errors, self).map(Error::new)
    }

    /// Whether the user, or else the judge, asks for the function of this dotted name.
    pub fn asks_for(&self, name: &str) -> bool {
        match &self.function {
            Some(asked) => name == asked || name.ends_with(&format!(".{asked}")),
            None => self.format.calls(name.rsplit('.').next().unwrap_or_default()),
        }
    }

    /// The functions to offer a compiler. A generic one is offered only if it must be, because
    /// calling it with the wrong types is an error, and not just a mismatch.
    pub(super) fn offered<'a>(&self, outline: &'a Outline) -> Vec<&'a Function> {
        let mut offered: Vec<_> = outline.functions.iter().filter(|function| function.answers).collect();
        if offered.iter().any(|function| !function.is_generic) {
            offered.retain(|function| !function.is_generic || self.asks_for(&function.path(".")));
        }
        offered.sort_by_key(|function| function.path("."));
        offered.dedup_by_key(|function| function.path("."));
        offered
    }

    /// Builds the functions, the whole program or both, as the signs and the judge call for.
    pub(super) fn programs(
        &self,
        signs: Signs,
        functions: impl FnOnce() -> Result<Vec<Program>, Error>,
        whole: impl FnOnce() -> Result<Program, Error>,
    ) -> Result<Vec<Program>, Error> {
        let is_whole = signs.has_main && (signs.reads_input || !signs.has_functions);
        let mut programs = match (&self.function, is_whole) {
            (Some(_), _) | (_, false) => functions()?,
            // The main program may be a judge's driver, with an input of its own.
            _ if self.may_have_driver && signs.has_functions => functions().unwrap_or_default(),
            _ => Vec::new(),
        };
        let is_asked_for = |program: &Program| {
            let is_entry = |function: &super::Function| !function.is_helper || function.shape == "row";
            let function =
                program.function().filter(|function| self.function.is_some() || is_entry(function));
            function.is_some_and(|function| self.asks_for(&function.name))
        };
        if programs.iter().any(is_asked_for) {
            programs.retain(is_asked_for);
        } else if let Some(asked) = &self.function {
            return Err(self.no_such_function(asked, &programs));
        } else if is_whole {
            programs.push(whole()?);
        } else if programs.is_empty() && signs.has_main {
            programs.push(Program { doubt: Some(self.nothing_to_run()), server: None, ..whole()? });
        }
        if programs.is_empty() { Err(Error::new(self.nothing_to_run())) } else { Ok(programs) }
    }

    /// Asks a harness for its functions.
    pub(super) fn functions_of(
        &self,
        harness: &Program,
        outline: Option<&Outline>,
        workspace: &Workspace,
    ) -> Result<Vec<Program>, Error> {
        let (_, list) = workspace.list(&joined(&harness.command, &["list"]))?.map_err(|complaints| {
            // A failure of the source's own start-up code names the source, or says nothing.
            if !complaints.is_empty() && !complaints.contains(&harness.copy) && !harness.is_native {
                return self.broken(&harness.command[0], &complaints);
            }
            let complaints = first_lines(&complaints.replace(&harness.copy, &self.name));
            Error::new(format_args!(
                "{} stopped before any of its functions could be called\n{complaints}",
                self.name
            ))
        })?;
        Ok(harness.for_each_function(&list, outline))
    }

    /// The first of `names` that is on the PATH.
    pub(super) fn tool(&self, names: &[&str]) -> Result<OsString, Error> {
        let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
        let mut paths =
            files.flat_map(|file| path_folders().into_iter().map(move |folder| folder.join(&file)));
        paths.find(|path| path.is_file()).map(OsString::from).ok_or_else(|| self.missing(names))
    }

    pub(super) fn missing(&self, tools: &[&str]) -> Error {
        Error::new(format_args!(
            "checking {} needs {}, which is not on the PATH",
            self.name,
            tools.join(" or ")
        ))
    }

    /// A compiler's complaints about our copy, as complaints about the user's file.
    pub(super) fn compile_error(&self, tool: &OsString, complaints: &str, copy: &str) -> Error {
        // A linker's complaints name no source.
        if !complaints.contains(copy) && !complaints.to_ascii_lowercase().contains("undefined") {
            return self.broken(tool, complaints);
        }
        let lines = first_lines(&complaints.replace(&format!("./{copy}"), copy).replace(copy, &self.name));
        Error::new(format_args!("{} does not compile:\n{lines}", self.name))
    }

    pub(super) fn broken(&self, tool: &OsString, complaints: &str) -> Error {
        Error::new(format_args!(
            "{} made no program that starts, and named no line of {}, so it may be broken. Try it on its own, and \
             repair it or put a working one first on the PATH. The message was:\n{}",
            tool.display(),
            self.name,
            first_lines(complaints)
        ))
    }

    fn nothing_to_run(&self) -> String {
        format!(
            "found nothing to run in {}: it needs a function that takes (row), (row, n) or (n, row) and returns \
             the answer, or a main program that reads standard input",
            self.name
        )
    }

    fn no_such_function(&self, asked: &str, programs: &[Program]) -> Error {
        let mut names: Vec<_> =
            programs.iter().filter_map(|program| Some(&*program.function()?.name)).collect();
        names.dedup();
        let others = if names.is_empty() { String::new() } else { format!("; it has {}", names.join(", ")) };
        let message =
            format!("{} has no function {asked} that takes (row), (row, n) or (n, row){others}", self.name);
        Error::new(printable(&message))
    }
}

pub fn path_folders() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).flat_map(std::path::absolute).collect()
}

fn first_lines(text: &str) -> String {
    let own_lines = text.lines().filter(|line| !line.starts_with("In file included from"));
    own_lines.take(30).map(printable).collect::<Vec<_>>().join("\n")
}
