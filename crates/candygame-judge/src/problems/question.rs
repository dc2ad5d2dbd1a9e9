//! What a problem asks, and how the answer is written.

use candygame::{Amount, Rules, Solution, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Wins,
    WinsOrTies,
    Winner {
        first: &'static str,
        second: &'static str,
        tie: &'static str,
    },
    FirstScore,
    SecondScore,
    Scores,
    Margin,
    /// The margin, in a sentence with `{case}` and `{margin}` in it.
    MarginIn(&'static str),
}

impl Question {
    /// The questions that `--ask` offers.
    pub const ASKABLE: [Self; 7] = [
        Self::Wins,
        Self::WinsOrTies,
        Self::Winner { first: "first", second: "second", tie: "tie" },
        Self::Margin,
        Self::FirstScore,
        Self::SecondScore,
        Self::Scores,
    ];

    /// Its name after `--ask`, and after `solve --print`.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::WinsOrTies => "wins-or-ties",
            Self::Winner { .. } => "winner",
            Self::Margin | Self::MarginIn(_) => "margin",
            Self::FirstScore => "first-score",
            Self::SecondScore => "second-score",
            Self::Scores => "scores",
        }
    }

    pub fn summary(self) -> String {
        match self {
            Self::Wins => "whether the first player wins".into(),
            Self::WinsOrTies => "whether the first player wins or ties".into(),
            Self::Winner { first, second, tie } => format!("{first}, {second} or {tie}"),
            Self::FirstScore => "the first player's score".into(),
            Self::SecondScore => "the second player's score".into(),
            Self::Scores => "both scores".into(),
            Self::Margin => "the margin".into(),
            Self::MarginIn(_) => "the margin, in a sentence".into(),
        }
    }

    pub fn is_true_or_false(self) -> bool {
        matches!(self, Self::Wins | Self::WinsOrTies)
    }

    /// Whether it asks for a score, and not for the margin or the winner.
    pub fn is_about_scores(self) -> bool {
        matches!(self, Self::FirstScore | Self::SecondScore | Self::Scores)
    }

    /// The line that the judge expects for a case, numbered from 1.
    pub fn line(self, solution: &Solution, case: u64) -> String {
        self.worded(&self.answer(solution.rules(), solution.scores(), solution.scale()), case)
    }

    /// The bare answer, for a game that ends with these scores.
    pub fn answer(self, rules: &Rules, (first, second): (i128, i128), scale: u32) -> String {
        let amount = |units| Amount::new(units, scale);
        let winner = Winner::of(rules, first - second);
        match self {
            Self::Wins => (winner == Winner::First).to_string(),
            Self::WinsOrTies => (winner != Winner::Second).to_string(),
            Self::Winner { first, second, tie } => match winner {
                Winner::First => first.into(),
                Winner::Second => second.into(),
                Winner::Tie => tie.into(),
            },
            Self::FirstScore => amount(first).to_string(),
            Self::SecondScore => amount(second).to_string(),
            Self::Scores => format!("{} {}", amount(first), amount(second)),
            Self::Margin | Self::MarginIn(_) => amount(first - second).to_string(),
        }
    }

    /// A bare answer as the judge's line.
    pub fn worded(self, answer: &str, case: u64) -> String {
        match self {
            Self::MarginIn(sentence) => {
                sentence.replace("{case}", &case.to_string()).replace("{margin}", answer)
            }
            _ => answer.to_owned(),
        }
    }
}
