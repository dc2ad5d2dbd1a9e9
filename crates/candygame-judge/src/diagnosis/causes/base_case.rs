use candygame_views::moves::{after_each_move, left};

use crate::Error;
use crate::diagnosis::cause::{Cause, Evidence, Exposed, LEAST_FAILURES, Rank};
use crate::diagnosis::survey::Survey;
use crate::mistakes::table::Positions::{self, *};
use crate::mistakes::table::Worth::{self, *};
use crate::mistakes::table::{Base, ForSecond, Moves, Table};
use crate::mistakes::{Catalogue, Model, Scoring, Variant};
use crate::problems::{Question, answers};

pub const CAUSE: Cause = Cause {
    name: "base-case",
    advice: "Every other result is built on the shortest rows. Work out by hand what no value, one value and two \
             values are worth, and compare that with your base case.",
    test: Some((Rank::Pattern, builds_on_its_own_answers)),
    models,
    gives_way_to: |_| &["negatives", "tie"],
    exposed: Exposed::ByAnyModel,
    ..Cause::PLAIN
};

fn models(catalogue: &Catalogue) -> Vec<Model> {
    let (bases, mut models) = (wrong_bases(catalogue), Vec::new());
    let seconds = [ForSecond::Theirs, ForSecond::Same, ForSecond::Zero, ForSecond::Searched];
    for &right in catalogue.tables.iter().filter(|table| table.base.is_none()) {
        for &for_second in if right.turns().len() == 2 { catalogue.some(&seconds) } else { &seconds[..1] } {
            let based = |(story, positions, worth)| {
                let table = Table { base: Some(Base { positions, worth, for_second }), ..right };
                Model::of_table(story, table).rare_if(positions == Exactly(0))
            };
            models.extend(bases.iter().copied().map(based));
            if for_second != ForSecond::Theirs {
                let story = "forgets whose turn it is when it scores the last move";
                let bases = [(UpTo(1), Right), (UpTo(2), Right), (Finishable, Right), (Finishable, Total)];
                models.extend(bases.map(|(positions, worth)| based((story, positions, worth))));
            }
        }
        if catalogue.has_long_takes {
            let story = "stops one value short, so that no move of several values takes the last one";
            let stops_short = |base| Model::of_table(story, Table { moves: Moves::NoFinish, base, ..right });
            models.extend([None, Base::new(Exactly(1), Fixed(0))].map(stops_short));
        }
    }
    models
}

fn wrong_bases(catalogue: &Catalogue) -> Vec<(&'static str, Positions, Worth)> {
    let mut bases = Vec::new();
    let mut add = |story, positions: &[Positions], worths: &[Worth]| {
        for &positions in positions {
            bases.extend(catalogue.some(worths).iter().map(|&worth| (story, positions, worth)));
        }
    };
    match catalogue.own().scoring {
        Scoring::Left => {
            add("lets the last value score, though nothing is left after it", &[Exactly(1)], &[Total])
        }
        _ => add("scores the last value as 0", &[Exactly(1)], &[Fixed(0)]),
    }
    add("gives an empty row a result other than 0", &[Exactly(0)], &[Fixed(1), Fixed(-1)]);
    add("gives 0 for the first value of the row on its own", &[FirstAlone], &[Fixed(0)]);
    add("gives 0 for the last value of the row on its own", &[LastAlone], &[Fixed(0)]);
    add(
        "gives the wrong result when one value is left",
        &[Exactly(1)],
        &[MinusTotal, Total, Fixed(1), Fixed(-1)],
    );
    let of_two = [Fixed(0), Total, First, Last, LargerEnd, FirstLessLast, Gap];
    add("gives the wrong result when two values are left", &[Exactly(2), UpTo(2)], &of_two);
    if catalogue.has_long_takes {
        let worths = [Fixed(0), First, Last, MinusTotal, LargerEnd, Fixed(1), Fixed(-1)];
        add("gives the wrong result when one move can take all that is left", &[Finishable], &worths);
        add("gives the wrong result when three values are left", &[Exactly(3)], &worths[..3]);
        let longer =
            if catalogue.own().has_cap { [UpToTheCap(1), UpToTheCap(2)] } else { [UpTo(3), UpTo(4)] };
        add("lets a player take all that is left when that is more than a move may take", &longer, &[Total]);
    }
    bases
}

/// The program is wrong on some of the shortest rows. On every longer one, its answer is what one right
/// step makes of its own answers on the rows that the moves leave.
fn builds_on_its_own_answers(survey: &mut Survey) -> Evidence {
    let (task, variant) = (survey.task, Variant::of(survey.task));
    let base = variant.takes().last().map_or(0, |largest| largest + 1);
    let starts_short = base <= 6 && survey.failure.row().len() <= base.max(*task.limits.length.start());
    if task.asks_who_wins() || !variant.leaves_rows() || !starts_short || !survey.asks_widely()? {
        return Ok(None);
    }
    let mut wrong_rows = 0;
    for index in 0..12 {
        // With even values, no rounding hides in a half.
        let row: Vec<i64> =
            survey.maker.between(base + 1 + index % 4, -20, 20).iter().map(|value| 2 * value).collect();
        let mut leads = Vec::new();
        for next in after_each_move(&task.start(&row)) {
            let rest = left(&next);
            let gain =
                if task.scores_what_is_left { rest.iter().sum::<i64>().into() } else { next.scores().0 };
            let Some(lead) = lead_said(survey, &rest)? else { return Ok(None) };
            leads.push(gain - lead);
        }
        let best = leads.into_iter().max_by_key(|&lead| i128::from(variant.sign()) * lead);
        if lead_said(survey, &row)? != best {
            return Ok(None);
        }
        wrong_rows += usize::from(!survey.ask(&row)?.is_right);
    }
    Ok((wrong_rows >= LEAST_FAILURES)
        .then(|| "Your program is wrong on the shortest rows, and builds correctly on that.".into()))
}

/// The first player's lead that the program's answer amounts to.
fn lead_said(survey: &mut Survey, row: &[i64]) -> Result<Option<i128>, Error> {
    let (task, total) = (survey.task, i128::from(row.iter().sum::<i64>()));
    let number = survey.ask(row)?.answer.as_ref().and_then(|answer| answers::number_in(task, answer));
    Ok(number.map(|number| match task.question {
        Question::FirstScore | Question::Scores => 2 * number - total,
        Question::SecondScore if !task.scores_what_is_left => total - 2 * number,
        _ => number,
    }))
}
