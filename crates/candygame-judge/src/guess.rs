//! Works out which problem a program is for, where the user does not say.

use std::sync::atomic::AtomicUsize;

use crate::Error;
use crate::diagnosis::problems_solved;
use crate::languages::{self, Runner, Submission, Wishes};
use crate::problems::{PROBLEMS, Problem, Task};
use crate::process::{self, Workspace};
use crate::search::{self, Examiner, TimeLimit};
use crate::text::pattern;

/// One judge calls a function of this name, but so many programs have one that it shows nothing.
const COMMON_NAME: &str = "solve";

pub struct Guess {
    pub problem: &'static Problem,
    /// Completes "because ...".
    pub reason: &'static str,
}

/// By a function's name, or else by the program's answers.
pub fn problem_of(submission: &Submission, wishes: &Wishes) -> Result<Guess, Error> {
    let named = named_in(submission)?;
    if let [problem] = named[..] {
        return Ok(Guess { problem, reason: "that judge calls a function of this name" });
    }
    let candidates = if named.is_empty() { PROBLEMS.iter().collect() } else { named.clone() };
    let mut solved = Ok(Vec::new());
    let try_them = |submission: &Submission, workspace: Result<Workspace, Error>| {
        solved_by(submission, wishes, &candidates, &workspace?)
    };
    process::side_by_side(std::slice::from_ref(submission), try_them, |result| solved = result)?;
    let solved = solved?;
    match if solved.is_empty() { &named[..] } else { &solved[..] } {
        [problem] => {
            Ok(Guess { problem, reason: "a quick search finds no failure there, and does on the others" })
        }
        [] => Err(Error::new(
            "neither its functions' names nor its answers show which problem this program is for. Name one, as in \
             `candygame check leetcode-486 solution.py`; `candygame games` lists them",
        )),
        several => {
            let names: Vec<&str> = several.iter().map(|problem| problem.name).collect();
            Err(Error::new(format_args!(
                "this program fits several problems, so name one first: {}",
                names.join(", ")
            )))
        }
    }
}

fn named_in(submission: &Submission) -> Result<Vec<&'static Problem>, Error> {
    let (code, function) = (submission.code()?, pattern(r"(\w+)\s*(\(|=\s*(function|lambda|\())"));
    let mut names: Vec<&str> =
        function.captures_iter(&code).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    names.retain(|name| !name.eq_ignore_ascii_case(COMMON_NAME));
    Ok(PROBLEMS.iter().filter(|problem| names.iter().any(|name| problem.format.calls(name))).collect())
}

fn solved_by(
    submission: &Submission,
    wishes: &Wishes,
    candidates: &[&'static Problem],
    workspace: &Workspace,
) -> Result<Vec<&'static Problem>, Error> {
    let (task, rows_run) = (Task::new(&"ends".parse().expect("it is a game")), AtomicUsize::new(0));
    let programs = languages::build(submission, &task, wishes, false, workspace)?;
    let examine =
        |program| Examiner::new(&task, TimeLimit::Scaled, Runner::new(workspace, program), &rows_run);
    let (mut examiner, _) = search::choose(programs, &search::sample_rows(&task), examine)?;
    problems_solved(&mut examiner, candidates.iter().copied(), &[])
}
