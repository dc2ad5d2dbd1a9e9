//! Python 3.

use std::ffi::{OsStr, OsString};

use serde::Deserialize;

use super::outline::pattern;
use super::program::{joined, words};
use super::source::Signs;
use super::{Language, Program, Source};
use crate::Error;
use crate::check::running::Workspace;

pub const LANGUAGE: Language = Language { extensions: &["py", "py3"], build, excuse };

/// The name that the harness gives the source. The file has another, so that it is never imported.
const COPY: &str = "solution.py";
const USUAL_DEPTH: u32 = 1000;

/// What Python 3 says of Python 2's syntax and names.
const PYTHON_2_ERRORS: &str = r"Missing parentheses in call to|name '(xrange|raw_input|long|unicode|unichr|basestring|cmp)' is not defined|has no attribute '(maxint|has_key|iteritems|iterkeys|itervalues)'|multiple exception types must be|named '(cStringIO|StringIO|Queue|__builtin__)'|name 'i(map|zip)' from";
const PYTHON_2_SOURCE: &str = r#"^#!.*python2|(?m)^\s*print\s+[\w"']"#;

#[derive(Deserialize)]
struct Findings {
    /// The interpreter itself, which starts faster than a version manager's stand-in for it.
    executable: String,
    can_fork: bool,
    has_main: bool,
    reads_input: bool,
    has_functions: bool,
}

fn build(source: &Source, workspace: &Workspace) -> Result<Vec<Program>, Error> {
    let python = source.tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?;
    workspace.write("solution.txt", &source.text)?;
    workspace.write("harness.py", include_str!("harnesses/harness.py"))?;
    let depth = source.recursion_limit.unwrap_or(USUAL_DEPTH);
    let start = |python: &OsStr| -> Vec<OsString> {
        let mut command = words(python, &["-B", "-X", "utf8", "../harness.py", &depth.to_string()]);
        command.push(source.path.clone().into());
        command
    };
    let (said, list) = workspace.list(&joined(&start(&python), &["list"]))?.map_err(|complaints| {
        source.excuse(&complaints).unwrap_or_else(|| source.compile_error(&python, &complaints, COPY))
    })?;
    let Findings { executable, can_fork, has_main, reads_input, has_functions } =
        serde_json::from_str(said.lines().last().unwrap_or_default()).map_err(|_| {
            Error::new(format_args!("{} is not a working Python 3.9 or later", python.display()))
        })?;
    let command = start(if executable.is_empty() { &python } else { executable.as_ref() });
    let harness = Program {
        server: can_fork.then(|| command.clone()),
        command,
        copy: COPY.into(),
        has_large_stack: true,
        recursion: format!("a recursion limit of {depth} calls"),
        ..Program::default()
    };
    source.programs(
        Signs { has_main, reads_input, has_functions },
        || Ok(harness.for_each_function(&list, None)),
        || Ok(harness.for_each_function("main whole", None).remove(0)),
    )
}

fn excuse(errors: &str, source: &Source) -> Option<String> {
    let (name, last_line) = (&source.name, errors.trim_end().lines().last()?);
    let is_of_version = last_line.starts_with("SyntaxError") || last_line.starts_with("TypeError");
    if pattern(PYTHON_2_ERRORS).is_match(last_line)
        || is_of_version && pattern(PYTHON_2_SOURCE).is_match(&source.text)
    {
        return Some(format!(
            "{name} is written in Python 2, and check runs Python 3 ({last_line}). Change it to Python 3: for example, \
             range for xrange, input for raw_input, print(x) for print x, and // to divide whole numbers"
        ));
    }
    let found = pattern(r"^ModuleNotFoundError: No module named '([\w.]+)'").captures(last_line)?;
    Some(format!(
        "{name} imports {}, which the python3 on the PATH does not have. Install it, or do without it",
        &found[1]
    ))
}
