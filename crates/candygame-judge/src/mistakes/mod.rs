//! How programs for these games go wrong, and models that go wrong in the same ways.

mod blind_memo;
mod catalogue;
mod fill;
mod game;
mod graph;
mod model;
mod playout;
mod slips;
mod table;

pub use blind_memo::calls_of_blind_memos;
pub use catalogue::{Breadth, Catalogue};
pub use game::Game;
pub use graph::Graph;
pub use model::{Model, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Greedy,
    GreedyOpponent,
    HelpfulOpponent,
    Parity,
    Tie,
    Constant,
    WrongQuestion,
    WrongRules,
    Sign,
    FillOrder,
    BaseCase,
    MemoKey,
    Negatives,
    SmallInfinity,
    Overflow,
    ShortRow,
    TableSize,
    OutOfBounds,
    RecursionDepth,
    NoMemo,
    StaleState,
    ExtraOutput,
    LocalFile,
}

/// Each mistake with its name and its fix, in the order of the variants.
const DESCRIPTIONS: [(Mistake, &str, &str); 23] = [
    (
        Mistake::Greedy,
        "greedy",
        "The move that looks best now can lose later. Try every move, and subtract what the opponent can \
         then get from the whole rest of the row.",
    ),
    (
        Mistake::GreedyOpponent,
        "greedy-opponent",
        "The opponent plays as well as you do. Let the opponent try every move too, and pick the one that \
         is worst for you.",
    ),
    (
        Mistake::HelpfulOpponent,
        "helpful-opponent",
        "The opponent plays against you, and leaves you the least. Where the opponent chooses, take the min \
         of your results, not the max.",
    ),
    (
        Mistake::Parity,
        "parity",
        "A player can switch between the odd and the even places during the game, and do better than \
         either. Try every move instead.",
    ),
    (Mistake::Tie, "tie", "See what the statement says about ties, and check each > against >=."),
    (
        Mistake::Constant,
        "constant",
        "Check that the function returns what it works out, and that its loops run at all.",
    ),
    (
        Mistake::WrongQuestion,
        "wrong-question",
        "Your play is right, so change only the line that gives the answer.",
    ),
    (
        Mistake::WrongRules,
        "wrong-rules",
        "Check the range of your loop over the moves, and each max and min.",
    ),
    (
        Mistake::Sign,
        "sign",
        "What the opponent gains counts against you, and what you gain counts for you. Check each + and - \
         against the sums above.",
    ),
    (
        Mistake::FillOrder,
        "fill-order",
        "A cell needs the cells of the shorter rows that its moves leave. Loop so that those come first, \
         and go on until the whole row has its cell.",
    ),
    (
        Mistake::BaseCase,
        "base-case",
        "Every other result is built on the shortest rows. Work out by hand what no value, one value and \
         two values are worth, and compare that with your base case.",
    ),
    (
        Mistake::MemoKey,
        "memo-key",
        "Two different positions share one entry, so one gets the other's result. Put every argument that \
         changes during the recursion in the key.",
    ),
    (
        Mistake::Negatives,
        "negatives",
        "Results can be negative. Start each maximum from a real move, and try exactly the moves that fit \
         in the row, even near its end.",
    ),
    (
        Mistake::SmallInfinity,
        "small-infinity",
        "The number that stands for infinity is too small. Start each maximum or minimum from the first \
         move, or from a number beyond any total.",
    ),
    (
        Mistake::Overflow,
        "overflow",
        "The sums outgrow their type. Keep every sum and table entry in a 64-bit integer (long long, or \
         long in Java), not in an int or in floating point.",
    ),
    (
        Mistake::ShortRow,
        "short-row",
        "Look for code that sets up the first few cells, or reads the first few values, without checking \
         that the row has that many. Handle such short rows before it.",
    ),
    (
        Mistake::TableSize,
        "table-size",
        "An array is probably too small. Size it from the length of the row, with room for each index \
         that you use, such as n or n + 1.",
    ),
    (
        Mistake::OutOfBounds,
        "out-of-bounds",
        "An array of n items has the indices 0 to n - 1. Check each i + 1 and j - 1 on the first and last \
         pass of its loop, and guard it or make the array larger.",
    ),
    (
        Mistake::RecursionDepth,
        "recursion-depth",
        "The program recurses once per value and runs out of stack. Fill the table in a loop, from the \
         shortest positions up.",
    ),
    (
        Mistake::NoMemo,
        "no-memo",
        "Store each result, and look it up before working it out. Mark \"not yet known\" with None, a separate \
         array or a number that no result can be, and not with 0 or -1.",
    ),
    (
        Mistake::StaleState,
        "stale-state",
        "Each row passes alone, so something is kept from one row to the next. Make a new memo for each \
         row, not a global, static or default-argument one.",
    ),
    (
        Mistake::ExtraOutput,
        "extra-output",
        "A judge compares all that you print. Remove prompts, labels and debugging prints, or send them \
         to standard error.",
    ),
    (
        Mistake::LocalFile,
        "local-file",
        "Remove the line that opens it (often a freopen left from testing), and use the input and output \
         that the statement names.",
    ),
];

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        DESCRIPTIONS.iter().map(|&(mistake, ..)| mistake)
    }

    pub fn name(self) -> &'static str {
        DESCRIPTIONS[self as usize].1
    }

    /// How to fix it.
    pub fn advice(self) -> &'static str {
        DESCRIPTIONS[self as usize].2
    }
}

#[test]
fn the_descriptions_are_in_the_order_of_the_variants() {
    assert!(Mistake::all().enumerate().all(|(index, mistake)| mistake as usize == index));
}
