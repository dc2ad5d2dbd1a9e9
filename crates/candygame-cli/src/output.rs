//! Results go to standard output; notes and errors go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::progress;

pub fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan.on_default().bold(), message);
}

pub fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow.on_default().bold(), message);
}

pub fn error(message: impl Display) {
    labelled("error", AnsiColor::Red.on_default().bold(), message);
}

fn labelled(label: &str, style: Style, message: impl Display) {
    let line = format!("{style}{label}:{style:#} {message}\n");
    // A closed standard error leaves nowhere to complain.
    let _ = progress::with_line_cleared(|| anstream::stderr().write_all(line.as_bytes()));
}

/// Writes one JSON value and ends the line.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
