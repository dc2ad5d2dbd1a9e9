//! The judges' problems. Each is a game, limits, an input format and a question.

mod format;
mod limits;
mod question;
mod reader;

pub use format::{Format, joined};
pub use limits::{Limits, Restriction};
pub use question::Question;
pub use reader::read_cases;

use Restriction::{Distinct, EvenLength, OddTotal, TotalUpTo, ValuesUnstated};

#[derive(Debug)]
pub struct Problem {
    pub name: &'static str,
    pub title: &'static str,
    pub game: &'static str,
    pub question: Question,
    pub limits: Limits,
    pub format: Format,
}

const BILLION: i64 = 1_000_000_000;

pub static PROBLEMS: [Problem; 16] = [
    Problem {
        name: "leetcode-486",
        title: "Predict the Winner",
        game: "ends",
        question: Question::WinsOrTies,
        limits: Limits::new(1..=20, 0..=10_000_000, &[]),
        format: Format::Function { method: "predictTheWinner" },
    },
    Problem {
        name: "leetcode-877",
        title: "Stone Game",
        game: "ends",
        question: Question::Wins,
        limits: Limits::new(2..=500, 1..=500, &[EvenLength, OddTotal]),
        format: Format::Function { method: "stoneGame" },
    },
    Problem {
        name: "leetcode-1140",
        title: "Stone Game II",
        game: "front:growing",
        question: Question::FirstScore,
        limits: Limits::new(1..=100, 1..=10_000, &[]),
        format: Format::Function { method: "stoneGameII" },
    },
    Problem {
        name: "leetcode-1406",
        title: "Stone Game III",
        game: "front",
        question: Question::Winner { first: "Alice", second: "Bob", tie: "Tie" },
        limits: Limits::new(1..=50_000, -1000..=1000, &[]),
        format: Format::Function { method: "stoneGameIII" },
    },
    // A move there scores what is left, so in each round the first player's lead grows by the stone
    // that the second removes. Both therefore want to remove as little as they can.
    Problem {
        name: "leetcode-1690",
        title: "Stone Game VII",
        game: "ends+low",
        question: Question::SecondScore,
        limits: Limits::new(2..=1000, 1..=1000, &[]),
        format: Format::Function { method: "stoneGameVII" },
    },
    Problem {
        name: "cses-1097",
        title: "Removal Game",
        game: "ends",
        question: Question::FirstScore,
        limits: Limits::new(1..=5000, -BILLION..=BILLION, &[]),
        format: Format::OneCase { per_line: usize::MAX },
    },
    Problem {
        name: "atcoder-dp-l",
        title: "Deque",
        game: "ends",
        question: Question::Margin,
        limits: Limits::new(1..=3000, 1..=BILLION, &[]),
        format: Format::OneCase { per_line: usize::MAX },
    },
    Problem {
        name: "usaco-game1",
        title: "A Game",
        game: "ends",
        question: Question::Scores,
        limits: Limits::new(2..=100, 1..=200, &[]),
        format: Format::OneCase { per_line: 10 },
    },
    Problem {
        name: "usaco-treasure",
        title: "Treasure Chest",
        game: "ends",
        question: Question::FirstScore,
        limits: Limits::new(1..=5000, 1..=5000, &[]),
        format: Format::OneCase { per_line: 1 },
    },
    Problem {
        name: "usaco-xoinc",
        title: "A Coin Game",
        game: "front:doubling",
        question: Question::FirstScore,
        limits: Limits::new(5..=2000, 1..=100_000, &[]),
        format: Format::OneCase { per_line: 1 },
    },
    Problem {
        name: "hackerrank-bricks",
        title: "Bricks Game",
        game: "front",
        question: Question::FirstScore,
        limits: Limits::new(1..=100_000, 0..=BILLION, &[]),
        format: Format::CountedCases { most: 5 },
    },
    Problem {
        name: "boj-11062",
        title: "Card Game",
        game: "ends",
        question: Question::FirstScore,
        limits: Limits::new(1..=1000, 1..=10_000, &[]),
        format: Format::CountedCases { most: 50 },
    },
    Problem {
        name: "uva-10891",
        title: "Game of Sum",
        game: "ends:any",
        question: Question::Margin,
        limits: Limits::new(1..=100, -10_000..=10_000, &[ValuesUnstated]),
        format: Format::UntilZero { after_count: '\n' },
    },
    Problem {
        name: "uva-12484",
        title: "Cards",
        game: "ends",
        question: Question::FirstScore,
        limits: Limits::new(2..=10_000, i32::MIN as i64..=i32::MAX as i64, &[EvenLength]),
        format: Format::UntilEnd,
    },
    Problem {
        name: "spoj-twends",
        title: "Two Ends",
        game: "ends+greedy",
        question: Question::MarginIn(
            "In game {case}, the greedy strategy might lose by as many as {margin} points.",
        ),
        limits: Limits::new(2..=1000, 1..=1_000_000, &[EvenLength, TotalUpTo(1_000_000)]),
        format: Format::UntilZero { after_count: ' ' },
    },
    Problem {
        name: "joi-cake2",
        title: "Cake 2",
        game: "ring+greedy",
        question: Question::FirstScore,
        limits: Limits::new(1..=2000, 1..=BILLION, &[Distinct]),
        format: Format::OneCase { per_line: 1 },
    },
];
