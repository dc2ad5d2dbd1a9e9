//! One run of a program on one input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::{Allowance, Clock};
use super::interrupt;
use super::meter::{Meter, Usage};
use super::process::{self, Process};
use super::workspace::{ANSWER, ERRORS, INPUT, MOST_READ, OUTPUT, RUN, Workspace, trouble};
use crate::Error;
use crate::check::languages::{Form, Program};

/// Up to this many bytes of input, starting is most of a program's work.
const SHORT_INPUT: usize = 2000;

/// A sanitizer makes each call need several times the stack.
const SANITIZED_STACK: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// In a harness that is kept running, where there is one. Every other way starts a new process.
    Quickest,
    Directly,
    Sanitized,
    /// With a function's prints switched on.
    Printing,
    Measured,
    /// Measured, and without any large stack that we give.
    OnUsualStack,
}

/// What came of one run.
pub struct Execution {
    pub end: End,
    /// The text that counts as the answer, wherever the program wrote it.
    pub answer: String,
    pub output: String,
    pub errors: String,
    pub elapsed: Duration,
    pub usage: Usage,
    /// Whether it is known to have left its standard input unread.
    pub ignored_input: bool,
    /// The files that it wrote, apart from the judge's.
    pub own_files: Vec<String>,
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

pub struct Runner<'a> {
    workspace: &'a Workspace<'a>,
    pub program: Program,
    /// The names of the input and output files, where the judge has them.
    judges_files: Option<[String; 2]>,
    server: Option<Server<'a>>,
}

/// A harness that runs the program afresh for each line that it is sent, and replies with the
/// exit code. That saves starting an interpreter for every input.
struct Server<'a> {
    process: Process<'a>,
    requests: ChildStdin,
    replies: Receiver<i32>,
}

impl<'a> Runner<'a> {
    pub fn new(workspace: &'a Workspace, program: Program, judges_files: Option<&str>) -> Self {
        let judges_files = judges_files.filter(|_| program.source.is_some() && program.form == Form::Whole);
        let judges_files = judges_files.map(|name| [format!("{name}.in"), format!("{name}.out")]);
        Self { workspace, program, judges_files, server: None }
    }

    pub fn has_server(&self) -> bool {
        self.program.server.is_some()
    }

    /// From now on, every run is a process of its own.
    pub fn give_up_server(&mut self) {
        (self.server, self.program.server) = (None, None);
    }

    pub fn run(&mut self, input: &str, way: Way, allowance: Allowance) -> Result<Execution, Error> {
        self.workspace.reset(input)?;
        if let Some([name, _]) = &self.judges_files {
            self.workspace.write(&format!("{RUN}/{name}"), input)?;
        }
        let mut execution = match (&self.program.server, &self.program.sanitized, way) {
            (Some(words), _, Way::Quickest) => self.run_in_server(self.command(words, way), allowance),
            (_, Some(words), Way::Sanitized) => self.run_alone(words, way, allowance),
            _ => self.run_alone(&self.program.command, way, allowance),
        }?;
        self.workspace.orphans.end_all();
        self.collect(&mut execution);
        Ok(execution)
    }

