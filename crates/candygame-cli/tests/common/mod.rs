//! Runs the command as a user would.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// An empty folder to run the command in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Checks the exit status, and gives standard output and standard error.
    #[track_caller]
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>, status: i32) -> (String, String) {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_candygame"));
        let ended = command.args(arguments.split(' ')).current_dir(&self.0).stdin(stdin).output().unwrap();
        let [out, err] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(ended.status.code(), Some(status), "{arguments}: {err}");
        (out, err)
    }

    /// The output of a run that succeeds with no note.
    #[track_caller]
    pub fn answer(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let (out, err) = self.run(arguments, input, 0);
        assert_eq!(err, "", "{arguments}");
        out
    }

    /// The message of a run that is refused before any output.
    #[track_caller]
    pub fn refusal(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let (out, err) = self.run(arguments, input, 2);
        assert_eq!(out, "", "{arguments}");
        err
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path().join(name), text).unwrap();
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }
}
