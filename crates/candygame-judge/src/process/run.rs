//! One run of a command on the workspace's input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::child::{self, Child};
use super::clock::{Allowance, Clock, LONGEST_PAUSE};
use super::interrupt;
use super::meter::{Meter, Usage};
use super::system;
use super::workspace::{ERRORS, INPUT, MOST_READ, OUTPUT, RUN, Workspace, trouble};
use crate::Error;

/// A command, and what it is given.
pub struct Launch<'a> {
    pub words: &'a [OsString],
    pub variables: &'a [(&'a str, &'a str)],
    /// The stack to ask the system for.
    pub stack_bytes: Option<u64>,
    /// Whether it starts in the workspace, and not in the user's folder.
    pub is_in_workspace: bool,
    pub keeps_output: bool,
    /// Whether its memory is sampled from the start.
    pub is_measured: bool,
}

pub struct Run {
    pub end: End,
    pub elapsed: Duration,
    pub usage: Usage,
    /// Whether it is known to have left its standard input unread.
    pub ignored_input: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    /// With the exit status or the signal, in words.
    Crashed(String),
    TimedOut {
        was_asleep: bool,
    },
    Flooded,
    OverMemoryCap,
}

impl Launch<'_> {
    /// Runs the command in a process of its own, as a judge does.
    pub fn run(&self, workspace: &Workspace, allowance: Allowance) -> Result<Run, Error> {
        let mut command = self.command(workspace);
        // The program shares our place in this file, which shows whether it read any.
        let mut input = File::open(workspace.path(INPUT)).map_err(trouble)?;
        command.stdin(input.try_clone().map_err(trouble)?).stderr(workspace.appending(ERRORS)?);
        command.stdout(if self.keeps_output { workspace.appending(OUTPUT)?.into() } else { Stdio::null() });
        let mut child = workspace.start(command)?;
        let meter = Meter::new(child.id(), self.is_measured);
        let run = watch(workspace, allowance, meter, |clock| {
            clock.sleep();
            child.exit_code()
        })?;
        drop(child);
        workspace.orphans.end_all();
        Ok(Run { ignored_input: input.stream_position().is_ok_and(|place| place == 0), ..run })
    }

    fn command(&self, workspace: &Workspace) -> Command {
        let mut words = Vec::new();
        if let Some(bytes) = self.stack_bytes.and_then(system::stack_within_reach) {
            // Setting the limit between fork and exec would need `unsafe`.
            let script = format!("ulimit -s {}; exec \"$@\"", bytes / 1024);
            words.extend(["/bin/sh", "-c", &script, "sh"].map(OsString::from));
        }
        words.extend_from_slice(self.words);
        let mut command = workspace.command(&words);
        if self.is_in_workspace {
            command.current_dir(workspace.path(RUN));
        }
        command.envs(self.variables.iter().copied());
        command
    }
}

/// A command that does one run for each line that it is sent, and replies `exit CODE`. That saves
/// starting an interpreter for every input.
pub struct Server<'a> {
    workspace: &'a Workspace<'a>,
    child: Child<'a>,
    requests: ChildStdin,
    replies: Receiver<i32>,
}

impl<'a> Server<'a> {
    pub fn start(launch: &Launch, workspace: &'a Workspace) -> Result<Self, Error> {
        let mut command = launch.command(workspace);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = workspace.start(command)?;
        let (requests, pipe) = child.take_pipes().expect("both pipes were asked for");
        let (sender, replies) = mpsc::channel();
        let forward = move || {
            let lines = BufReader::new(pipe).lines().map_while(Result::ok);
            let mut codes = lines.filter_map(|line| line.strip_prefix("exit ")?.parse().ok());
            codes.try_for_each(|code| sender.send(code))
        };
        let cannot_start = |error| Error::new(format_args!("cannot start the program: {error}"));
        thread::Builder::new().spawn(forward).map_err(cannot_start)?;
        Ok(Self { workspace, child, requests, replies })
    }

    /// Gives the server back if it replied, and so is ready for another run.
    pub fn run(mut self, allowance: Allowance) -> Result<(Run, Option<Self>), Error> {
        // A server that has ended is noticed below.
        let _ = self.requests.write_all(b"\n");
        let (workspace, meter) = (self.workspace, Meter::new(self.child.id(), false));
        let mut has_replied = false;
        let run =
            watch(workspace, allowance, meter, |clock| match self.replies.recv_timeout(LONGEST_PAUSE) {
                Ok(code) => {
                    has_replied = true;
                    Ok(Some(code))
                }
                Err(RecvTimeoutError::Timeout) => self.child.exit_code(),
                Err(RecvTimeoutError::Disconnected) => {
                    clock.sleep();
                    self.child.exit_code()
                }
            })?;
        let server = has_replied.then_some(self);
        workspace.orphans.end_all();
        Ok((run, server))
    }
}

/// Waits until `poll` gives an exit code, or the program breaks a limit.
fn watch(
    workspace: &Workspace,
    allowance: Allowance,
    mut meter: Meter,
    mut poll: impl FnMut(&Clock) -> io::Result<Option<i32>>,
) -> Result<Run, Error> {
    let start = Instant::now();
    let mut clock = Clock::new(allowance);
    let end = loop {
        meter.sample();
        let code = poll(&clock).map_err(trouble)?;
        interrupt::check()?;
        match code {
            _ if workspace.is_flooded() => break End::Flooded,
            Some(0) => break End::Finished,
            Some(code) => break End::Crashed(child::describe(code)),
            None if meter.is_over_cap() => break End::OverMemoryCap,
            None if clock.is_up(meter.worked()) => {
                break End::TimedOut { was_asleep: 5 * meter.worked() < allowance.waiting };
            }
            // Judges ignore standard error, so a program may write any amount there.
            None if workspace.size(ERRORS) > 16 * MOST_READ => workspace.empty(ERRORS),
            None => {}
        }
    };
    Ok(Run { end, elapsed: start.elapsed(), usage: meter.usage(), ignored_input: false })
}
