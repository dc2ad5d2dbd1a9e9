//! Games that are played by a rule of thumb, with no search.

use candygame::{Move, Player, Position};

/// How a move is judged.
#[derive(Clone, Copy, Debug)]
pub enum Habit {
    Gain,
    /// The gain, less the best gain in reply.
    GainLessReply,
    /// The gain, less that of the largest move that it uncovers on the same side.
    GainLessUncovered,
    /// The best gain in reply, which should be small.
    Reply,
    GainPerValue,
    /// The number of values taken.
    Count,
}

/// The margin if each player follows their habit, with the first or the last of equal moves.
pub fn margin(start: Position, habits: [Habit; 2], prefers_last: bool) -> i128 {
    let sign = if start.rules().lower_wins() { -1 } else { 1 };
    let mut position = start;
    loop {
        let habit = habits[usize::from(position.turn() == Player::Second)];
        let mut moves = position.moves();
        if !prefers_last {
            moves.reverse();
        }
        let gain = |position: &Position, played| sign * position.gain(played).unwrap_or(0);
        let reply = |played| {
            let next = position.play(played).ok();
            next.and_then(|next| Some(gain(&next, next.greedy_move()?))).unwrap_or(0)
        };
        let uncovered = |played: Move| {
            let next = position.play(played).ok()?;
            let moves = next.moves();
            let largest = moves.iter().rfind(|reply| reply.side() == played.side()).or(moves.last())?;
            Some(gain(&next, *largest))
        };
        let chosen = moves.into_iter().max_by_key(|&played| match habit {
            Habit::Gain => gain(&position, played),
            Habit::GainLessReply => gain(&position, played) - reply(played),
            Habit::GainLessUncovered => gain(&position, played) - uncovered(played).unwrap_or(0),
            Habit::Reply => -reply(played),
            Habit::GainPerValue => (gain(&position, played) << 32) / played.count() as i128,
            Habit::Count => played.count() as i128,
        });
        match chosen.and_then(|played| position.play(played).ok()) {
            Some(next) => position = next,
            None => return position.scores().0 - position.scores().1,
        }
    }
}
