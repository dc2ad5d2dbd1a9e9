//! JavaScript, run by Node.js.

use super::outline::{Outline, pattern};
use super::program::{describe_stack, stack_bytes, words};
use super::source::Signs;
use super::{Language, Program, Source};
use crate::Error;
use crate::check::running::Workspace;

pub const LANGUAGE: Language = Language { extensions: &["js", "cjs", "mjs"], build, excuse };

const SCRIPT: &str = "solution.cjs";
const MODULE: &str = "solution.mjs";

/// Node's own limit.
const USUAL_STACK: u64 = 1 << 20;

fn build(source: &Source, workspace: &Workspace) -> Result<Vec<Program>, Error> {
    let node = source.tool(&["node", "nodejs"])?;
    let outline = Outline::new(&source.text);
    let copy = if outline.has(r"(?m)^\s*(import|export)\s") { MODULE } else { SCRIPT };
    workspace.write(copy, &source.text)?;
    let checked = workspace.build(&words(&node, &["--check", copy]))?;
    let start = |file| {
        let stack = source.recursion_limit.map_or(USUAL_STACK, stack_bytes);
        let mut command = words(&node, &[&format!("--stack-size={}", stack >> 10)]);
        command.push(workspace.path(file).into());
        // Node trusts that the system's stack is larger than the limit that it is given.
        let stack_bytes = source.recursion_limit.map(|_| stack + (8 << 20));
        let recursion = describe_stack(Some(stack));
        Program {
            command,
            stack_bytes,
            recursion,
            copy: file.into(),
            source: Some(source.clone()),
            ..Program::default()
        }
    };
    checked.map_err(|complaints| {
        let own = complaints.replace(&workspace.path(copy).display().to_string(), copy);
        source.compile_error(&node, own.split("\n    at ").next().unwrap_or_default(), copy)
    })?;
    let reads_input = outline.has(r"\bstdin\b|\breadFile\w*\s*\(|\breadSync\b");
    let signs = Signs {
        has_main: reads_input || outline.has(r"\bconsole\b|\bstdout\b"),
        reads_input,
        has_functions: outline.has(r"\b(function|class)\b|=>"),
    };
    let functions = || {
        // The harness runs the source as a function's body, which cannot have a module's statements.
        let statements = r#"(?m)^#!.*|^[ \t]*(import\s.*["'];?|export\s*\{.*\};?|export\s+(default\s)?)"#;
        workspace.write(SCRIPT, &pattern(statements).replace_all(&source.text, ""))?;
        workspace.write("harness.cjs", include_str!("harnesses/harness.js"))?;
        let mut harness = Program { copy: SCRIPT.into(), ..start("harness.cjs") };
        harness.command.push(source.path.clone().into());
        // A driver that reads standard input would take the harness's requests.
        harness.server = (!reads_input).then(|| harness.command.clone());
        source.functions_of(&harness, None, workspace)
    };
    source.programs(signs, functions, || Ok(start(copy)))
}

fn excuse(errors: &str, source: &Source) -> Option<String> {
    let missing = r"Cannot find (?:module|package) '([^']+)'|ReferenceError: (_|\w*PriorityQueue|readline|print) is not defined";
    let found = pattern(missing).captures(errors)?;
    Some(format!(
        "{} uses {}, which plain Node.js does not have. Do without it, or install it and give `node {0}` as a \
         command after --",
        source.name,
        found.get(1).or(found.get(2))?.as_str()
    ))
}
