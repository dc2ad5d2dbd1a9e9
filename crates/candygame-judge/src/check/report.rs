//! The report of one failure.

mod step;

use candygame_views::columns::paragraph;
use candygame_views::words::counted;

use self::step::Step;
use super::cause::{self, Cause};
use super::printable;
use super::session::{Reply, Session, Trial};
use crate::Error;
use crate::cases::Task;
use crate::mistakes::Mistake;
use crate::problems::{Question, joined};

/// The longest row that is put in a command to copy. `table` shows no more.
const LONGEST_IN_COMMAND: usize = 40;
const WIDTH: usize = 100;

pub struct Diagnosis {
    pub row: Vec<i64>,
    /// The rows that must come first, in the same process, for `row` to fail.
    pub earlier_rows: Vec<Vec<i64>>,
    pub expected: String,
    pub got: Option<String>,
    /// What the program printed on the row.
    pub output: String,
    pub likely_cause: Option<&'static str>,
    pub text: String,
}

/// Runs further rows to find the cause of a failure, and reports it.
pub fn diagnose(session: &mut Session, failure: Trial, seed: u64) -> Result<Diagnosis, Error> {
    let cause = cause::likely_cause(session, &failure, seed)?;
    let mistake = cause.as_ref().and_then(|cause| cause.mistake);
    let mut step = match mistake {
        // These programs never get as far as a wrong sum.
        Some(Mistake::ExtraOutput | Mistake::LocalFile) => None,
        _ => step_of(session.task, &failure)?,
    };
    if let Some(step) = &mut step {
        step.put_to(session, &failure)?;
    }
    let mut report = Report::new(session, &failure, step.as_ref(), 8)?;
    report.parts.extend(cause.as_ref().map(cause_text));
    report.parts.extend(next_steps(session, &failure, step.is_some()));
    Ok(report.finish(&failure, mistake))
}

/// Reports a failure without running the program on any other row.
pub fn describe(session: &mut Session, failure: Trial) -> Result<Diagnosis, Error> {
    let step = step_of(session.task, &failure)?;
    let mut report = Report::new(session, &failure, step.as_ref(), 20)?;
    let table = table_command(session.task, failure.row()).filter(|_| step.is_some());
    report.parts.extend(table.map(|command| format!("Compare your table with the right one:\n{command}")));
    Ok(report.finish(&failure, None))
}

/// `None` unless the failure is a wrong answer on one row, by our own reckoning.
fn step_of<'a>(task: &'a Task, failure: &'a Trial) -> Result<Option<Step<'a>>, Error> {
    let is_wrong_answer = failure.answer().is_some() && !failure.row().is_empty();
    let has_step =
        is_wrong_answer && failure.rows.len() == 1 && failure.expected == [task.answer(failure.row(), 1)];
    has_step.then(|| Step::new(task, failure.row())).transpose()
}

struct Report {
    /// Paragraphs, each with its line end.
    parts: Vec<String>,
    output: String,
}

impl Report {
    fn new(
        session: &mut Session,
        failure: &Trial,
        step: Option<&Step>,
        output_lines: usize,
    ) -> Result<Self, Error> {
        let answer = failure.answer().unwrap_or_default();
        let (heading, theirs) = match &failure.reply {
            Reply::Answers(_) if answer.is_empty() => ("Wrong answer", "Your answer:  (nothing)\n".into()),
            Reply::Answers(_) => ("Wrong answer", format!("Your answer:  {}\n", cut_short(&answer, WIDTH))),
            Reply::Crash { how, errors } => {
                ("Crash", format!("Your program: ended with {how}\n{}", excerpt(errors)))
            }
            Reply::TimedOut => {
                let limit = session.limit(&failure.rows).as_secs_f64();
                ("Time limit", format!("Your program: had not finished after {limit} s\n"))
            }
        };
        let subject = match failure.rows.len() {
            1 => format!("a row of {}", counted(failure.row().len(), "value")),
            rows => format!("the last of {rows} rows in one run"),
        };
        let expected = failure.expected.last().map_or("", String::as_str);
        let mut parts = vec![
            format!("{heading} on {subject}.\n"),
            input(session.task, &failure.rows),
            format!("{theirs}Right answer: {expected}\n"),
        ];
        parts.extend(step.map(|step| step.text(&answer)));
        // Another run would cost another time limit.
        let output = match failure.reply {
            Reply::TimedOut => failure.output.clone(),
            _ => session.printed(&failure.rows)?,
        };
        parts.extend(printed(failure, &output, output_lines));
        Ok(Self { parts, output })
    }

    fn finish(self, failure: &Trial, mistake: Option<Mistake>) -> Diagnosis {
        Diagnosis {
            row: failure.row().to_vec(),
            earlier_rows: failure.rows[..failure.rows.len() - 1].to_vec(),
            expected: failure.expected.last().cloned().unwrap_or_default(),
            got: failure.answer().map(|answer| cut_short(&answer, 160)),
            output: self.output,
            likely_cause: mistake.map(Mistake::name),
            text: self.parts.join("\n"),
        }
    }
}

