//! Turns what the user gave into programs that answer rows: the whole of a source, each function in it
//! that could be the answer, or a command.
//!
//! A language is an entry of `LANGUAGES`, and a harness that calls functions. A harness starts in a
//! folder beside the files `input`, `answer`, `output` and `errors`. Its last arguments are one of:
//!
//! - `list`: write to `answer` a line `NAME SHAPE` for each function that it can call. The shape is
//!   `row`, `row,n` or `n,row`. A third word, `helper`, says that the function is hardly the answer.
//! - `once NAME SHAPE`: call it on each line of `input`, and write a line to `answer` for each. What
//!   it prints may be thrown away, unless `CANDYGAME_PRINTS` is set.
//! - `serve NAME SHAPE`: for each byte of standard input, do the same afresh and print `exit CODE`.
//!   This is only for languages that are slow to start. The shape `whole` serves a whole program.

mod c;
mod command;
mod complaints;
mod cpp;
mod entry;
mod fault;
mod headers;
mod java;
mod javascript;
mod main_file;
mod native;
mod outline;
mod platform;
mod program;
mod python;
mod recipe;
mod runner;
mod rust;
mod source;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use self::source::Source;
use self::tools::Tool;
pub(crate) use fault::{Fault, FaultKind};
pub(crate) use program::Program;
pub(crate) use runner::{Execution, Runner, Way};
pub use source::Wishes;

use crate::Error;
use crate::problems::Task;
use crate::process::{OWN, Workspace};
use crate::submissions::{self, Bundle, OwnFile};
use crate::text::{decoded, printable};

pub enum Submission {
    /// One source, which may use what is beside it.
    File(PathBuf),
    /// Files of which one is run, from a copy of them all.
    Bundle(Bundle),
    Command(Vec<OsString>),
}

impl Submission {
    pub fn of_file(path: PathBuf) -> Self {
        if submissions::is_packed(&path) { Self::Bundle(Bundle::of_file(&path)) } else { Self::File(path) }
    }

    /// The submission as the user knows it.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::File(path) => Some(path.display().to_string()),
            Self::Bundle(bundle) => Some(bundle.name.clone()),
            Self::Command(_) => None,
        }
    }

    /// Its text without comments and literals.
    pub(crate) fn code(&self) -> Result<String, Error> {
        let code_of = |file: &OwnFile| source::code_of(&file.path, &decoded(&file.bytes));
        Ok(match self {
            Self::File(path) => source::code_of(path, &source::text_in(path)?),
            Self::Bundle(bundle) => {
                bundle.files.iter().filter(|file| is_source(&file.path)).map(code_of).collect()
            }
            Self::Command(_) => String::new(),
        })
    }
}

type Build = fn(&Source, &Workspace) -> Result<Vec<Program>, Error>;

const LANGUAGES: [(&[&str], &Tool, Build); 6] = [
    (python::EXTENSIONS, &python::INTERPRETER, python::build),
    (cpp::EXTENSIONS, &cpp::COMPILER, cpp::build),
    (java::EXTENSIONS, &java::COMPILER, java::build),
    (c::EXTENSIONS, &c::COMPILER, c::build),
    (javascript::EXTENSIONS, &javascript::INTERPRETER, javascript::build),
    (rust::EXTENSIONS, &rust::COMPILER, rust::build),
];

/// Sources that we cannot build. In a class's folder they are reported, and not passed over.
const OTHER_EXTENSIONS: &str =
    "go kt kts cs ts rb swift php scala pas hs lua pl r dart jl ml ex erl d nim zig ipynb";

