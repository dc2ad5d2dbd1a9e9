//! The temporary folder of a check. Programs read and write files there instead of pipes, so one
//! that never reads, or whose children outlive it, cannot block us.

use std::ffi::OsString;
use std::fs::{self, DirEntry, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tempfile::TempDir;

use super::child::Child;
use super::clock::{Allowance, Clock};
use super::interrupt;
use super::keeper::Keeper;
use super::orphans::Orphans;
use super::system;
use crate::Error;
use crate::text::decoded;

// The harnesses know these names too.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";
/// A harness writes its answers here, and so do HackerRank's templates, by way of `OUTPUT_PATH`.
pub const ANSWER: &str = "answer";
/// A program runs in this folder, where it finds only the files that its judge supplies.
pub const RUN: &str = "run";
/// A submission of several files is copied to this folder.
pub const OWN: &str = "own";

/// Far more than any right output.
pub const MOST_READ: u64 = 1 << 20;

const TOOL_LIMIT: Duration = Duration::from_secs(120);

pub struct Workspace<'a> {
    pub(super) orphans: &'a Orphans,
    keeper: Keeper,
    folder: TempDir,
    /// Two builds may run side by side, so each tool gets a log of its own.
    tools_run: AtomicUsize,
}

/// What a tool said, as `Ok` if it succeeded.
pub type Said = Result<String, String>;

impl<'a> Workspace<'a> {
    pub(super) fn new(orphans: &'a Orphans) -> Result<Self, Error> {
        let parent = std::path::absolute(std::env::temp_dir()).map_err(trouble)?;
        let folder = tempfile::Builder::new().prefix("candygame-").tempdir_in(parent).map_err(trouble)?;
        fs::create_dir(folder.path().join(RUN)).map_err(trouble)?;
        Ok(Self { orphans, keeper: Keeper::start(folder.path()), folder, tools_run: AtomicUsize::new(0) })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        if let Some((folder, _)) = name.rsplit_once('/') {
            fs::create_dir_all(self.path(folder)).map_err(trouble)?;
        }
        // Some file systems flush a file to disk when it is rewritten in place, which is slow.
        let _ = fs::remove_file(&path);
        fs::write(path, text).map_err(trouble)
    }

    /// Runs a tool in the folder.
    pub fn run_tool(&self, words: &[OsString]) -> Result<Said, Error> {
        self.run_tool_in("", words, &[])
    }

    /// Runs a tool in a subfolder, with some environment variables.
    pub fn run_tool_in(
        &self,
        subfolder: &str,
        words: &[OsString],
        variables: &[(&str, &str)],
    ) -> Result<Said, Error> {
        let log = format!("log-{}", self.tools_run.fetch_add(1, Relaxed));
        self.write(&log, "")?;
        let mut command = self.command(words);
        command.current_dir(self.path(subfolder)).envs(variables.iter().copied());
        command.stdin(Stdio::null()).stdout(self.appending(&log)?).stderr(self.appending(&log)?);
        let mut child = self.start(command)?;
        let mut clock = Clock::new(Allowance { working: TOOL_LIMIT, waiting: TOOL_LIMIT });
        while !clock.is_up(Duration::ZERO) && self.size(&log) < 64 * MOST_READ {
            interrupt::check()?;
            match child.exit_code().map_err(trouble)? {
                Some(0) => return Ok(Ok(self.head(&log))),
                Some(_) => return Ok(Err(self.head(&log))),
                None => clock.sleep(),
            }
        }
        Err(Error::new(format_args!("{} did not finish, and was stopped", words[0].display())))
    }

    /// Makes the files ready for a run.
    pub fn reset(&self, input: &str) -> Result<(), Error> {
        let _ = fs::remove_file(self.path(ANSWER));
        for entry in self.left_by_program() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        self.write(INPUT, input)?;
        self.write(OUTPUT, "")?;
        self.write(ERRORS, "")
    }

    /// The names of the files in the folder where the program ran.
    pub fn files_left(&self) -> Vec<String> {
        self.left_by_program().map(|entry| entry.file_name().display().to_string()).collect()
    }

    fn left_by_program(&self) -> impl Iterator<Item = DirEntry> {
        fs::read_dir(self.path(RUN)).into_iter().flatten().flatten()
    }

    /// A command whose own temporary files go in the folder.
    pub(super) fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder())));
        command.env("OUTPUT_PATH", self.path(ANSWER));
        if system::address_space().is_some() {
            // Otherwise glibc reserves 64 MB for each thread.
            command.env("MALLOC_ARENA_MAX", "1");
        }
        command
    }

    pub(super) fn appending(&self, name: &str) -> Result<File, Error> {
        OpenOptions::new().append(true).open(self.path(name)).map_err(trouble)
    }

    pub(super) fn start(&self, command: Command) -> Result<Child<'_>, Error> {
        let name = PathBuf::from(command.get_program());
        Child::start(command, &self.keeper).map_err(|error| {
            let is_bare_name = name.parent() == Some(Path::new(""));
            if error.kind() == io::ErrorKind::NotFound && is_bare_name && name.is_file() {
                Error::new(format_args!(
                    "{0} is not on the PATH; for the file here, write ./{0}",
                    name.display()
                ))
            } else {
                Error::new(format_args!("cannot run {}: {error}", name.display()))
            }
        })
    }

    /// Whether the program has written far too much, to its output or to a file of its own.
    pub(super) fn is_flooded(&self) -> bool {
        let is_huge = |entry: DirEntry| entry.metadata().is_ok_and(|file| file.len() > 64 * MOST_READ);
        self.size(OUTPUT).max(self.size(ANSWER)) > MOST_READ || self.left_by_program().any(is_huge)
    }

    pub fn size(&self, name: &str) -> u64 {
        fs::metadata(self.path(name)).map_or(0, |metadata| metadata.len())
    }

    pub(super) fn empty(&self, name: &str) {
        let _ = OpenOptions::new().write(true).open(self.path(name)).and_then(|file| file.set_len(0));
    }

    pub fn head(&self, name: &str) -> String {
        self.read(name, 0)
    }

    pub fn tail(&self, name: &str) -> String {
        self.read(name, self.size(name).saturating_sub(MOST_READ))
    }

    /// A file that the program removed reads as empty. Lines end alike on every system.
    fn read(&self, name: &str, from: u64) -> String {
        let mut bytes = Vec::new();
        let _ = File::open(self.path(name)).and_then(|mut file| {
            file.seek(SeekFrom::Start(from))?;
            file.take(MOST_READ).read_to_end(&mut bytes)
        });
        decoded(&bytes).replace("\r\n", "\n")
    }
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        // Nothing may still be writing when the folder goes.
        self.orphans.end_all();
    }
}

pub fn trouble(error: io::Error) -> Error {
    Error::new(format_args!("cannot work in the temporary folder: {error}"))
}
