use candygame::Position;

use crate::diagnosis::cause::{Cause, Evidence, Exposed, Rank};
use crate::diagnosis::survey::Survey;
use crate::languages::{FaultKind, Way};
use crate::problems::Task;
use crate::search::Outcome;

pub const CAUSE: Cause = Cause {
    name: "recursion-depth",
    advice: "Fill a table in a loop instead, from the shortest positions up.",
    is_in_the_sum: false,
    test: Some((Rank::Experiment, runs_out_of_stack)),
    exposed: Exposed::ByRule {
        story: "recurses once per move, with room for 1000 calls",
        rule: |catalogue, rows| Some(rows.iter().any(|row| is_too_deep(catalogue.task, row))),
    },
    out_of_reach: |task| (task.longest() < USUAL_LIMIT).then_some("no row has 1000 values"),
    ..Cause::PLAIN
};

const USUAL_LIMIT: usize = 1000;

fn runs_out_of_stack(survey: &mut Survey) -> Evidence {
    let failure = survey.failure;
    if failure.is_shallow() || !matches!(failure.outcome, Outcome::Crash { .. }) {
        return Ok(None);
    }
    if failure.fault.is_some() {
        return Ok(failure
            .has_fault(FaultKind::Stack)
            .then(|| "Your program recurses deeper than it has room for.".into()));
    }
    // A bad index ends a program with the same signal, but a larger stack does not cure that.
    let is_cured =
        survey.rerun(Way::OnRoomyStack)?.is_right() && survey.rerun(Way::Directly)?.fails_like(failure);
    Ok(is_cured.then(|| {
        "Your program is right on a larger stack. So it recurses too deep, or has a large local array, which belongs \
         in a vector."
            .into()
    }))
}

/// For a recursion that tries the smallest move first.
fn is_too_deep(task: &Task, row: &[i64]) -> bool {
    let next = |position: &Position| position.play(*position.moves().first()?).ok();
    std::iter::successors(Some(task.start(row)), next).nth(USUAL_LIMIT).is_some()
}
