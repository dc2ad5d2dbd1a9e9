//! Arguments that several commands share.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use candygame_judge::Error;
use candygame_judge::check::Options;
use candygame_judge::languages::Wishes;
use candygame_judge::problems::{Changes, Question, Task};
use candygame_judge::search::{Rows, TimeLimit};
use candygame_judge::target::Target;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};

// What `check`, `grade` and `gen` ask of a program.
#[derive(Args)]
pub struct TaskArgs {
    /// The question to answer [default: the problem's, or wins]
    #[arg(long, value_name = "QUESTION", value_parser = question())]
    ask: Option<Question>,

    /// The shortest and longest row [default: the problem's, or 1..1000]
    #[arg(long, value_name = "A..B", value_parser = range::<usize>)]
    length: Option<RangeInclusive<usize>>,

    /// The least and greatest value [default: the problem's, or -1000000..1000000]
    #[arg(long, value_name = "A..B", value_parser = range::<i64>)]
    values: Option<RangeInclusive<i64>>,
}

impl TaskArgs {
    pub fn of(&self, game: &Target) -> Result<Task, Error> {
        let changes = Changes { ask: self.ask, length: self.length.clone(), values: self.values.clone() };
        Task::changed(game, changes)
    }
}

// How `check` and `grade` run a program.
#[derive(Args)]
pub struct RunArgs {
    /// The function to call, where it is not found by itself
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// The time for one row [default: 2 to 8, by the row's length]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// How deep the program may recurse [default: the language's own, or 250000 if the judge calls a function]
    #[arg(long, value_name = "CALLS", value_parser = value_parser!(u32).range(100..=4_000_000))]
    recursion_limit: Option<u32>,
}

impl RunArgs {
    pub fn wishes(&self) -> Wishes {
        Wishes { recursion_limit: self.recursion_limit, function: self.function.clone() }
    }

    pub fn options(&self, rows: Rows) -> Options {
        let time_limit = self.time_limit.map_or(TimeLimit::Scaled, TimeLimit::Fixed);
        Options { rows, time_limit, wishes: self.wishes() }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 3600")
}

/// Reads the name of a question, for `--ask` and for `solve --print`.
pub fn question() -> impl TypedValueParser<Value = Question> {
    PossibleValuesParser::new(Question::ASKABLE.map(Question::flag)).try_map(|flag| {
        Question::ASKABLE.into_iter().find(|question| question.flag() == flag).ok_or("no such question")
    })
}

/// `A..B` with both ends included, or one number.
pub fn range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    let (least, most) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("the smaller number comes first"),
        _ => Err("give two whole numbers, such as 1..200"),
    }
}
