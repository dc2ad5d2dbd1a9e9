//! The models of wrong programs for one task: each right way to write the table, with each slip in it.

use super::Mistake;
use super::game::{Game, Scoring};
use super::model::{Behaviour, Model, OddRows, Report, Subject};
use super::playout::Habit;
use super::slips::Slips;
use super::table::{Base, Cell, Positions, Table, Worth};
use crate::cases::{Maker, Task};
use crate::problems::{Question, Restriction};

pub struct Catalogue<'a> {
    pub task: &'a Task,
    /// The task's own game, and then its neighbours.
    pub(super) games: Vec<Game>,
    /// What the statement asks about its own game.
    pub(super) question: Question,
}

/// How many models are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// A few for each mistake: enough to pick rows that expose it.
    Typical,
    /// Thousands, since naming a cause needs one that gives a program's very answers.
    Full,
}

impl<'a> Catalogue<'a> {
    pub fn new(task: &'a Task) -> Self {
        let game = Game::of(task);
        let question = if game.scoring == Scoring::Left { Question::Margin } else { task.question };
        let games = [vec![game.clone()], game.neighbours()].concat();
        Self { task, games, question }
    }

    pub fn game(&self) -> &Game {
        &self.games[0]
    }

    /// The first of each mistake is its typical one.
    pub fn models(&self, breadth: Breadth) -> Vec<Model> {
        let mut models = self.without_tables();
        let slips = Slips::new(self, breadth);
        models.extend(self.right_tables(breadth).into_iter().flat_map(|table| slips.of(table)));
        // Where no legal row shows what to say on a tie, a right program may say either.
        let leaves_ties_open = self.task.limits.has(Restriction::OddTotal) || self.task.is_open(&[]);
        if leaves_ties_open && breadth == Breadth::Full {
            models.extend(models.clone().into_iter().map(|model| Model { turns_ties_round: true, ..model }));
        }
        // Only a table of scores can start from 0 and still be right on values that are not negative.
        let is_typical =
            |model: &Model| model.mistake != Some(Mistake::Negatives) || model.cell() == Some(Cell::Score);
        models.sort_by_key(|model| (model.mistake.is_none(), model.mistake, !is_typical(model)));
        // Where even the shortest rows are long, each model takes a while.
        if breadth == Breadth::Typical && self.task.steps(*self.task.limits.length.start()) > 1500 {
            models.dedup_by_key(|model| model.mistake);
        }
        models
    }

    /// The ways to write the table that are right within the limits. A slip shows differently in each.
    fn right_tables(&self, breadth: Breadth) -> Vec<Table> {
        let mut tables: Vec<Table> = Cell::ALL.map(Table::of).into();
        tables.retain(|table| self.game().scoring == Scoring::Taken || !table.cell.is_score());
        if breadth == Breadth::Typical {
            return tables;
        }
        let by_rounds = tables.iter().filter(|table| table.cell.knows_the_turn());
        tables.extend(by_rounds.map(|&table| Table { by_rounds: true, ..table }).collect::<Vec<_>>());
        let mut bases = vec![
            None,
            Base::new(Positions::UpTo(1), Worth::Right),
            Base::new(Positions::UpTo(2), Worth::Right),
        ];
        if self.game().cap.is_some() {
            bases.truncate(2);
            bases.push(Base::new(Positions::TwiceTheCap(0), Worth::Total));
        } else if self.game().is_one_sided() {
            bases.extend([Worth::Right, Worth::Total].map(|worth| Base::new(Positions::UpTo(3), worth)));
            bases.push(Base::new(Positions::UpTo(2), Worth::Total));
        }
        let with_bases = |table: Table| bases.iter().map(move |&base| Table { base, ..table });
        let from_zero = |table: Table| [table, Table { floor: 0, ..table }];
        let mut tables: Vec<Table> = tables.into_iter().flat_map(with_bases).flat_map(from_zero).collect();
        for row in Maker::new(self.task, 0).short_rows(40) {
            let subject = Subject::new(self, &row);
            // The margin shows a flaw that would hide behind a true or a false.
            tables.retain(|table| subject.is_solved_by(table));
        }
        tables
    }

