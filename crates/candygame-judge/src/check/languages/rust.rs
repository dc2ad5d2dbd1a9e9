//! Rust.

use std::env::consts::EXE_SUFFIX;

use super::outline::{Function, Outline};
use super::program::{stack_bytes, words};
use super::source::Signs;
use super::{Language, Program, Source};
use crate::Error;
use crate::check::running::Workspace;

// So that it is linted with the rest.
#[cfg(test)]
#[allow(dead_code, reason = "it runs in another program")]
#[path = "harnesses/harness.rs"]
mod harness;

pub const LANGUAGE: Language = Language { extensions: &["rs"], build, excuse: |_, _| None };

const COPY: &str = "solution.rs";

/// LeetCode supplies `Solution`. The source gets it by a glob, which gives way to one of its own.
const ROOT: &str = "mod candygame; mod solution; pub struct Solution;
fn main() { candygame::run(&solution::candygame_functions()) }";

fn build(source: &Source, workspace: &Workspace) -> Result<Vec<Program>, Error> {
    let rustc = source.tool(&["rustc"])?;
    let outline = Outline::new(&source.text);
    let compile = |file: &str| {
        let executable = format!("{file}.program{EXE_SUFFIX}");
        let stack = format!("-Clink-arg=/STACK:{}", source.recursion_limit.map_or(8 << 20, stack_bytes));
        let attempt = |edition| {
            let mut flags = vec![edition, "-O", "--cap-lints=allow", file, "-o", &executable];
            flags.extend(cfg!(target_env = "msvc").then_some(&*stack));
            workspace.build(&words(&rustc, &flags))
        };
        if let Err(complaints) = attempt("--edition=2021")? {
            attempt("--edition=2024")?.map_err(|_| compile_error(source, &rustc, &complaints))?;
        }
        let command = vec![workspace.path(&executable).into()];
        Ok(Program { copy: COPY.into(), ..Program::with_stack(command, source.recursion_limit) })
    };
    let functions = || {
        let offers: String =
            source.offered(&outline).into_iter().filter(|function| can_offer(function)).map(offer).collect();
        let list = format!(
            "\nuse super::*;\npub fn candygame_functions() -> Vec<Option<crate::candygame::Function>> {{\n\
             use crate::candygame::{{DoesNotFit, Fits, Offer}};\nvec![{offers}]\n}}\n"
        );
        workspace.write(COPY, &(source.text.clone() + &list))?;
        workspace.write("candygame.rs", include_str!("harnesses/harness.rs"))?;
        workspace.write("harness.rs", ROOT)?;
        source.functions_of(&compile("harness.rs")?, Some(&outline), workspace)
    };
    let whole = || workspace.write(COPY, &source.text).and_then(|()| compile(COPY));
    source.programs(
        Signs::of(&outline, r"\bstdin\b|\binput!|\bFile::open\b|\bread_to_string\b"),
        functions,
        whole,
    )
}

/// Naming a function that is generic, or private to an inner module, would be an error.
fn can_offer(function: &Function) -> bool {
    let is_in_module = function.scopes.len() > usize::from(function.is_method);
    let is_test = function.scopes.iter().any(|scope| scope.starts_with("test"));
    !function.is_generic && !is_test && (!is_in_module || function.heading.contains("pub"))
}

fn offer(function: &Function) -> String {
    format!("(&Offer({})).function(\"{}\"),\n", function.path("::"), function.path("."))
}

fn compile_error(source: &Source, rustc: &std::ffi::OsString, complaints: &str) -> Error {
    let error = source.compile_error(rustc, complaints, COPY);
    if !complaints.contains("missing crate") && !complaints.contains("unlinked crate") {
        return error;
    }
    Error::new(format_args!(
        "{error}\nOnly the standard library is supplied. Build a program that uses other crates with cargo, and give \
         the result as a command after --"
    ))
}
