//! A game that someone played, judged against perfect play.

use candygame::{Move, Player, Position, ReviewedMove, Solver, Winner};

use crate::columns::{paragraph, wrapped};
use crate::error::Result;
use crate::words::{self, Names, capitalised, counted, grouped};
use crate::worth;

/// The moves of a game, each with its cost.
pub struct Review {
    start: Position,
    end: Position,
    moves: Vec<ReviewedMove>,
    /// The margin that perfect play reaches from `end`.
    margin: i128,
}

/// A move that gave something away.
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// What it cost, in its player's own points.
    pub cost: String,
    /// What was played, and what was better.
    pub advice: String,
}

impl Review {
    /// Judges `moves`, played in turn from `start`.
    ///
    /// # Errors
    /// A move is not legal, or the row is past the solver's limit.
    pub fn new(solver: &Solver, start: &Position, moves: &[Move]) -> Result<Self> {
        let reviewed = solver.review(start, moves)?;
        let margin = match reviewed.last() {
            Some(last) => last.margin_after(),
            None => solver.solve(start)?.margin(),
        };
        Ok(Self { start: start.clone(), end: crate::moves::played(start, moves)?, moves: reviewed, margin })
    }

    /// Every move, judged.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The moves that gave something away, in words.
    pub fn mistakes(&self, names: Names) -> Result<Vec<Mistake>> {
        let mut mistakes = Vec::new();
        let mut position = self.start.clone();
        let total = worth::total(&position);
        let lost = if position.rules().lower_wins() { "cost" } else { "gave away" };
        for (index, reviewed) in self.moves.iter().enumerate() {
            if let Some(&better) = reviewed.best_moves().first().filter(|_| reviewed.loss() > 0) {
                let player = reviewed.player();
                let cost = format!(
                    "{} {} {lost} {}{}.",
                    capitalised(&names.whose(player)),
                    nth_move(index / 2 + 1),
                    worth::points_lost(&position, reviewed.loss()),
                    self.stake(reviewed)
                );
                let [best_score, score] = [reviewed.margin_before(), reviewed.margin_after()]
                    .map(|margin| position.row().amount(worth::final_score(player, total, margin)));
                let advice = format!(
                    "{} took {}, which scores {score} with perfect play. It was better to take {} ({better}), \
                     which scores {best_score}",
                    capitalised(names.of(player)),
                    words::take(&position, reviewed.played())?,
                    words::take(&position, better)?
                );
                mistakes.push(Mistake { index, cost, advice });
            }
            position = position.play(reviewed.played())?;
        }
        Ok(mistakes)
    }

    /// What a move lost besides points.
    fn stake(&self, reviewed: &ReviewedMove) -> &'static str {
        let winner = |margin| Winner::of(self.start.rules(), margin);
        match (winner(reviewed.margin_before()), winner(reviewed.margin_after())) {
            (before, after) if before == after => "",
            (Winner::Tie, _) => ", and with it the tie",
            (_, Winner::Tie) => ", and with it the win",
            _ => ", and with it the game",
        }
    }

    /// How the game ended or stands, and what perfect play makes of it.
    pub fn summary(&self, names: Names) -> String {
        let result =
            |margin| names.result(&self.start, worth::final_scores(worth::total(&self.start), margin));
        let count =
            |player| self.moves.iter().filter(|made| made.player() == player && made.loss() > 0).count();
        let ending = match self.end.is_over() {
            true => format!("As played, {}.", result(self.margin)),
            false => format!("With perfect play from here, {}.", result(self.margin)),
        };
        match (self.moves.first(), [Player::First, Player::Second].map(count)) {
            (None, _) => ending,
            (_, [0, 0]) => format!("Every move was a best move. {ending}"),
            (Some(first), _) => {
                format!("{ending} With perfect play from the start, {}.", result(first.margin_before()))
            }
        }
    }

    /// Each mistake, and then the summary.
    pub fn text(&self, names: Names) -> Result<String> {
        let mut text = String::new();
        let mistakes = self.mistakes(names)?;
        for Mistake { cost, advice, .. } in &mistakes {
            text += &format!("{cost}\n  {}.\n", wrapped(advice, 77).join("\n  "));
        }
        if mistakes.len() > 1 {
            text += &format!("That makes {}.\n", counted(mistakes.len(), "mistake"));
        }
        Ok(text + &paragraph(&self.summary(names)))
    }
}

fn nth_move(number: usize) -> String {
    const ORDINALS: [&str; 10] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
    ORDINALS
        .get(number - 1)
        .map_or_else(|| format!("move {}", grouped(number)), |word| format!("{word} move"))
}