    fn without_tables(&self) -> Vec<Model> {
        use Behaviour::*;
        use Mistake::*;
        let mut models = Vec::new();
        let mut add = |mistake, story, behaviour| models.push(Model::new(mistake, story, behaviour));
        let has_long_takes = self.game().takes() != [1];
        for (habits, story) in HABITS.into_iter().take(if has_long_takes { 7 } else { 5 }) {
            for prefers_last in [false, true] {
                add(Some(Greedy), story, Playout { habits, prefers_last });
            }
        }
        add(Some(Greedy), "takes the best value from anywhere in the row", Sorts);
        for prefers_last in [false, true] {
            let story = "tries each first move, and then always takes the best gain in sight";
            add(Some(Greedy), story, TriesOpenings { prefers_last });
        }
        let odd_rows = [OddRows::TakesAnEnd, OddRows::TheSame, OddRows::KeepsOddPlaces, OddRows::Solves];
        for odd_rows in odd_rows {
            let story = "compares the values in the odd places with those in the even places";
            add(Some(Mistake::Parity), story, Behaviour::Parity(odd_rows));
        }
        let story = "gives the first player the odd places, and the second the even places";
        add(Some(Mistake::Parity), story, Behaviour::Parity(OddRows::NeverChooses));
        add(Some(Constant), "says that the first player wins, or 0 where a number is asked", FirstAlwaysWins);
        for (mistake, story, report) in self.reports() {
            add(mistake, story, Reports(report));
        }
        // A forced move takes the front on a tie, so mirroring the row breaks that tie wrongly.
        if self.task.rules.to_string().contains("+greedy") {
            add(Some(Tie), "takes the back value when the two ends are equal", Mirrored);
        }
        add(
            None,
            "leaves out the first value of the row, or reads its answer one cell too far in",
            Drops(1, 0),
        );
        add(None, "leaves out the last value of the row, or reads its answer one cell too soon", Drops(0, 1));
        models
    }

    /// The slips between a right result and the answer.
    fn reports(&self) -> Vec<(Option<Mistake>, &'static str, Report)> {
        use Report::*;
        let question = self.question;
        let mut reports = vec![(Some(Mistake::Overflow), "keeps its result in 32 bits", In32Bits)];
        let tie = |story, lead| (Some(Mistake::Tie), story, TieAs(lead));
        let (as_win, as_loss) = (
            tie("counts a tie as a win for the first player", 1),
            tie("counts a tie as a loss for the first player", -1),
        );
        match question {
            Question::WinsOrTies => reports.push(as_loss),
            Question::Wins => reports.push(as_win),
            Question::Winner { .. } => reports.extend([as_win, as_loss]),
            _ => {}
        }
        let mut others = Vec::new();
        if question == self.task.question {
            others.push(match self.task.asks_who_wins() {
                true => {
                    ("compares the first player's score with 0, not with the other score", ScoreForMargin)
                }
                false if question.is_about_scores() => {
                    ("takes the margin for the first player's score", MarginForScore)
                }
                false => ("takes the first player's score for the margin", ScoreForMargin),
            });
            let is_other = |other: &Question| match other {
                Question::Winner { .. } => false,
                _ => *other != question && !(other.is_true_or_false() && question.is_true_or_false()),
            };
            others.extend(
                Question::ASKABLE
                    .into_iter()
                    .filter(is_other)
                    .map(|other| ("answers another question", Answer(other))),
            );
            if !question.is_about_scores() {
                others.push(("takes the margin for the first player's score", MarginForScore));
            }
        }
        others.push(("answers for the second player in place of the first", Swapped));
        if question.is_true_or_false() {
            others.push(("says false for true, and true for false", Negated));
            others
                .push(("returns the margin itself, so that any number but 0 counts as true", MarginAsTruth));
        }
        reports
            .extend(others.into_iter().map(|(story, report)| (Some(Mistake::WrongQuestion), story, report)));
        reports.push((None, "drops the minus sign when the first player is behind", SizeOfMargin));
        if self.task.asks_who_wins() {
            let story =
                "compares a score with total / 2 rounded down; compare 2 * score with the total instead";
            reports.push((None, story, HalvedTotal));
        }
        reports
    }

    /// What a model does, to follow "a program that".
    pub fn story(&self, model: &Model) -> String {
        match (self.game_of(model), model.behaviour) {
            (Some(other), _) => {
                format!("plays {}: {}", other.name().as_deref().unwrap_or("another game"), other.summary())
            }
            (_, Behaviour::Reports(Report::Answer(other))) => format!("answers with {}", other.summary()),
            _ => model.story.into(),
        }
    }

    /// Whether few people write such a program.
    pub fn is_unusual(&self, model: &Model) -> bool {
        let Behaviour::Table { table, game } = model.behaviour else { return false };
        table.is_unusual() || self.games[game].takes().len() > self.game().takes().len() + 3
    }

    /// The game that a model plays in place of the task's.
    pub fn game_of(&self, model: &Model) -> Option<&Game> {
        let Behaviour::Table { game, .. } = model.behaviour else { return None };
        (model.mistake == Some(Mistake::WrongRules)).then(|| &self.games[game])
    }

    /// The question that a model answers in place of the task's, if it is one that can be asked.
    pub fn question_of(&self, model: &Model) -> Option<Question> {
        match (model.behaviour, self.question) {
            (Behaviour::Reports(Report::Answer(other)), _) => Some(other),
            (Behaviour::Reports(Report::MarginForScore), Question::FirstScore) => Some(Question::Margin),
            (Behaviour::Reports(Report::ScoreForMargin), Question::Margin) => Some(Question::FirstScore),
            _ => None,
        }
    }

