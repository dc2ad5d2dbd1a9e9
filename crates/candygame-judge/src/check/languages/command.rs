//! Any command, run from the current folder as a whole program.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::outline::pattern;
use super::{Language, Program, is_source};
use crate::check::{decoded, printable};

impl Program {
    pub fn of_command(command: Vec<OsString>, recursion_limit: Option<u32>) -> Self {
        let doubt = command.iter().map(Path::new).find(|path| only_defines_functions(path)).map(|path| {
            let name = printable(&path.display().to_string());
            let advice = match Language::of(path) {
                Some(_) => format!("To have its function called, give {name} in place of -- and the command"),
                None => "Add a main program that reads the row and prints the function's answer".into(),
            };
            format!(
                "the command did not read its input, and {name} seems only to define a function. {advice}"
            )
        });
        Self { doubt, ..Self::with_stack(command, recursion_limit.filter(|_| cfg!(unix))) }
    }
}

fn only_defines_functions(path: &Path) -> bool {
    let Some(bytes) = (is_source(path) && path.is_file()).then(|| fs::read(path).ok()).flatten() else {
        return false;
    };
    let text = decoded(&bytes);
    pattern(r"\b(def|func|fun|fn|function|class)\b|=>").is_match(&text)
        && !pattern(r"(?i)stdin|\binput\s*\(|\bopen\s*\(|readline|System\.in|\bgets\b").is_match(&text)
}
