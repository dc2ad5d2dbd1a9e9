//! The temporary folder of a check. Programs read and write files there instead of pipes, so one
//! that never reads, or whose children outlive it, cannot block us.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::clock::Clock;
use super::interrupt;
use super::orphans::Orphans;
use super::process::Process;
use crate::Error;

// The harnesses know these names too.
const INPUT: &str = "input";
const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";
/// HackerRank's templates write the answer to the file that `OUTPUT_PATH` names.
const ANSWER: &str = "answer";

const BUILD_LIMIT: Duration = Duration::from_secs(120);

pub struct Workspace {
    // Dropped first, so that nothing is still writing when the folder goes.
    pub(super) orphans: Orphans,
    folder: TempDir,
}

impl Workspace {
    pub fn new() -> Result<Self, Error> {
        let parent = std::path::absolute(std::env::temp_dir()).map_err(trouble)?;
        let folder = tempfile::Builder::new().prefix("candygame-").tempdir_in(parent).map_err(trouble)?;
        Ok(Self { orphans: Orphans::adopt(), folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        if name.contains('/') {
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(trouble)?;
        }
        // Some file systems flush a file to disk when it is rewritten in place, which is slow.
        let _ = fs::remove_file(&path);
        fs::write(path, text).map_err(trouble)
    }

    /// Runs a compiler in the folder: its output if it succeeds, and otherwise its complaints.
    pub fn build(&self, words: &[OsString]) -> Result<Result<String, String>, Error> {
        self.reset("")?;
        let mut command = self.command(words);
        command.current_dir(self.folder());
        let mut process = self.start_on_files(command, true)?;
        let mut clock = Clock::new(BUILD_LIMIT);
        while !clock.is_up() {
            interrupt::check()?;
            match process.exit_code().map_err(trouble)? {
                Some(0) => return Ok(Ok(self.head(OUTPUT))),
                Some(_) => return Ok(Err(self.head(ERRORS))),
                None => clock.sleep(),
            }
        }
        Err(Error::new(format_args!("{} did not finish in {BUILD_LIMIT:?}", words[0].display())))
    }

    pub(super) fn reset(&self, input: &str) -> Result<(), Error> {
        let _ = fs::remove_file(self.path(ANSWER));
        [(INPUT, input), (OUTPUT, ""), (ERRORS, "")]
            .into_iter()
            .try_for_each(|(name, text)| self.write(name, text))
    }

    /// A command whose own temporary files go in the folder.
    pub(super) fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder())));
        command.env("OUTPUT_PATH", self.path(ANSWER));
        command
    }

    pub(super) fn start_on_files(&self, mut command: Command, keeps_output: bool) -> Result<Process, Error> {
        let append = |name| OpenOptions::new().append(true).open(self.path(name)).map_err(trouble);
        command.stdin(File::open(self.path(INPUT)).map_err(trouble)?).stderr(append(ERRORS)?);
        command.stdout(if keeps_output { append(OUTPUT)?.into() } else { Stdio::null() });
        let name = command.get_program().to_owned();
        Process::start(command).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound
                if Path::new(&name).is_file() && Path::new(&name).parent() == Some(Path::new("")) =>
            {
                Error::new(format_args!(
                    "{0} is not on the PATH; for the file here, write ./{0}",
                    name.display()
                ))
            }
            _ => Error::new(format_args!("cannot run {}: {error}", name.display())),
        })
    }

    /// The file that holds the program's answer.
    pub(super) fn output(&self) -> &'static str {
        if self.size(ANSWER) > 0 { ANSWER } else { OUTPUT }
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.size(OUTPUT).max(self.size(ANSWER)) > MOST_READ
    }

    pub(super) fn size(&self, name: &str) -> u64 {
        fs::metadata(self.path(name)).map_or(0, |metadata| metadata.len())
    }

    pub(super) fn empty(&self, name: &str) {
        let _ = OpenOptions::new().write(true).open(self.path(name)).and_then(|file| file.set_len(0));
    }

    pub(super) fn head(&self, name: &str) -> String {
        self.read(name, 0)
    }

    pub(super) fn tail(&self, name: &str) -> String {
        self.read(name, self.size(name).saturating_sub(MOST_READ))
    }

    /// A file that the program removed reads as empty.
    fn read(&self, name: &str, from: u64) -> String {
        let mut bytes = Vec::new();
        let _ = File::open(self.path(name)).and_then(|mut file| {
            file.seek(SeekFrom::Start(from))?;
            file.take(MOST_READ).read_to_end(&mut bytes)
        });
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Far more than any right output.
pub const MOST_READ: u64 = 1 << 20;

pub fn trouble(error: io::Error) -> Error {
    Error::new(format_args!("cannot work in the temporary folder: {error}"))
}
