use crate::diagnosis::cause::{Cause, Evidence, Rank};
use crate::diagnosis::survey::Survey;
use crate::mistakes::{Behaviour, Model};
use crate::problems::answers;

pub const CAUSE: Cause = Cause {
    name: "constant",
    advice: "Check that the answer comes from the row, and that what is worked out is what is returned.",
    test: Some((Rank::EveryAnswer, says_one_thing)),
    models: |_| {
        vec![Model::new(
            "says that the first player wins, or 0 where a number is asked",
            Behaviour::FirstAlwaysWins,
        )]
    },
    ..Cause::PLAIN
};

/// One answer to every row, even to those outside the limits.
fn says_one_thing(survey: &mut Survey) -> Evidence {
    let task = survey.task;
    let Some(answer) = survey.failure.answer() else { return Ok(None) };
    let is_an_answer = if task.asks_who_wins() {
        [1, 0, -1].into_iter().any(|margin| task.answer_for(margin) == answer)
    } else {
        answers::bare(task, &answer).split(' ').all(|word| word.parse::<i128>().is_ok())
    };
    let always_says_it = |survey: &Survey| {
        survey
            .history
            .seen
            .iter()
            .all(|seen| seen.answer.as_ref().map_or(!seen.is_legal, |said| *said == answer))
    };
    if !is_an_answer || !survey.asks_widely()? || !always_says_it(survey) {
        return Ok(None);
    }
    let others = [survey.maker.extreme_rows(8), survey.outside_pool.clone()].concat();
    survey.ask_many(&others, 40)?;
    Ok(always_says_it(survey).then(|| format!("Your program said {answer} on every row that it was given.")))
}
