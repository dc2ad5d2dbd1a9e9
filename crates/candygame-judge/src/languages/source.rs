//! A user's file, and what its judge and its user ask of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::outline::{blanked, without_comments};
use crate::Error;
use crate::problems::{Format, Task};
use crate::process::Workspace;
use crate::text::{decoded, printable};

/// LeetCode accepts solutions that recurse through its longest rows, several calls to a value.
const FUNCTION_JUDGE_DEPTH: u32 = 250_000;

/// Recursion through a row of this length fits in the usual stack.
const SHALLOW_LENGTH: usize = 10_000;

/// Judges take a small part of this.
const LARGEST_SOURCE: u64 = 2 << 20;

/// What the user's flags say about running a program.
#[derive(Clone, Default)]
pub struct Wishes {
    pub recursion_limit: Option<u32>,
    /// The function to call.
    pub function: Option<String>,
}

pub struct Source {
    /// The path as the user gave it.
    pub name: String,
    pub text: String,
    pub(super) path: PathBuf,
    /// The submission's other sources, apart from tests.
    pub(super) others: Vec<PathBuf>,
    /// `None` for the language's own.
    pub(super) recursion_limit: Option<u32>,
    /// Whether the judge may give a program as much stack as memory, while no recursion needs that.
    pub(super) may_have_tables_on_stack: bool,
    /// Whether a main program may be a judge's driver, with an input of its own.
    pub(super) may_have_driver: bool,
    /// Whether to build it with sanitizers at once, and not when they are first needed.
    pub(super) is_sure_to_be_sanitized: bool,
    /// The name after `--function`.
    pub(super) function: Option<String>,
    format: Format,
}

impl Source {
    pub fn read(path: &Path, task: &Task, wishes: &Wishes) -> Result<Self, Error> {
        let (name, text) = (printable(&path.display().to_string()), text_in(path)?);
        let is_from_a_judge = text.contains("class Solution") || text.contains("Driver Code");
        let judges_depth = task.format.calls_a_function().then_some(FUNCTION_JUDGE_DEPTH);
        Ok(Self {
            name,
            text,
            path: std::path::absolute(path).map_err(|error| Error::cannot_read(path, error))?,
            others: Vec::new(),
            recursion_limit: wishes.recursion_limit.or(judges_depth),
            may_have_tables_on_stack: task.has_judge && task.longest() <= SHALLOW_LENGTH,
            may_have_driver: task.format.calls_a_function() || !task.has_judge && is_from_a_judge,
            is_sure_to_be_sanitized: false,
            function: wishes.function.as_ref().map(|name| name.replace("::", ".")),
            format: task.format,
        })
    }

    /// Whether the user, or else the judge, asks for the function of this dotted name.
    pub fn asks_for(&self, name: &str) -> bool {
        match &self.function {
            Some(asked) => name == asked || name.ends_with(&format!(".{asked}")),
            None => self.format.calls(name.rsplit('.').next().unwrap_or_default()),
        }
    }

    /// The path and the text of each other source with one of these extensions.
    pub(super) fn others_with(&self, extensions: &[&str]) -> Result<Vec<(&Path, String)>, Error> {
        let has_one =
            |path: &&PathBuf| extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref()));
        self.others.iter().filter(has_one).map(|path| Ok((path.as_path(), text_in(path)?))).collect()
    }

    /// Writes those that are beside or below this one into a folder of the workspace, as they lie.
    pub(super) fn copy_others(
        &self,
        extensions: &[&str],
        workspace: &Workspace,
        folder: &str,
    ) -> Result<(), Error> {
        for (path, text) in self.others_with(extensions)? {
            if let Ok(below) = path.strip_prefix(self.path.parent().unwrap_or(&self.path)) {
                workspace.write(&format!("{folder}/{}", below.display()).replace('\\', "/"), &text)?;
            }
        }
        Ok(())
    }

    /// The text without its comments and literals.
    pub fn code(&self) -> String {
        code_of(&self.path, &self.text)
    }
}

/// A file's text without its comments and literals.
pub(super) fn code_of(path: &Path, text: &str) -> String {
    const PYTHONS_NOISE: &str = r#"#[^\n]*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "py" || extension == "py3" {
        blanked(text, PYTHONS_NOISE)
    } else {
        without_comments(text)
    }
}

pub(super) fn text_in(path: &Path) -> Result<String, Error> {
    let name = printable(&path.display().to_string());
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Error::cannot_read(Path::new(&name), error))? as u64 > LARGEST_SOURCE {
        return Err(Error::new(format_args!("{name} is over 2 MB, which is too large for a source file")));
    }
    // Code that was copied from a web page is often indented with no-break spaces.
    Ok(decoded(&bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}
