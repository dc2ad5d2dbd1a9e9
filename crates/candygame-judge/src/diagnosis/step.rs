//! The right sum for a failing row, move by move, in the statement's own terms.

use candygame::{Move, Position};
use candygame_views::moves::left;

use super::survey::Survey;
use crate::Error;
use crate::mistakes::Variant;
use crate::problems::Task;
use crate::search::{Seen, Trial};

/// With more moves than this, or a longer row, only the first few moves and the best are worked out.
const MOST_MOVES: usize = 24;
const LONGEST: usize = 100;
const FIRST_FEW: usize = 5;

pub struct Step {
    /// The moves that are worked out, with a best one among them.
    pub choices: Vec<Choice>,
    pub best: Move,
    pub move_count: usize,
}

pub struct Choice {
    pub played: Move,
    pub gain: i128,
    pub rest: Vec<i64>,
    /// The opponent's lead or score on the rest, with perfect play.
    pub reply: i128,
    /// What the program said on the rest.
    pub said: Option<Seen>,
}

impl Step {
    /// `None` unless the failure is a wrong answer on one row, by our own reckoning.
    pub fn of(task: &Task, failure: &Trial) -> Result<Option<Self>, Error> {
        let row = failure.row();
        if failure.answer().is_none() || row.is_empty() || task.is_far_too_long(row) {
            return Ok(None);
        }
        if failure.hit_a_limit() || failure.expected != [task.answer(row, 1)] {
            return Ok(None);
        }
        let start = task.start(row);
        let (mut moves, best) = (start.moves(), start.solve()?.best_moves()[0]);
        let move_count = moves.len();
        if move_count > MOST_MOVES || row.len() > LONGEST {
            moves.truncate(FIRST_FEW);
            if !moves.contains(&best) {
                moves.push(best);
            }
        }
        let choices =
            moves.into_iter().map(|played| Choice::new(task, &start, played)).collect::<Result<_, _>>()?;
        Ok(Some(Self { choices, best, move_count }))
    }

    /// Runs the program on the rows that the moves leave, where those are the whole position.
    pub(super) fn put_to(&mut self, survey: &mut Survey) -> Result<(), Error> {
        if Variant::of(survey.task).leaves_rows() && survey.failure.elapsed.as_millis() <= 300 {
            for choice in self.choices.iter_mut().filter(|choice| !choice.rest.is_empty()) {
                choice.said = Some(survey.ask(&choice.rest)?.clone());
            }
        }
        Ok(())
    }
}

impl Choice {
    fn new(task: &Task, start: &Position, played: Move) -> Result<Self, Error> {
        let (taken, next) = (start.gain(played)?, start.play(played)?);
        let rest = left(&next);
        let (first, opponent) = next.solve()?.scores();
        let own = first - taken;
        let (gain, reply) = if task.scores_what_is_left {
            // There a player's lead is all that the other removes.
            (own + opponent, own)
        } else if counts_scores(task) {
            (taken, opponent)
        } else {
            (taken, opponent - own)
        };
        Ok(Self { played, gain, rest, reply, said: None })
    }
}

/// Whether the statement thinks in scores, and not in leads.
pub fn counts_scores(task: &Task) -> bool {
    task.question.is_about_scores() && !task.scores_what_is_left
}
