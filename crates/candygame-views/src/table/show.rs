//! What a table's cells hold.

/// The three numbers that students' tables are made of. Each follows from the others, since the two
/// players share all that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Show {
    /// The mover's score minus the other's, from there on.
    #[default]
    Leads,
    /// The mover's score from there on.
    Scores,
    /// The other player's score from there on.
    OtherScores,
}

impl Show {
    /// The number for a position whose values add up to `total`, and whose mover gets `lead`.
    pub(super) fn of(self, total: i128, lead: i128) -> i128 {
        match self {
            Self::Leads => lead,
            Self::Scores => (total + lead) / 2,
            Self::OtherScores => (total - lead) / 2,
        }
    }

    /// A move with this gain is worth its stake, minus the number in the cell that it leaves.
    pub(super) fn stake(self, total: i128, gain: i128) -> i128 {
        match self {
            Self::Leads => gain,
            Self::Scores => total,
            Self::OtherScores => total - gain,
        }
    }

    /// What a cell is called, as in `lead(0,3)`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Leads => "lead",
            Self::Scores => "score",
            Self::OtherScores => "other",
        }
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Leads => "the score of the player to move minus the other's",
            Self::Scores => "the score of the player to move",
            Self::OtherScores => "the score of the player who is not to move",
        }
    }

    pub(super) fn method(self) -> &'static str {
        match self {
            Self::Leads => {
                "A move's lead is what it takes, minus the lead that it leaves to the other player."
            }
            Self::Scores => {
                "A move's score is the sum of all the values in play, minus the score that it leaves to the other \
                 player."
            }
            Self::OtherScores => {
                "After a move, the other player scores the sum of the values that it leaves, minus what the \
                 mover still gets of them, which is the next cell."
            }
        }
    }
}