    /// The first of `rows` to expose each model, with the models that it is first for. Those leave `models`.
    pub fn witnesses(&self, models: &mut Vec<Model>, rows: &[Vec<i64>]) -> Vec<(Vec<i64>, Vec<Model>)> {
        let mut found = Vec::new();
        for row in rows {
            let subject = Subject::new(self, row);
            let exposed: Vec<Model> =
                models.extract_if(.., |model| model.fails_on(&subject) == Some(true)).collect();
            if !exposed.is_empty() {
                found.push((row.clone(), exposed));
            }
        }
        found
    }
}

/// The last two differ from the others only where a move may take several values.
const HABITS: [([Habit; 2], &str); 7] = [
    ([Habit::Gain; 2], "has both players take the best gain in sight"),
    ([Habit::GainLessReply; 2], "looks only one move ahead"),
    ([Habit::GainLessReply, Habit::Gain], "looks only one move ahead"),
    ([Habit::GainLessUncovered; 2], "compares each move with what it uncovers"),
    ([Habit::Reply; 2], "leaves the opponent the worst next move"),
    ([Habit::GainPerValue; 2], "takes the best gain for each value taken"),
    ([Habit::Count; 2], "always takes as many values as it may, or as few"),
];

#[cfg(test)]
mod tests {
    use candygame::Rules;

    use super::*;
    use crate::problems::PROBLEMS;

    fn task(target: &str) -> Task {
        Task::new(&target.parse().unwrap())
    }

    #[test]
    fn a_table_without_a_slip_agrees_with_the_library_in_every_game() {
        let games =
            Rules::examples().into_iter().flat_map(|rules| [format!("{rules}"), format!("{rules}+low")]);
        for target in games.chain(PROBLEMS.iter().map(|problem| problem.name.into())) {
            let task = task(&target);
            let catalogue = Catalogue::new(&task);
            let tables = catalogue.right_tables(Breadth::Typical);
            let by_rounds = Table { by_rounds: true, ..Table::of(Cell::Margin) };
            for row in Maker::new(&task, 9).short_rows(40) {
                let subject = Subject::new(&catalogue, &row);
                for &table in tables.iter().chain([&by_rounds]) {
                    let model = Model::new(None, "", Behaviour::Table { table, game: 0 });
                    assert_eq!(
                        model.predict(&subject).unwrap().text,
                        task.answer(&row, 1),
                        "{target} {row:?} {table:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn typical_models_fail_on_the_rows_known_to_expose_them() {
        let deep = [vec![-1, -1, 1, -1, -1, -1, 1, -1, -1, -1], [-1, 0, 0, 1].repeat(5), vec![-1]].concat();
        let deep: Vec<i64> = deep.into_iter().map(|value| 1000 * value).collect();
        for (target, mistake, row, wrong, right) in [
            ("cses-1097", Mistake::Greedy, &[1, 1, 3, 2][..], "3", "4"),
            ("leetcode-486", Mistake::GreedyOpponent, &[0, 1, 1, 3, 2], "true", "false"),
            ("atcoder-dp-l", Mistake::GreedyOpponent, &[1, 1, 1, 3, 2], "2", "0"),
            ("atcoder-dp-l", Mistake::Parity, &[2, 1, 2, 3], "0", "2"),
            ("leetcode-486", Mistake::Parity, &[0, 0, 1, 0, 0, 1, 1], "true", "false"),
            ("leetcode-486", Mistake::Tie, &[1, 1], "false", "true"),
            ("leetcode-486", Mistake::Constant, &[1, 3, 1], "true", "false"),
            ("cses-1097", Mistake::WrongQuestion, &[1, 1], "0", "1"),
            ("cses-1097", Mistake::Negatives, &[-1], "0", "-1"),
            ("leetcode-1406", Mistake::SmallInfinity, &deep, "Tie", "Alice"),
            ("hackerrank-bricks", Mistake::Overflow, &[1_000_000_000; 3], "-1294967296", "3000000000"),
            ("cses-1097", Mistake::HelpfulOpponent, &[1, 5, 2], "7", "3"),
            ("atcoder-dp-l", Mistake::Sign, &[1, 5, 2], "8", "-2"),
            ("atcoder-dp-l", Mistake::FillOrder, &[1, 5, 2], "1", "-2"),
            ("leetcode-1690", Mistake::BaseCase, &[5, 3], "0", "5"),
            ("atcoder-dp-l", Mistake::MemoKey, &[3, 1, 9], "11", "7"),
            ("hackerrank-bricks", Mistake::WrongRules, &[1, 2, 3], "3", "6"),
        ] {
            let task = task(target);
            let catalogue = Catalogue::new(&task);
            let model =
                catalogue.models(Breadth::Typical).into_iter().find(|model| model.mistake == Some(mistake));
            let subject = Subject::new(&catalogue, row);
            assert_ne!(wrong, right);
            let answers = (model.unwrap().predict(&subject).unwrap().text, subject.right_answer);
            assert_eq!(answers, (wrong.into(), right.into()), "{mistake:?}");
        }
    }
}
