//! The game that a program plays, which may not be the one that it was set.

use candygame::{Position, Rules, Side};
use candygame_views::moves::{after_each_move, left};

use crate::cases::Task;

/// The library's rules, with the twists that statements and programs give them.
#[derive(Clone, PartialEq)]
pub struct Game {
    pub rules: Rules,
    /// If set, this says how many values a move may take from the front.
    pub cap: Option<Cap>,
    pub scoring: Scoring,
    /// The row is played from its back.
    pub is_reversed: bool,
}

/// What a move scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    Taken,
    Left,
    TakenAndLeft,
}

/// A move takes up to `times * M + plus` values, where M starts at `first`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cap {
    pub first: usize,
    times: usize,
    plus: isize,
    update: Update,
}

/// What M becomes after a take of X.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Update {
    Larger,
    Take,
    Smaller,
    Sum,
    Doubled,
    LargerWithDouble,
    OneMore,
}

impl Cap {
    pub fn largest_take(self, m: usize) -> usize {
        (self.times * m).saturating_add_signed(self.plus)
    }

    pub fn after(self, m: usize, take: usize) -> usize {
        match self.update {
            Update::Larger => m.max(take),
            Update::Take => take,
            Update::Smaller => m.min(take),
            Update::Sum => m + take,
            Update::Doubled => 2 * take,
            Update::LargerWithDouble => m.max(2 * take),
            Update::OneMore => m.max(take + 1),
        }
    }

    fn neighbours(self) -> Vec<Self> {
        use Update::*;
        let updates =
            [Smaller, Sum, Doubled, LargerWithDouble, OneMore].map(|update| Self { update, ..self });
        let reaches =
            [(2, -1), (2, 1), (1, 0), (1, 1), (3, 0)].map(|(times, plus)| Self { times, plus, ..self });
        [&reaches[..], &updates, &[Self { first: 2, ..self }]].concat()
    }

    fn summary(self) -> String {
        let times = if self.times == 1 { String::new() } else { self.times.to_string() };
        let plus = if self.plus == 0 { String::new() } else { format!("{:+}", self.plus) };
        let next = match self.update {
            Update::Larger => "max(M, X)",
            Update::Take => "X",
            Update::Smaller => "min(M, X)",
            Update::Sum => "M + X",
            Update::Doubled => "2X",
            Update::LargerWithDouble => "max(M, 2X)",
            Update::OneMore => "max(M, X + 1)",
        };
        let first = self.first;
        format!(
            "take X from the front, for X from 1 to {times}M{plus}; M starts at {first}, and becomes {next}"
        )
    }
}

impl Game {
    /// The library's game, move for move.
    pub fn plain(rules: &Rules) -> Self {
        Self { rules: rules.clone(), cap: None, scoring: Scoring::Taken, is_reversed: false }
    }

    /// The library's game, with its cap spelled out as programs have it. The library merges caps that
    /// play alike, and a wrong table does not.
    fn named(rules: &Rules) -> Self {
        let update = match rules.to_string().trim_end_matches("+low") {
            "front:growing" => Some(Update::Larger),
            "front:doubling" => Some(Update::Take),
            _ => None,
        };
        Self { cap: update.map(|update| Cap { first: 1, times: 2, plus: 0, update }), ..Self::plain(rules) }
    }

    /// The game as the task's statement tells it.
    pub fn of(task: &Task) -> Self {
        match task.scores_what_is_left {
            true => Self { scoring: Scoring::Left, ..Self::plain(&with_other_goal(&task.rules)) },
            false => Self::named(&task.rules),
        }
    }

    /// 1 if more is better, and -1 if less is.
    pub fn sign(&self) -> i64 {
        if self.rules.lower_wins() { -1 } else { 1 }
    }

    pub fn is_one_sided(&self) -> bool {
        self.sample().moves().iter().all(|played| played.side() == Side::Front)
    }

    /// How many values a first move may take, from the fewest up.
    pub fn takes(&self) -> Vec<usize> {
        let mut takes: Vec<usize> = self.sample().moves().iter().map(|played| played.count()).collect();
        takes.sort_unstable();
        takes.dedup();
        takes
    }

    /// Whether what a move leaves is the same game on a shorter row, with nothing else to remember.
    pub fn leaves_rows(&self) -> bool {
        after_each_move(&self.sample())
            .all(|next| next.moves() == Position::new(&self.rules, &left(&next).into()).moves())
    }

