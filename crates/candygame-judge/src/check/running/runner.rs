//! One run of a program on one input.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::interrupt;
use super::process::{self, Process};
use super::workspace::{ERRORS, MOST_READ, Workspace, trouble};
use crate::Error;
use crate::check::languages::{Form, Program};

pub struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub elapsed: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    /// With the exit status or the signal, in words.
    Crashed(String),
    TimedOut,
    Flooded,
}

pub struct Runner<'a> {
    workspace: &'a Workspace,
    pub program: Program,
    server: Option<Server>,
}

/// A harness that runs the program afresh for each line that it is sent, and replies with the
/// exit code. That saves starting an interpreter for every input.
struct Server {
    process: Process,
    requests: ChildStdin,
    replies: Receiver<i32>,
}

impl<'a> Runner<'a> {
    pub fn new(workspace: &'a Workspace, program: Program) -> Self {
        Self { workspace, program, server: None }
    }

    pub fn has_server(&self) -> bool {
        self.program.server.is_some()
    }

    /// From now on, every run is a process of its own.
    pub fn give_up_server(&mut self) {
        (self.server, self.program.server) = (None, None);
    }

    /// Runs the program in the quickest way that it allows.
    pub fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Error> {
        let mut server = match (self.server.take(), &self.program.server) {
            (Some(server), _) => server,
            (None, Some(words)) => Server::start(self.command(words))?,
            (None, None) => return self.run_directly(input, limit),
        };
        self.workspace.reset(input)?;
        // A server that has ended is noticed below.
        let _ = server.requests.write_all(b"\n");
        let mut has_replied = false;
        let (end, elapsed) = self.watch(limit, |clock| match server.replies.recv_timeout(clock.pause()) {
            Ok(code) => {
                has_replied = true;
                Ok(Some(code))
            }
            Err(stopped) => {
                if stopped == RecvTimeoutError::Disconnected {
                    clock.sleep();
                }
                server.process.exit_code()
            }
        })?;
        self.server = has_replied.then_some(server);
        Ok(self.collect(end, elapsed))
    }

    /// Runs the program in a process of its own, as a judge does.
    pub fn run_directly(&mut self, input: &str, limit: Duration) -> Result<Run, Error> {
        self.workspace.reset(input)?;
        let command = self.command(&self.program.command);
        let mut process = self.workspace.start_on_files(command, self.program.form == Form::Whole)?;
        let (end, elapsed) = self.watch(limit, |clock| {
            clock.sleep();
            process.exit_code()
        })?;
        drop(process);
        Ok(self.collect(end, elapsed))
    }

    fn command(&self, words: &[OsString]) -> Command {
        let with_stack = self.program.stack_bytes.filter(|_| cfg!(unix)).map(|bytes| {
            let script = format!("ulimit -s {} 2>/dev/null || ulimit -s hard; exec \"$@\"", bytes / 1024);
            ["/bin/sh", "-c", &script, "sh"].map(OsString::from)
        });
        let words: Vec<OsString> = with_stack.into_iter().flatten().chain(words.iter().cloned()).collect();
        let mut command = self.workspace.command(&words);
        if self.program.is_built {
            command.current_dir(self.workspace.folder());
        }
        command
    }

    /// Waits until `poll` gives an exit code, or the program breaks a limit.
    fn watch(
        &self,
        limit: Duration,
        mut poll: impl FnMut(&Clock) -> std::io::Result<Option<i32>>,
    ) -> Result<(End, Duration), Error> {
        let start = Instant::now();
        let mut clock = Clock::new(limit);
        let end = loop {
            let code = poll(&clock).map_err(trouble)?;
            interrupt::check()?;
            match code {
                _ if self.workspace.is_flooded() => break End::Flooded,
                Some(0) => break End::Finished,
                Some(code) => break End::Crashed(process::describe(code)),
                None if clock.is_up() => break End::TimedOut,
                // Judges ignore standard error, so a program may write any amount there.
                None if self.workspace.size(ERRORS) > 16 * MOST_READ => self.workspace.empty(ERRORS),
                None => {}
            }
        };
        Ok((end, start.elapsed()))
    }

    fn collect(&self, end: End, elapsed: Duration) -> Run {
        self.workspace.orphans.end_all_but(self.server.as_ref().map(|server| server.process.id()));
        Run {
            end,
            output: self.workspace.head(self.workspace.output()),
            errors: self.workspace.tail(ERRORS),
            elapsed,
        }
    }
}

impl Server {
    fn start(mut command: Command) -> Result<Self, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let cannot_start = |error| Error::new(format_args!("cannot start the program: {error}"));
        let mut process = Process::start(command).map_err(cannot_start)?;
        let (requests, pipe) = process.take_pipes().expect("both pipes were asked for");
        let (sender, replies) = mpsc::channel();
        let forward = move || {
            let lines = BufReader::new(pipe).lines().map_while(Result::ok);
            lines
                .filter_map(|line| line.strip_prefix("exit ")?.parse().ok())
                .try_for_each(|code| sender.send(code))
        };
        thread::Builder::new().spawn(forward).map_err(cannot_start)?;
        Ok(Self { process, requests, replies })
    }
}
