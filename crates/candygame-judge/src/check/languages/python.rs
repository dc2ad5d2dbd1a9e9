//! Python: a harness reads the source, says what form it has, and runs it.

use std::ffi::{OsStr, OsString};

use serde::Deserialize;

use super::{Form, Program, Source, tool, words};
use crate::Error;
use crate::check::running::Workspace;

const COPY: &str = "solution.txt";
const USUAL_DEPTH: u32 = 1000;

#[derive(Deserialize)]
struct Findings {
    /// The interpreter itself, which starts faster than a version manager's stand-in for it.
    executable: String,
    can_fork: bool,
    /// Empty for a whole program.
    method: Option<String>,
}

pub fn build(source: &Source, workspace: &Workspace) -> Result<Program, Error> {
    let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
    let python = tool(&names, source)?;
    workspace.write(COPY, &source.text)?;
    workspace.write("harness.py", include_str!("harness.py"))?;
    let depth = source.recursion_limit.unwrap_or(USUAL_DEPTH);
    let harness = |python: &OsStr, mode: &str, method: &str| -> Vec<OsString> {
        let mut command = words(
            python,
            &["-B", "-X", "utf8", "harness.py", mode, method, &depth.to_string(), &source.name],
        );
        command.push(source.folder.clone().into());
        command
    };
    let findings = workspace.build(&harness(&python, "inspect", source.judges_method.unwrap_or_default()))?;
    let findings = findings.map_err(|complaints| source.compile_error(&complaints, COPY))?;
    let findings: Findings = serde_json::from_str(findings.lines().last().unwrap_or_default())
        .map_err(|_| Error::new(format_args!("{} is not a working Python 3", python.display())))?;
    let method = findings.method.ok_or_else(|| source.nothing_to_run())?;
    let python = if findings.executable.is_empty() { python } else { findings.executable.into() };
    Ok(Program {
        command: harness(&python, "once", &method),
        server: findings.can_fork.then(|| harness(&python, "serve", &method)),
        form: if method.is_empty() { Form::Whole } else { Form::Method(method) },
        is_built: true,
        stack_bytes: None,
        recursion: format!("a recursion limit of {depth} calls"),
    })
}
