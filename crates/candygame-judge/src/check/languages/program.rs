//! One way to run what the user gave.

use std::ffi::{OsStr, OsString};
use std::path::MAIN_SEPARATOR;

use super::Source;
use super::outline::Outline;
use crate::check::running::Workspace;

/// What one call is taken to need, where a language limits the stack and not the calls.
const BYTES_PER_CALL: u64 = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// It reads the judge's input and prints the judge's output.
    #[default]
    Whole,
    Function(Function),
}

/// A line of a harness's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// With its classes, as in `Solution.maxCoins`.
    pub name: String,
    pub shape: String,
    pub is_helper: bool,
}

impl Function {
    pub fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

#[derive(Clone, Default)]
pub struct Program {
    pub form: Form,
    pub command: Vec<OsString>,
    /// The command of a harness that runs it many times.
    pub server: Option<Vec<OsString>>,
    /// The command of its build with sanitizers.
    pub sanitized: Option<Vec<OsString>>,
    /// `None` for a command, which runs in the user's folder and not in the workspace.
    pub source: Option<Source>,
    /// The name of our copy of the source, which is all that tools see.
    pub copy: String,
    /// Whether it is C or C++.
    pub is_native: bool,
    /// Whether we give it more stack than it would have on its own.
    pub has_large_stack: bool,
    /// The stack to ask the system for.
    pub stack_bytes: Option<u64>,
    /// The room that it has to recurse, in words.
    pub recursion: String,
    /// Why it may be no whole program at all. This is the error if it then fails without reading its input.
    pub doubt: Option<String>,
}

impl Program {
    /// A program that is limited by the system's stack.
    pub(super) fn with_stack(command: Vec<OsString>, calls: Option<u32>) -> Self {
        let stack_bytes = calls.map(stack_bytes);
        Self { command, stack_bytes, recursion: describe_stack(stack_bytes), ..Self::default() }
    }

    /// For a harness: a program for each function in its list.
    pub(super) fn for_each_function(&self, list: &str, outline: Option<&Outline>) -> Vec<Self> {
        let program = |line: &str| {
            let mut words = line.split(' ');
            let (name, shape) = (words.next()?.to_owned(), words.next()?.to_owned());
            let mut function = Function { name, shape, is_helper: words.next().is_some() };
            function.is_helper |= outline.is_some_and(|outline| outline.is_helper(function.short_name()));
            let with = |start: &Vec<OsString>, mode| joined(start, &[mode, &function.name, &function.shape]);
            Some(Self {
                command: with(&self.command, "once"),
                server: self.server.as_ref().map(|start| with(start, "serve")),
                sanitized: self.sanitized.as_ref().map(|start| with(start, "once")),
                form: if function.shape == "whole" { Form::Whole } else { Form::Function(function) },
                ..self.clone()
            })
        };
        list.lines().filter_map(program).collect()
    }

    pub fn function(&self) -> Option<&Function> {
        if let Form::Function(function) = &self.form { Some(function) } else { None }
    }

    /// A tool's words about our copy, as words about the user's file.
    pub fn in_users_names(&self, text: &str, workspace: &Workspace) -> String {
        let Some(source) = self.source.as_ref().filter(|_| !text.is_empty()) else { return text.into() };
        let folder = format!("{}{MAIN_SEPARATOR}", workspace.folder().display());
        text.replace(&folder, "")
            .replace(&format!("./{}", self.copy), &self.copy)
            .replace(&self.copy, &source.name)
    }
}

pub fn words(program: &OsStr, arguments: &[&str]) -> Vec<OsString> {
    joined(&[program.to_owned()], arguments)
}

pub fn joined(start: &[OsString], arguments: &[&str]) -> Vec<OsString> {
    start.iter().cloned().chain(arguments.iter().map(OsString::from)).collect()
}

pub fn stack_bytes(calls: u32) -> u64 {
    (u64::from(calls) * BYTES_PER_CALL).next_multiple_of(1 << 20)
}

pub fn describe_stack(bytes: Option<u64>) -> String {
    bytes.map_or("the system's usual stack".into(), |bytes| format!("a stack of {} MB", bytes >> 20))
}
