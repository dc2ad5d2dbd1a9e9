//! The one sum that a program gets wrong, spelled out in the statement's own terms.

use candygame::{Move, Position, Side};
use candygame_views::columns::{aligned, paragraph};
use candygame_views::moves::left;

use super::{cut_short, list};
use crate::Error;
use crate::cases::Task;
use crate::check::session::{Session, Trial};
use crate::mistakes::Game;
use crate::problems::Question;

const MOST_SHOWN: usize = 6;
/// With more moves than this, only those that are shown are put to the program.
const MOST_RUN: usize = 24;

pub struct Step<'a> {
    task: &'a Task,
    row: &'a [i64],
    /// The moves that are worked out, with a best one among them.
    options: Vec<Choice>,
    best: Move,
    move_count: usize,
}

struct Choice {
    played: Move,
    gain: i128,
    rest: Vec<i64>,
    /// The opponent's lead or score on the rest, with perfect play.
    reply: i128,
    /// The program's answer on the rest, and whether that is right.
    said: Option<(String, bool)>,
}

impl<'a> Step<'a> {
    pub fn new(task: &'a Task, row: &'a [i64]) -> Result<Self, Error> {
        let start = task.start(row);
        let (mut moves, best) = (start.moves(), start.solve()?.best_moves()[0]);
        let move_count = moves.len();
        if move_count > MOST_RUN || row.len() > 100 {
            moves = shown(moves, |&played| played == best);
        }
        let options =
            moves.into_iter().map(|played| Choice::new(task, &start, played)).collect::<Result<_, _>>()?;
        Ok(Self { task, row, options, best, move_count })
    }

    /// Runs the program on the rows that the moves leave, where those are the whole position.
    pub fn put_to(&mut self, session: &mut Session, failure: &Trial) -> Result<(), Error> {
        if !Game::of(self.task).leaves_rows() || failure.elapsed.as_millis() > 300 {
            return Ok(());
        }
        for option in self.options.iter_mut().filter(|option| !option.rest.is_empty()) {
            let trial = session.probe(std::slice::from_ref(&option.rest))?;
            let answer = trial.answer().map_or("no answer".into(), |answer| bare(self.task, &answer));
            option.said = Some((answer, trial.is_right()));
        }
        Ok(())
    }

    /// `got` is the program's answer on the row itself.
    pub fn text(&self, got: &str) -> String {
        let was_run = self.options.iter().any(|option| option.said.is_some());
        let theirs = if counts_scores(self.task) { "their score" } else { "their lead" };
        let verb = if self.task.scores_what_is_left { "remove" } else { "take" };
        let headings = [verb, "gain", "leaves", if was_run { "you said" } else { "" }, theirs, "result"];
        let mut lines = vec![headings.map(String::from).to_vec()];
        let options = shown(self.options.iter().collect(), |option| option.played == self.best);
        lines.extend(options.iter().map(|option| self.line(option)));
        if !was_run {
            lines.iter_mut().for_each(|line| drop(line.remove(3)));
        }
        if self.move_count > options.len() {
            lines.push(vec![format!("and {} more, none of them better", self.move_count - options.len())]);
        }
        let (heading, finding) = self.opening();
        let table = aligned("  ", if was_run { "<><<><" } else { "<><><" }, &lines);
        let [right, got] = [&self.task.answer(self.row, 1), got].map(|answer| bare(self.task, answer));
        let ending = format!("{}\nSo the answer is {right}, and you said {got}.\n", self.conclusion());
        format!("{heading}:\n{}{table}{ending}", paragraph(&format!("{finding}{}", self.method())))
    }

    /// The heading, and what the program did on the shorter rows.
    fn opening(&self) -> (&'static str, &'static str) {
        const STEP: &str = "The first wrong step";
        const SUM: &str = "The right sum";
        let wrong = || self.options.iter().filter(|option| option.said.as_ref().is_some_and(|said| !said.1));
        match (self.options.iter().any(|option| option.said.is_some()), wrong().next()) {
            (false, _) if self.options.iter().all(|option| option.rest.is_empty()) => (STEP, ""),
            (false, _) => (SUM, ""),
            (true, None) if self.options.len() < self.move_count => {
                (STEP, "Your program is right on each shorter row below, and wrong on this one. ")
            }
            (true, None) => {
                (STEP, "Your program is right on each row that one move leaves, and wrong on this one. ")
            }
            (true, Some(_)) if wrong().all(|option| !self.task.limits.allow(&option.rest)) => (
                SUM,
                "Your program is already wrong on a shorter row below. The judge never asks that one, but this \
                 result is built on it, so start there. ",
            ),
            (true, Some(_)) => {
                (SUM, "Your program is already wrong on a shorter row below, so start there. ")
            }
        }
    }

