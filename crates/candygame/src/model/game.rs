use super::moves::Move;
use super::state::State;

/// The rules of a game. The textbook methods, the views and the checker all derive from these.
pub(crate) trait Game: Send + Sync {
    /// The game string, in its one spelling.
    fn name(&self) -> String;

    /// What a move is, in one line of plain words.
    fn summary(&self) -> String;

    /// The legal moves by index: fronts, then backs, each by size. `state` is never empty.
    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move>;

    /// What the game remembers after a move. Tables have a cell for each number up to the largest
    /// that this gives, so it should be small.
    fn history_after(&self, _state: State, _played: Move) -> usize {
        0
    }
}