/// The program's input, or as much of a long one as is worth reading.
fn input(task: &Task, rows: &[Vec<i64>]) -> String {
    let whole = task.format.write(rows);
    if whole.len() <= 4 * WIDTH && whole.lines().count() <= 8 {
        return format!("Input:\n{whole}");
    }
    let line = |row: &Vec<i64>| {
        let runs: Vec<&[i64]> = row.chunk_by(|one, other| one == other).collect();
        let words = |run: &&[i64]| match run.len() {
            1 => run[0].to_string(),
            count => format!("{count} times {}", run[0]),
        };
        match runs.len() <= 4 && row.len() > 12 {
            true => runs.iter().map(words).collect::<Vec<_>>().join(", then "),
            false if row.len() <= LONGEST_IN_COMMAND => list(row, usize::MAX),
            false => list(row, WIDTH),
        }
    };
    let lines: String = rows[rows.len().saturating_sub(3)..].iter().map(|row| line(row) + "\n").collect();
    let is_cut = lines.contains('…') || rows.len() > 3;
    format!("Values{}:\n{lines}", if is_cut { " (--json gives them all)" } else { "" })
}

/// A row as `[1,5,2]`, with its middle left out if it would be much wider than `width`.
fn list(row: &[i64], width: usize) -> String {
    let widest = row.iter().map(|value| value.to_string().len() + 1).max().unwrap_or(1);
    let each_end = (width / widest / 2).max(1);
    if row.len() <= 2 * each_end + 1 {
        return format!("[{}]", joined(row, ","));
    }
    format!("[{},…,{}]", joined(&row[..each_end], ","), joined(&row[row.len() - each_end..], ","))
}

/// What the program printed, unless the report has shown all of that already.
fn printed(failure: &Trial, output: &str, most_lines: usize) -> Option<String> {
    let mut lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    match &failure.reply {
        Reply::Crash { errors, .. } => lines.retain(|line| !excerpt(errors).contains(&quoted(line))),
        _ if output.trim() == failure.output.trim()
            && lines.len() <= failure.rows.len()
            && failure.rows.len() == 1 =>
        {
            return None;
        }
        _ => {}
    }
    let shown = |lines: &[&str]| lines.iter().map(|line| quoted(line)).collect::<String>();
    // A table that is printed as it fills is whole at the end.
    let (head, tail) = (most_lines / 4, most_lines - most_lines / 4 - 1);
    let text = match lines.len() {
        0 => return None,
        count if count <= most_lines => shown(&lines),
        count => {
            let left_out = counted(count - head - tail, "line");
            format!("{}  ({left_out} left out)\n{}", shown(&lines[..head]), shown(&lines[count - tail..]))
        }
    };
    Some(format!("Your program printed:\n{text}"))
}

fn cause_text(cause: &Cause) -> String {
    let heading =
        cause.mistake.map_or("A clue:".into(), |mistake| format!("Likely cause: {}", mistake.name()));
    let lines = cause.finding.lines().chain(cause.mistake.map(Mistake::advice)).chain(cause.aside.lines());
    let wrapped = |line: &str| match line.starts_with("- ") {
        true => paragraph(line).trim_end().replace('\n', "\n  ") + "\n",
        false => paragraph(line),
    };
    heading + "\n" + &lines.map(wrapped).collect::<String>()
}

fn next_steps(session: &Session, failure: &Trial, has_step: bool) -> Option<String> {
    let row = failure.row();
    if failure.rows.len() > 1 || row.len() > LONGEST_IN_COMMAND {
        return None;
    }
    let again = format!("  {}\n", session.command_with(&format!("--row \"[{}]\"", joined(row, ","))));
    Some(match table_command(session.task, row).filter(|_| has_step) {
        Some(table) => {
            format!("Next, print your table on this row, and compare it with the right one:\n{again}{table}")
        }
        None => format!("To run this row again, with anything that you print:\n{again}"),
    })
}

/// The command for a right table, with the answer in its corner if that is a number.
fn table_command(task: &Task, row: &[i64]) -> Option<String> {
    let is_own_question = task.problem.is_some_and(|problem| problem.question == task.question);
    let show = match task.question {
        _ if is_own_question => "",
        Question::FirstScore | Question::Scores => " --show scores",
        Question::SecondScore => " --show other-scores",
        _ if task.problem.is_some() => " --show leads",
        _ => "",
    };
    let other = match task.question {
        _ if task.scores_what_is_left => "",
        question if question.is_about_scores() => "  (If your cells hold leads, use --show leads.)\n",
        _ => "  (If your cells hold scores, use --show scores.)\n",
    };
    let command = format!("  candygame table {} \"[{}]\"{show}\n{other}", task.name, joined(row, ","));
    (row.len() <= LONGEST_IN_COMMAND).then_some(command)
}

fn cut_short(text: &str, shown: usize) -> String {
    let more = if text.chars().nth(shown).is_some() { "…" } else { "" };
    printable(&text.chars().take(shown).collect::<String>().replace('\n', " ")) + more
}

fn quoted(line: &str) -> String {
    format!("  | {}\n", cut_short(line, WIDTH))
}

/// The lines of standard error that name the error: Java puts them first, and Python last.
fn excerpt(errors: &str) -> String {
    const SHOWN: usize = 8;
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let java_trace = lines.iter().position(|line| line.trim_start().starts_with("at "));
    let start = java_trace.map_or(lines.len().saturating_sub(SHOWN), |trace| trace.saturating_sub(1));
    lines[start..].iter().take(SHOWN).map(|line| quoted(line)).collect()
}
