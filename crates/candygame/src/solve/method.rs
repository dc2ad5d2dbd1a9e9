use std::fmt;

/// How to solve. Every method gives the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest method for the game.
    #[default]
    Auto,
    /// The plain game tree, in exponential time.
    Minimax,
    /// The game tree with a memo.
    TopDown,
    /// The table, from the shortest positions up.
    BottomUp,
    /// The game tree, less the branches that cannot change the answer. Still exponential.
    AlphaBeta,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Minimax => "minimax",
            Self::TopDown => "top-down",
            Self::BottomUp => "bottom-up",
            Self::AlphaBeta => "alpha-beta",
        })
    }
}