    fn method(&self) -> &'static str {
        match counts_scores(self.task) {
            true => {
                "A move's result is its gain, plus your share of what it leaves: that total minus the opponent's score."
            }
            false if self.task.scores_what_is_left => {
                "A move gains the sum of what it leaves. Its result is that gain minus the opponent's lead \
                 (their points less yours) from there on."
            }
            false => {
                "A move's result is its gain minus the opponent's lead (their points less yours) on what it leaves."
            }
        }
    }

    fn result(&self, option: &Choice) -> i128 {
        option.gain - option.reply + if counts_scores(self.task) { total(&option.rest) } else { 0 }
    }

    fn line(&self, option: &Choice) -> Vec<String> {
        let Choice { played, gain, ref rest, reply, ref said } = *option;
        let taken = match (played.side(), played.count()) {
            (Side::Circle, _) => format!("value {}", played.to_string().trim_start_matches('@')),
            (_, 1) if rest.is_empty() => "only value".into(),
            (_, count) if rest.is_empty() => format!("all {count} values"),
            (Side::Back, 1) => "last value".into(),
            (Side::Back, count) => format!("last {count} values"),
            (_, 1) => "first value".into(),
            (_, count) => format!("first {count} values"),
        };
        let operand = if reply < 0 { format!("({reply})") } else { reply.to_string() };
        let sum = match counts_scores(self.task) {
            true => format!("{gain} + ({} - {operand})", total(rest)),
            false => format!("{gain} - {operand}"),
        };
        let said = said
            .as_ref()
            .map(|(answer, is_right)| format!("{answer} ({})", if *is_right { "right" } else { "wrong" }));
        let leaves = if rest.is_empty() { "nothing".into() } else { list(rest, 24) };
        let result = format!("{sum} = {}", self.result(option));
        vec![taken, gain.to_string(), leaves, said.unwrap_or_default(), reply.to_string(), result]
    }

    fn conclusion(&self) -> String {
        let task = self.task;
        let best = self
            .options
            .iter()
            .find(|option| option.played == self.best)
            .map_or(0, |option| self.result(option));
        let sign = Game::of(task).sign();
        let chosen = match (self.move_count, sign) {
            (1, _) => format!("The only result is {best}"),
            (_, 1) => format!("The best result is {best}"),
            _ => format!("The lower score wins, so the best result is {best}"),
        };
        let meaning = match (task.question, (best * i128::from(sign)).signum()) {
            (Question::SecondScore | Question::Scores, _) if counts_scores(task) => {
                format!(", and the second player gets the other {}", total(self.row) - best)
            }
            _ if !task.asks_who_wins() => String::new(),
            (_, 1) => ": the first player wins".into(),
            (_, -1) => ": the first player loses".into(),
            (Question::WinsOrTies, _) => ": a tie, which counts as a win here".into(),
            (Question::Wins, _) => ": a tie, which is not a win".into(),
            _ => ": a tie".into(),
        };
        format!("{chosen}{meaning}.")
    }
}

impl Choice {
    fn new(task: &Task, start: &Position, played: Move) -> Result<Self, Error> {
        let (taken, next) = (start.gain(played)?, start.play(played)?);
        let rest = left(&next);
        let (first, opponent) = next.solve()?.scores();
        let own = first - taken;
        // Where a move scores what is left, a player's lead is all that the other removes.
        let (gain, reply) = match counts_scores(task) {
            _ if task.scores_what_is_left => (total(&rest), own),
            true => (taken, opponent),
            false => (taken, opponent - own),
        };
        Ok(Self { played, gain, rest, reply, said: None })
    }
}

/// Whether the statement thinks in scores, and not in leads.
fn counts_scores(task: &Task) -> bool {
    task.question.is_about_scores() && !task.scores_what_is_left
}

fn total(row: &[i64]) -> i128 {
    row.iter().copied().map(i128::from).sum()
}

/// The first few of `moves`, with the best in place of the last if it is not among them.
fn shown<T>(mut moves: Vec<T>, is_best: impl Fn(&T) -> bool) -> Vec<T> {
    if let Some(index) = moves.iter().position(is_best).filter(|&index| index >= MOST_SHOWN) {
        moves.swap(MOST_SHOWN - 1, index);
    }
    moves.truncate(MOST_SHOWN);
    moves
}

/// An answer without the judge's sentence around it, and short enough for a column.
fn bare(task: &Task, answer: &str) -> String {
    let sentence = task.question.worded("\n", 1);
    let inside = sentence
        .split_once('\n')
        .and_then(|(before, after)| answer.strip_prefix(before)?.strip_suffix(after));
    if answer.is_empty() { "nothing".into() } else { cut_short(inside.unwrap_or(answer), 40) }
}
