use std::cell::RefCell;
use std::fmt;
use std::io::{self, BufWriter, Read, Stdout, Write};

use candygame::{Error, ErrorKind, Method, Position, Progress, Row, Solution, Solver};
use candygame_views::solution::{self, SolutionJson};
use clap::{Args, ValueEnum};
use serde::Serialize;

use crate::failure::{Outcome, Status};
use crate::input::RowArgs;
use crate::{output, progress};
use candygame_judge::problems::{self, Problem};
use candygame_judge::target::{self, Target};

const EXAMPLES: &str = "\
Examples:
  candygame solve front 1 1 2 3 50
  candygame solve ends --file row.txt --json
  candygame solve ends --each-line --print margin < rows.txt
  candygame solve ends 1 3 2 6 --method minimax
  candygame solve cses-1097 < test.in";

/// Say who wins, the scores, and the best first moves
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[arg(help = target::HELP)]
    game: Target,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Print this alone
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    print: Option<Field>,

    /// Solve one row per line, and print one result per line
    #[arg(long, conflicts_with = "column")]
    each_line: bool,

    /// The fastest solver, the plain game tree, recursion with a memo, or the filled table
    #[arg(long, default_value = "auto")]
    method: MethodName,

    #[command(flatten)]
    row: RowArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Field {
    Wins,
    Winner,
    Margin,
    Scores,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Auto,
    Minimax,
    TopDown,
    BottomUp,
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let method = match self.method {
            MethodName::Auto => Method::Auto,
            MethodName::Minimax => Method::Minimax,
            MethodName::TopDown => Method::TopDown,
            MethodName::BottomUp => Method::BottomUp,
        };
        let progress = Progress::new();
        let solver = Solver::new().method(method).progress(&progress);
        let (source, meter) = self.row.open()?;
        let status = || meter.status().unwrap_or_else(|| progress::percent("solving", progress.fraction()));
        progress::showing(status, || match self.game.problem() {
            _ if self.each_line => self.solve_lines(&solver, source),
            Some(problem) if self.row.is_in_judges_format() => self.solve_cases(problem, &solver, source),
            _ => self.solve_row(&solver, source),
        })
    }

    fn solve_row(&self, solver: &Solver, source: impl Read + Send) -> Outcome {
        let mut reader = self.row.reader();
        let solution = match self.game.problem() {
            // A problem's limits are about the values, which streaming does not keep.
            Some(_) => {
                reader = reader.max_length(self.game.rules().max_length());
                reader.read(source).and_then(|row| self.solve(solver, &row, format_args!("the row")))
            }
            None => solver.solve_stream(self.game.rules(), &mut reader, source),
        };
        reader.notes().iter().for_each(output::note);
        let solution = solution.map_err(|error| self.row.failure(&error))?;
        let mut out = BufWriter::new(Screen(io::stdout()));
        self.write(&mut out, &solution, 1)?;
        out.flush()?;
        Ok(Status::Answered)
    }

    fn solve_cases(&self, problem: &Problem, solver: &Solver, source: impl Read) -> Outcome {
        let out = RefCell::new(BufWriter::new(Screen(io::stdout())));
        let source = FlushBeforeRead { source, out: &out };
        for case in problems::read_cases(problem.format, self.game.rules().max_length(), source) {
            let out = &mut *out.borrow_mut();
            let solved = case.and_then(|case| {
                case.notes.iter().for_each(output::note);
                match self.solve(solver, &case.row, format_args!("case {}", case.number)) {
                    Ok(solution) => Ok((solution, case.number)),
                    Err(error) => Err(format!("case {}, line {}: {error}", case.number, case.line)),
                }
            });
            match solved {
                Ok((solution, number)) => self.write(out, &solution, number)?,
                Err(error) => {
                    // A closed pipe cuts the input short, and is the failure to report.
                    out.flush()?;
                    return Err(self.row.failure(&error));
                }
            }
        }
        out.into_inner().flush()?;
        Ok(Status::Answered)
    }

    /// Solves a row, with a note on any limit of the problem that it breaks.
    fn solve(&self, solver: &Solver, row: &Row, name: fmt::Arguments) -> Result<Solution, Error> {
        if let Some(problem) = self.game.problem() {
            let broken = match row.scale() {
                0 => problem.limits.broken_by(row.values()),
                _ => vec!["the values must be whole numbers".into()],
            };
            if !broken.is_empty() {
                output::note(format_args!(
                    "{name} is outside the limits of {}: {}",
                    problem.name,
                    broken.join("; ")
                ));
            }
        }
        solver.solve(&Position::new(self.game.rules(), row))
    }

    fn solve_lines(&self, solver: &Solver, source: impl Read) -> Outcome {
        let rules = self.game.rules();
        let out = RefCell::new(BufWriter::new(Screen(io::stdout())));
        let mut status = Status::Answered;
        let reader = self.row.reader().max_length(rules.max_length());
        for (case, line) in (1..).zip(reader.lines(FlushBeforeRead { source, out: &out })) {
            let out = &mut *out.borrow_mut();
            let number = line.number();
            line.notes().iter().for_each(output::note);
            match line.into_row().and_then(|row| self.solve(solver, &row, format_args!("line {number}"))) {
                Ok(solution) => self.write(out, &solution, case)?,
                Err(error) if error.kind() == ErrorKind::Io => return Err(self.row.failure(&error)),
                Err(error) => {
                    status = Status::Refused;
                    self.report_bad_line(out, number, &error)?;
                }
            }
        }
        out.into_inner().flush()?;
        Ok(status)
    }

    fn report_bad_line(&self, out: &mut impl Write, line: u64, error: &Error) -> io::Result<()> {
        let error = if error.place().is_some() { error.to_string() } else { format!("line {line}: {error}") };
        if self.json {
            return output::json_line(out, &BadLine { line, error });
        }
        out.flush()?;
        output::error(error);
        Ok(())
    }

    fn write(&self, out: &mut impl Write, solution: &Solution, case: u64) -> io::Result<()> {
        let (first, second) = solution.scores();
        match self.print {
            Some(Field::Wins) => writeln!(out, "{}", solution.first_wins()),
            Some(Field::Winner) => writeln!(out, "{}", solution.winner()),
            Some(Field::Margin) => writeln!(out, "{}", solution.amount(solution.margin())),
            Some(Field::Scores) => writeln!(out, "{} {}", solution.amount(first), solution.amount(second)),
            None if self.json => output::json_line(out, &SolutionJson::from(solution)),
            None => match self.game.problem() {
                Some(problem) => writeln!(out, "{}", problem.question.line(solution, case)),
                None => writeln!(
                    out,
                    "{}",
                    solution::sentences(solution).join(if self.each_line { " " } else { "\n" })
                ),
            },
        }
    }
}

/// Standard output, written with the status line out of the way.
struct Screen(Stdout);

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::with_line_cleared(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Sends the answers so far before waiting for more input, so that a program can talk to us.
struct FlushBeforeRead<'a, R, W> {
    source: R,
    out: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushBeforeRead<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failed flush ends the input here, and is reported when the last flush fails too.
        if self.out.borrow_mut().flush().is_err() { Ok(0) } else { self.source.read(buffer) }
    }
}