    fn run_in_server(&mut self, command: Command, allowance: Allowance) -> Result<Execution, Error> {
        let mut server = self.server.take().map_or_else(|| Server::start(command, self.workspace), Ok)?;
        // A server that has ended is noticed below.
        let _ = server.requests.write_all(b"\n");
        let mut has_replied = false;
        let meter = Meter::new(server.process.id(), false);
        let execution =
            self.watch(allowance, meter, |clock| match server.replies.recv_timeout(clock.pause()) {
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
        Ok(execution)
    }

    /// Runs the program in a process of its own, as a judge does.
    fn run_alone(&self, words: &[OsString], way: Way, allowance: Allowance) -> Result<Execution, Error> {
        let mut command = self.command(words, way);
        // The program shares our place in this file, which shows whether it read any.
        let mut input = File::open(self.workspace.path(INPUT)).map_err(trouble)?;
        command.stdin(input.try_clone().map_err(trouble)?).stderr(self.workspace.appending(ERRORS)?);
        let keeps_output = self.program.form == Form::Whole || way == Way::Printing;
        command.stdout(if keeps_output { self.workspace.appending(OUTPUT)?.into() } else { Stdio::null() });
        let mut process = self.workspace.start(command)?;
        let meter = Meter::new(process.id(), matches!(way, Way::Measured | Way::OnUsualStack));
        let execution = self.watch(allowance, meter, |clock| {
            clock.sleep();
            process.exit_code()
        })?;
        Ok(Execution { ignored_input: input.stream_position().is_ok_and(|place| place == 0), ..execution })
    }

    fn command(&self, words: &[OsString], way: Way) -> Command {
        let stack_bytes = match way {
            Way::Sanitized => Some(SANITIZED_STACK),
            Way::OnUsualStack if self.program.has_large_stack => None,
            _ => self.program.stack_bytes,
        };
        let with_stack = stack_bytes.filter(|_| cfg!(unix)).map(|bytes| {
            let script = format!("ulimit -s {} 2>/dev/null || ulimit -s hard; exec \"$@\"", bytes / 1024);
            ["/bin/sh", "-c", &script, "sh"].map(OsString::from)
        });
        let words: Vec<OsString> = with_stack.into_iter().flatten().chain(words.iter().cloned()).collect();
        let mut command = self.workspace.command(&words);
        if self.program.source.is_some() {
            command.current_dir(self.workspace.path(RUN));
        }
        command.envs(
            match way {
                Way::Quickest
                    if self.program.is_native && self.workspace.size(INPUT) < SHORT_INPUT as u64 =>
                {
                    // See start_up.c. The second does the same for tables that glibc allocates.
                    &[("CANDYGAME_HUGE_PAGES", "1"), ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")][..]
                }
                Way::Sanitized => &[
                    (
                        "ASAN_OPTIONS",
                        "detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0",
                    ),
                    ("UBSAN_OPTIONS", ""),
                    ("CANDYGAME_HUGE_PAGES", "1"),
                ],
                Way::Printing => &[("CANDYGAME_PRINTS", "1")],
                Way::OnUsualStack => &[("CANDYGAME_USUAL_STACK", "1")],
                _ => &[],
            }
            .iter()
            .copied(),
        );
        command
    }

    /// Waits until `poll` gives an exit code, or the program breaks a limit.
    fn watch(
        &self,
        allowance: Allowance,
        mut meter: Meter,
        mut poll: impl FnMut(&Clock) -> std::io::Result<Option<i32>>,
    ) -> Result<Execution, Error> {
        let start = Instant::now();
        let mut clock = Clock::new(allowance);
        let end = loop {
            meter.sample();
            let code = poll(&clock).map_err(trouble)?;
            interrupt::check()?;
            match code {
                _ if self.workspace.is_flooded() => break End::Flooded,
                Some(0) => break End::Finished,
                Some(code) => break End::Crashed(process::describe(code)),
                None if meter.is_over_cap() => break End::OverMemoryCap,
                None if clock.is_up(meter.worked()) => {
                    break End::TimedOut { was_asleep: 5 * meter.worked() < allowance.waiting };
                }
                // Judges ignore standard error, so a program may write any amount there.
                None if self.workspace.size(ERRORS) > 16 * MOST_READ => self.workspace.empty(ERRORS),
                None => {}
            }
        };
        Ok(Execution {
            end,
            answer: String::new(),
            output: String::new(),
            errors: String::new(),
            elapsed: start.elapsed(),
            usage: meter.usage(),
            ignored_input: false,
            own_files: Vec::new(),
        })
    }

    /// Reads what the program wrote, once nothing of it is left running.
    fn collect(&self, execution: &mut Execution) {
        let workspace = self.workspace;
        execution.output = workspace.head(OUTPUT);
        execution.errors = self.program.in_users_names(&workspace.tail(ERRORS), workspace);
        let judges_output = self.judges_files.as_ref().map(|[_, name]| format!("{RUN}/{name}"));
        let file = judges_output.into_iter().chain([ANSWER.into()]).find(|name| workspace.size(name) > 0);
        execution.answer = match file {
            Some(name) => workspace.head(&name),
            None if self.program.form == Form::Whole => execution.output.clone(),
            None => String::new(),
        };
        let names = workspace.left_by_program().map(|entry| entry.file_name().display().to_string());
        execution.own_files =
            names.filter(|name| !self.judges_files.iter().flatten().any(|judges| judges == name)).collect();
    }
}

impl<'a> Server<'a> {
    fn start(mut command: Command, workspace: &'a Workspace) -> Result<Self, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = workspace.start(command)?;
        let (requests, pipe) = process.take_pipes().expect("both pipes were asked for");
        let (sender, replies) = mpsc::channel();
        let forward = move || {
            let lines = BufReader::new(pipe).lines().map_while(Result::ok);
            lines
                .filter_map(|line| line.strip_prefix("exit ")?.parse().ok())
                .try_for_each(|code| sender.send(code))
        };
        let cannot_start = |error| Error::new(format_args!("cannot start the program: {error}"));
        thread::Builder::new().spawn(forward).map_err(cannot_start)?;
        Ok(Self { process, requests, replies })
    }
}
