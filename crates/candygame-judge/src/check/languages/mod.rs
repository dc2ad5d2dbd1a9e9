//! Turns a source file into something that runs.

mod cpp;
mod java;
mod outline;
mod python;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::printable;
use super::running::Workspace;
use crate::Error;
use crate::cases::Task;

/// LeetCode accepts solutions that recurse through its longest rows, several calls to a value.
const FUNCTION_JUDGE_DEPTH: u32 = 250_000;

/// What one call is taken to need, where a language limits the stack and not the calls.
const BYTES_PER_CALL: u64 = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// It reads the judge's input and prints the judge's output.
    Whole,
    /// A harness reads one row a line, calls the method of this name, and writes one answer a line.
    Method(String),
}

pub struct Program {
    pub form: Form,
    pub command: Vec<OsString>,
    /// The command of a harness that runs it many times.
    pub server: Option<Vec<OsString>>,
    /// Whether it lives in the workspace, and runs there.
    pub is_built: bool,
    /// The stack to ask the system for.
    pub stack_bytes: Option<u64>,
    /// The room that it has to recurse, in words.
    pub recursion: String,
}

impl Program {
    /// Any command, run from the current folder.
    pub fn of_command(command: Vec<OsString>, recursion_limit: Option<u32>) -> Self {
        let stack_bytes = recursion_limit.filter(|_| cfg!(unix)).map(stack_bytes);
        let recursion = describe_stack(stack_bytes);
        Self { form: Form::Whole, command, server: None, is_built: false, stack_bytes, recursion }
    }

    pub fn build(
        path: &Path,
        task: &Task,
        recursion_limit: Option<u32>,
        workspace: &Workspace,
    ) -> Result<Self, Error> {
        let name = printable(&path.display().to_string());
        let bytes =
            fs::read(path).map_err(|error| Error::new(format_args!("cannot read {name}: {error}")))?;
        let extension = path.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
        let build = match extension.to_str() {
            Some("py" | "py3") => python::build,
            Some("cpp" | "cc" | "cxx" | "c++") => cpp::build,
            Some("java") => java::build,
            _ => {
                return Err(Error::new(format_args!(
                    "{name} is not a .py, .cpp or .java file; give any other program as a command, such as \
                     `candygame check {} -- ./a.out`",
                    task.name
                )));
            }
        };
        let judges_method = task.format.method();
        let folder = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let source = Source {
            name,
            folder: folder.unwrap_or_default(),
            text: decoded(&bytes),
            judges_method,
            recursion_limit: recursion_limit.or(judges_method.map(|_| FUNCTION_JUDGE_DEPTH)),
        };
        build(&source, workspace)
    }
}

struct Source {
    /// The path as the user gave it. Tools only ever see a copy with a plain name.
    name: String,
    folder: PathBuf,
    text: String,
    judges_method: Option<&'static str>,
    /// `None` for the language's own.
    recursion_limit: Option<u32>,
}

impl Source {
    /// A compiler's complaints about our copy, as complaints about the user's file.
    fn compile_error(&self, complaints: &str, copy: &str) -> Error {
        let lines: Vec<String> =
            complaints.lines().take(30).map(|line| printable(&line.replace(copy, &self.name))).collect();
        Error::new(format_args!("{} does not compile:\n{}", self.name, lines.join("\n")))
    }

    fn nothing_to_run(&self) -> Error {
        Error::new(format_args!(
            "found nothing to run in {}: it needs a class Solution with a method that takes just the list, or a \
             main program that reads standard input",
            self.name
        ))
    }
}

/// The first of `names` that is on the PATH.
fn tool(names: &[&str], source: &Source) -> Result<OsString, Error> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let mut paths = names.iter().flat_map(|name| {
        folders.iter().map(move |folder| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
    });
    let found = paths.find(|path| path.is_file()).and_then(|path| std::path::absolute(path).ok());
    found.map(OsString::from).ok_or_else(|| {
        Error::new(format_args!(
            "checking {} needs {}, which is not on the PATH",
            source.name,
            names.join(" or ")
        ))
    })
}

fn words(program: &OsStr, arguments: &[&str]) -> Vec<OsString> {
    [program.to_owned()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

fn stack_bytes(calls: u32) -> u64 {
    (u64::from(calls) * BYTES_PER_CALL).next_multiple_of(1 << 20)
}

fn describe_stack(bytes: Option<u64>) -> String {
    bytes.map_or("the system's usual stack".into(), |bytes| format!("a stack of {} MB", bytes >> 20))
}

/// Source text as editors save it and as web pages give it.
fn decoded(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\u{a0}', " ")
}
