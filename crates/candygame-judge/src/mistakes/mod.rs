//! How programs for these games go wrong, and models that go wrong in the same ways.

mod graph;
mod model;
mod playout;
mod table;

pub use graph::Graph;
pub use model::{Model, Subject, infinity_models, models, witnesses};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Greedy,
    GreedyOpponent,
    Parity,
    Tie,
    Constant,
    WrongQuestion,
    Negatives,
    SmallInfinity,
    Overflow,
    RecursionDepth,
    NoMemo,
    StaleState,
}

pub struct Description {
    pub name: &'static str,
    /// What such a program does, and the fix.
    pub advice: &'static str,
    /// The one spelling that a test set's manifest speaks of.
    pub typical_model: &'static str,
}

impl Mistake {
    pub const ALL: [Self; 12] = [
        Self::Greedy,
        Self::GreedyOpponent,
        Self::Parity,
        Self::Tie,
        Self::Constant,
        Self::WrongQuestion,
        Self::Negatives,
        Self::SmallInfinity,
        Self::Overflow,
        Self::RecursionDepth,
        Self::NoMemo,
        Self::StaleState,
    ];

    pub fn description(self) -> Description {
        let (name, advice, typical_model) = match self {
            Self::Greedy => (
                "greedy",
                "The program takes the move that looks best now. Try every move, and subtract what the opponent \
                 can then get from the whole rest of the row.",
                "both players take the best gain in sight",
            ),
            Self::GreedyOpponent => (
                "greedy-opponent",
                "The program searches its own moves, but expects a greedy reply. Let the opponent search in \
                 the same way.",
                "the first player searches, and expects the second to take the best gain in sight",
            ),
            Self::Parity => (
                "parity",
                "The program compares the odd places with the even ones. That is only a lower bound, because \
                 a player can switch between them: search the moves instead.",
                "an even row is worth the gap between its odd and even places; an odd row first loses an end",
            ),
            Self::Tie => (
                "tie",
                "The program is wrong only where two things are equal. See what the statement says about ties, \
                 and check each > against >=.",
                "a tie goes to the wrong side",
            ),
            Self::Constant => (
                "constant",
                "The program gave the same answer on every row. Work the answer out from the values.",
                "says that the first player wins, or 0 where a number is asked",
            ),
            Self::WrongQuestion => (
                "wrong-question",
                "The program plays well, but answers another question. The margin is the first score minus \
                 the second, so the first score is (total + margin) / 2.",
                "takes the margin for a score, or the first score for the margin",
            ),
            Self::Negatives => (
                "negatives",
                "The program assumes that taking more never hurts. Start each maximum from a real move, not \
                 from 0, and try exactly the moves that fit in the row, even near its end.",
                "starts the best score at 0",
            ),
            Self::SmallInfinity => (
                "small-infinity",
                "The number that stands for infinity is smaller than real results. Start each maximum or \
                 minimum from the first move, or from a number beyond any total.",
                "starts the best lead at -10000",
            ),
            Self::Overflow => (
                "overflow",
                "The sums outgrow their type. Keep every sum and table entry in a 64-bit integer (long long, \
                 or long in Java), not in an int or in floating point.",
                "keeps the result in 32 bits",
            ),
            Self::RecursionDepth => (
                "recursion-depth",
                "The program recurses once per value and runs out of stack. Fill the table in a loop, from the \
                 shortest positions up.",
                "recurses once per move, with room for 1000 calls",
            ),
            Self::NoMemo => (
                "no-memo",
                "The time multiplies with every few values, so positions are solved again and again. Store each \
                 result, and do not mark \"not yet known\" with 0 or -1, which can be real results.",
                "walks the whole game tree, with time for 10^9 steps",
            ),
            Self::StaleState => (
                "stale-state",
                "Each row passes alone, so something is kept from one row to the next. Make a new memo for each \
                 row, not a global, static or default-argument one.",
                "keeps its memo from one case to the next",
            ),
        };
        Description { name, advice, typical_model }
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }
}
