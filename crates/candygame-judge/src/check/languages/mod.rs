//! Turns a source file into programs that run: the whole of it, or each function that could be the answer.
//!
//! A language is an entry of `LANGUAGES`, and a harness that calls functions. A harness runs in a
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
mod cpp;
mod java;
mod javascript;
mod native;
mod outline;
mod program;
mod python;
mod rust;
mod source;

use std::path::Path;

pub use outline::pattern;
pub use program::{Form, Function, Program};
pub use source::Source;

use super::running::Workspace;
use crate::Error;

pub struct Language {
    extensions: &'static [&'static str],
    build: fn(&Source, &Workspace) -> Result<Vec<Program>, Error>,
    /// What to tell the user, if these errors of a run are not the program's fault.
    excuse: fn(&str, &Source) -> Option<String>,
}

static LANGUAGES: [Language; 6] =
    [python::LANGUAGE, cpp::LANGUAGE, java::LANGUAGE, c::LANGUAGE, javascript::LANGUAGE, rust::LANGUAGE];

/// Sources that we cannot build. In a class's folder they are reported, and not passed over.
const OTHER_EXTENSIONS: &str =
    "go kt kts cs ts rb swift php scala pas hs lua pl r dart jl ml ex erl d nim zig ipynb";

impl Language {
    fn of(path: &Path) -> Option<&'static Self> {
        // By custom, a capital C is C++.
        let extension = match path.extension()?.to_str()? {
            "C" => "cpp".into(),
            other => other.to_ascii_lowercase(),
        };
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// Whether a file's name says that it is a program's source, in any language.
pub fn is_source(path: &Path) -> bool {
    let is_other = |extension| OTHER_EXTENSIONS.split(' ').any(|other| other.eq_ignore_ascii_case(extension));
    Language::of(path).is_some()
        || path.extension().and_then(|extension| extension.to_str()).is_some_and(is_other)
}
