//! How to build a C or C++ program, either plain or under the sanitizers.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::thread;

use super::headers::Header;
use super::platform;
use super::tools::{extended, probe, words};
use crate::Error;
use crate::process::{RUN, Said, Workspace, system};

pub const JUDGES_MACRO: &str = "-DONLINE_JUDGE";
const FLAGS: &[&str] = &["-w", JUDGES_MACRO, "-idirafter", "include"];
const PLAIN: &[&str] = &["-O2"];
const SANITIZED: &[&str] = &["-O1", "-g1", "-fsanitize=address,undefined", "-DCANDYGAME_SANITIZED"];
/// GCC has this from version 12, and Clang from 16.
const ZEROING: &str = "-ftrivial-auto-var-init=zero";

/// A sanitizer makes each call larger, so it gets as much stack as every linker allows.
const SANITIZED_STACK: u64 = 512 << 20;
/// The sanitizers reserve far more addresses than this as they start, so a lower `ulimit -v` stops them.
const SANITIZED_SPACE: u64 = 64 << 30;

#[derive(Clone)]
pub struct Recipe {
    /// A compiler, and its flags for the language.
    pub compiler: Vec<OsString>,
    pub file: &'static str,
    /// The submission's other sources.
    pub linked: Vec<OsString>,
    /// Text to precompile. The file must mean the same whether or not this comes before it.
    pub header: Option<String>,
    /// Where the source's own headers are.
    pub folder: PathBuf,
    pub stack_bytes: Option<u64>,
    /// What came of the build with sanitizers, once that has been tried.
    pub sanitized: OnceLock<Option<OsString>>,
}

/// A program that was built, or the compiler's complaints.
type Built = Result<OsString, String>;

impl Recipe {
    pub fn plain(&self, workspace: &Workspace) -> Result<Built, Error> {
        self.build("plain", PLAIN, self.stack_bytes, workspace)
    }

    /// The plain build, with the other one made beside it.
    pub fn both(&self, workspace: &Workspace) -> Result<Built, Error> {
        thread::scope(|scope| {
            // If this fails, it is tried again when it is needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.sanitized(workspace).is_ok());
            self.plain(workspace)
        })
    }

    /// `None` where the sanitizers are missing, or cannot start.
    pub fn sanitized(&self, workspace: &Workspace) -> Result<Option<&OsString>, Error> {
        if self.sanitized.get().is_none() {
            let _ = self.sanitized.set(self.build_sanitized(workspace)?);
        }
        Ok(self.sanitized.get().and_then(Option::as_ref))
    }

    fn build_sanitized(&self, workspace: &Workspace) -> Result<Option<OsString>, Error> {
        if system::address_space().is_some_and(|bytes| bytes < SANITIZED_SPACE) {
            return Ok(None);
        }
        let build = |flags: &[&str]| self.build("sanitized", flags, Some(SANITIZED_STACK), workspace);
        let mut built = build(&[SANITIZED, &[ZEROING]].concat())?;
        if built.as_ref().is_err_and(|complaints| complaints.contains(ZEROING)) {
            built = build(SANITIZED)?;
        }
        match built {
            Ok(program) if matches!(try_starting(&program, workspace), Ok(Ok(_))) => Ok(Some(program)),
            _ => Ok(None),
        }
    }

    fn build(
        &self,
        kind: &str,
        flags: &[&str],
        stack_bytes: Option<u64>,
        workspace: &Workspace,
    ) -> Result<Built, Error> {
        let version = probe(&words(&self.compiler[0], &["-v"]), workspace)?.unwrap_or_default();
        let compiling = extended(&self.compiler, &[FLAGS, flags].concat());
        // In the same command, it would pay for loading the precompiled header.
        let start_up = format!("start_up.{kind}.o");
        if let Err(complaints) =
            workspace.run_tool(&extended(&compiling, &["-c", "start_up.c", "-o", &start_up]))?
        {
            return Ok(Err(complaints));
        }
        let program = format!("{}.{kind}{EXE_SUFFIX}", self.file);
        let mut command = extended(&compiling, &[self.file, &start_up, "-o", &program, "-iquote"]);
        command.push(self.folder.clone().into());
        command.extend_from_slice(&self.linked);
        command.extend(platform::c_linking(&version, stack_bytes).into_iter().map(OsString::from));
        let program = workspace.path(&program).into();

        let header = self.header.as_ref().and_then(|text| Header::new(text, &compiling, &version));
        let precompiled = header.as_ref().and_then(|header| header.file(workspace));
        if let Some(file) = &precompiled
            && workspace.run_tool(&[&command[..], &["-include".into(), file.into()]].concat())?.is_ok()
        {
            return Ok(Ok(program));
        }
        // Only a build without the cache can fail a program.
        if let Err(complaints) = workspace.run_tool(&command)? {
            return Ok(Err(complaints));
        }
        if let Some(header) = header {
            header.was_missed(precompiled.is_some());
        }
        Ok(Ok(program))
    }
}

/// Whether a program gets as far as its own code. If not, what the system said.
pub fn try_starting(program: &OsString, workspace: &Workspace) -> Result<Said, Error> {
    workspace.run_tool_in(RUN, std::slice::from_ref(program), &[("CANDYGAME_ONLY_START", "1")])
}