/// Every program in the submission that could be the one to check. There is at least one.
/// With only one row to run, building is nearly all of the wait, so all the builds start at once.
pub(crate) fn build(
    submission: &Submission,
    task: &Task,
    wishes: &Wishes,
    has_one_row: bool,
    workspace: &Workspace,
) -> Result<Vec<Program>, Error> {
    let mut source = match submission {
        Submission::File(path) => Source::read(path, task, wishes)?,
        Submission::Bundle(bundle) => copied_source(bundle, task, wishes, workspace)?,
        Submission::Command(words) => {
            let mut sources = words.iter().map(Path::new).filter(|path| is_source(path));
            let doubt = sources.find_map(|path| command::doubt_about(path, builder_of(path).is_some()));
            return Ok(command::programs(words, task, wishes, doubt));
        }
    };
    source.is_sure_to_be_sanitized = has_one_row;
    let source = Rc::new(source);
    let (tool, build) = builder_of(&source.path).ok_or_else(|| unknown_language(&source.name, task))?;
    let copies = format!("{}{}", workspace.path(OWN).display(), std::path::MAIN_SEPARATOR);
    let explained =
        |error| Error::new(tool.explaining(error, &source, workspace).to_string().replace(&copies, ""));
    let programs = build(&source, workspace).map_err(explained)?;
    let placed = |program| Program { source: Some(Rc::clone(&source)), tool: Some(tool), ..program };
    Ok(programs.into_iter().map(placed).collect())
}

/// The file to run, and then the other sources that it may use.
pub(crate) fn sources_of<'a>(bundle: &'a Bundle, task: &Task, wishes: &Wishes) -> Vec<&'a OwnFile> {
    let those =
        |fits: fn(&Path) -> bool| bundle.files.iter().filter(|file| fits(&file.path)).collect::<Vec<_>>();
    let mut sources = those(|path| builder_of(path).is_some());
    if sources.is_empty() {
        sources = those(is_source);
    }
    let is_asked_for = |name: &str| match &wishes.function {
        Some(asked) => asked.rsplit(['.', ':']).next() == Some(name),
        None => task.format.calls(name),
    };
    if bundle.refusal.is_some() { Vec::new() } else { main_file::likeliest_first(sources, is_asked_for) }
}

fn copied_source(
    bundle: &Bundle,
    task: &Task,
    wishes: &Wishes,
    workspace: &Workspace,
) -> Result<Source, Error> {
    let [main, others @ ..] = &sources_of(bundle, task, wishes)[..] else { return Err(no_program(bundle)) };
    let folder = workspace.path(OWN);
    bundle.copy_to(&folder)?;
    let mut source = Source::read(&folder.join(&main.path), task, wishes)?;
    source.name = printable(&main.name.own);
    source.others = others.iter().map(|other| folder.join(&other.path)).collect();
    Ok(source)
}

fn no_program(bundle: &Bundle) -> Error {
    if let Some(limit) = &bundle.refusal {
        return Error::new(format_args!("the submission is too large to open: {limit}"));
    }
    let unknown = bundle.files.iter().map(|file| format!("{} is not named as a source file", file.name.own));
    let reasons: Vec<String> = bundle.left_out.iter().cloned().chain(unknown).take(3).collect();
    let reason = if reasons.is_empty() { "the submission is empty".into() } else { reasons.join("; ") };
    Error::new(format_args!("found no program: {reason}"))
}

fn builder_of(path: &Path) -> Option<(&'static Tool, Build)> {
    // By custom, a capital C is C++.
    let extension = match path.extension()?.to_str()? {
        "C" => "cpp".into(),
        other => other.to_ascii_lowercase(),
    };
    let &(_, tool, build) =
        LANGUAGES.iter().find(|(extensions, ..)| extensions.contains(&extension.as_str()))?;
    Some((tool, build))
}

/// Whether a file's name says that it is a program's source, in any language.
pub fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    builder_of(path).is_some()
        || OTHER_EXTENSIONS.split(' ').any(|other| extension.eq_ignore_ascii_case(other))
}

fn unknown_language(name: &str, task: &Task) -> Error {
    Error::new(format_args!(
        "{name} is not named as a Python, C++, Java, C, JavaScript or Rust file. In any other language, write a whole \
         program that reads standard input, and give the command that runs it after --, as in \
         `candygame check {}{} -- ./a.out`",
        task.name,
        task.flags()
    ))
}
