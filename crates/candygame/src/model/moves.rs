use std::fmt;

/// Where a move takes its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// From the front of what is left.
    Front,
    /// From the back of what is left.
    Back,
    /// Out of a circle that is still whole.
    Circle,
}

/// One turn, written `f2`, `b1` or `@4`. Moves come from a [`Position`](crate::Position).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    side: Side,
    /// The number that is written: a count, or a place in the circle from 1.
    number: u32,
}

impl Move {
    pub(crate) fn front(count: usize) -> Self {
        Self { side: Side::Front, number: count as u32 }
    }

    pub(crate) fn back(count: usize) -> Self {
        Self { side: Side::Back, number: count as u32 }
    }

    pub(crate) fn opening(index: usize) -> Self {
        Self { side: Side::Circle, number: index as u32 + 1 }
    }

    /// Where the values are taken.
    pub fn side(self) -> Side {
        self.side
    }

    /// How many values are taken.
    pub fn count(self) -> usize {
        match self.side {
            Side::Front | Side::Back => self.number as usize,
            Side::Circle => 1,
        }
    }

    /// How many of `len` values lie in front of those that are taken.
    pub(crate) fn offset(self, len: usize) -> usize {
        match self.side {
            Side::Front => 0,
            Side::Back => len - self.count(),
            Side::Circle => self.number as usize - 1,
        }
    }

    /// The key by which a game's legal moves are in order.
    pub(crate) fn rank(self) -> impl Ord {
        (self.side as u8, self.number)
    }

    /// Reads a move that names its side, without regard to any position.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (word, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        let side = match word.trim() {
            "f" | "front" | "l" | "left" => Side::Front,
            "b" | "back" | "r" | "right" => Side::Back,
            "@" if !digits.is_empty() => Side::Circle,
            _ => return None,
        };
        let number = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        (number > 0).then_some(Self { side, number })
    }
}

/// Lists moves for a message, with long runs as `f1 to f90`.
pub(crate) fn list(moves: &[Move]) -> String {
    let mut parts = Vec::new();
    for run in moves.chunk_by(|a, b| a.side == b.side && a.number + 1 == b.number) {
        match run {
            [first, .., last] if run.len() > 6 => parts.push(format!("{first} to {last}")),
            _ => parts.extend(run.iter().map(Move::to_string)),
        }
    }
    parts.join(", ")
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.side {
            Side::Front => 'f',
            Side::Back => 'b',
            Side::Circle => '@',
        };
        match f.width() {
            Some(_) => f.pad(&format!("{letter}{}", self.number)),
            None => write!(f, "{letter}{}", self.number),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