    fn sample(&self) -> Position {
        Position::new(&self.rules, &[0; SAMPLE_LENGTH][..].into())
    }

    /// The games that a program may play by mistake, the nearest first.
    pub fn neighbours(&self) -> Vec<Self> {
        let goal = if self.rules.lower_wins() { "+low" } else { "" };
        let names =
            self.nearby_names().into_iter().chain(Rules::examples().into_iter().map(|r| r.to_string()));
        let by_name = names.filter_map(|name| format!("{name}{goal}").parse().ok());
        let mut games: Vec<Self> =
            by_name.map(|rules| Self { scoring: self.scoring, ..Self::named(&rules) }).collect();
        games.push(Self { rules: with_other_goal(&self.rules), ..self.clone() });
        games.extend(
            self.cap
                .iter()
                .flat_map(|cap| cap.neighbours())
                .map(|cap| Self { cap: Some(cap), ..self.clone() }),
        );
        if self.is_one_sided() {
            games.push(Self { is_reversed: true, ..self.clone() });
        } else if let Ok(rules) = format!("front:1-1{goal}").parse() {
            games.push(Self { rules, is_reversed: true, ..self.clone() });
        }
        if self.scoring == Scoring::Left {
            games.extend(
                [Scoring::Taken, Scoring::TakenAndLeft].map(|scoring| Self { scoring, ..self.clone() }),
            );
        }
        let mut distinct = Vec::new();
        for game in games {
            if game != *self && !distinct.contains(&game) {
                distinct.push(game);
            }
        }
        distinct
    }

    /// Games with one take added, dropped or changed, or with the same takes from other sides.
    fn nearby_names(&self) -> Vec<String> {
        if self.cap.is_some() {
            return ["front:growing", "front:doubling", "front:1-1", "front:2-2"].map(String::from).into();
        }
        let takes = self.takes();
        let (side, other_side) = if self.is_one_sided() { ("front", "ends") } else { ("ends", "front") };
        let name = |side: &str, takes: &[usize]| {
            let ranges: Vec<String> = takes.iter().map(|take| format!("{take}-{take}")).collect();
            format!("{side}:{}", ranges.join(","))
        };
        let largest = takes[takes.len() - 1];
        let mut names = Vec::new();
        if largest < SAMPLE_LENGTH {
            let without = |index: usize| name(side, &[&takes[..index], &takes[index + 1..]].concat());
            names.extend((0..takes.len()).rev().take(6).filter(|_| takes.len() > 1).map(without));
            for (index, by) in (0..takes.len().min(4)).flat_map(|index| [(index, -1), (index, 1)]) {
                let mut moved = takes.clone();
                moved[index] = moved[index].saturating_add_signed(by).max(1);
                names.push(name(side, &moved));
            }
            let shifted: Vec<usize> = takes.iter().map(|take| take + 1).collect();
            let more = [&takes[..], &[largest + 1]].concat();
            names.extend([name(other_side, &takes), name(side, &more), name(side, &shifted)]);
            names.extend([format!("{side}:1-{largest}"), name(side, &[largest])]);
        }
        names.push("front:1-1".into());
        names
    }

    /// What a move is, in one line.
    pub fn summary(&self) -> String {
        let mut text = match self.cap {
            Some(cap) if self.rules.lower_wins() => cap.summary() + "; the lower score wins",
            Some(cap) => cap.summary(),
            None => self.rules.summary(),
        };
        if self.is_reversed {
            text = text.replace("front", "back");
        }
        text + match self.scoring {
            Scoring::Taken => "",
            Scoring::Left => ", and score the sum of what is left",
            Scoring::TakenAndLeft => ", and score the sum of the row before the move",
        }
    }

    /// The game string, if this is one of the library's games.
    pub fn name(&self) -> Option<String> {
        (*self == Self::named(&self.rules)).then(|| self.rules.to_string())
    }
}

/// Longer than any take that people write out.
const SAMPLE_LENGTH: usize = 64;

fn with_other_goal(rules: &Rules) -> Rules {
    let name = rules.to_string();
    let other = name.strip_suffix("+low").map_or_else(|| format!("{name}+low"), str::to_owned);
    other.parse().expect("every game has a +low form")
}
