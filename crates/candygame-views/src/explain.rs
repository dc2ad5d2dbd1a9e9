//! Why the answer is what it is: each move's worth, a perfect game, and what greedy play gets.

use candygame::{Move, Player, Position, RatedMove, ReviewedMove, Solution, Solver};
use serde::Serialize;

use crate::columns::{aligned, headings, paragraph};
use crate::error::Result;
use crate::json::{Exact, Listed, Text, Texts};
use crate::review::Review;
use crate::solution::{self, SolutionJson};
use crate::words::{self, Names, counted};
use crate::{greedy, worth};

/// The longest row that is explained. Some games have a lower limit of their own.
pub const MAX_LENGTH: usize = 10_000_000;

/// Everything that `explain` says about the start of a game.
pub struct Explanation {
    start: Position,
    solution: Solution,
    rated: Vec<RatedMove>,
    line: Vec<Move>,
    review: Option<Review>,
}

#[derive(Serialize)]
struct ExplanationJson<'a, Moves, Review> {
    #[serde(flatten)]
    solution: SolutionJson<'a>,
    moves: Moves,
    line: Texts<'a, Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Review>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: Text<Move>,
    gain: Exact,
    margin: Exact,
    best: bool,
}

#[derive(Serialize)]
struct ReviewJson<'a> {
    r#move: Text<Move>,
    player: Text<Player>,
    loss: Exact,
    best_moves: Texts<'a, Move>,
}

impl Explanation {
    /// Explains `start`, and reviews any `moves` that were played from it.
    ///
    /// # Errors
    /// A move is not legal, or the row is past the solver's limit.
    pub fn new(solver: &Solver, start: &Position, moves: Option<&[Move]>) -> Result<Self> {
        Ok(Self {
            // The line has the lowest limit, so a row that is too long is refused before any work.
            line: solver.perfect_line(start)?,
            solution: solver.solve(start)?,
            rated: solver.rate_moves(start)?,
            review: moves.map(|moves| Review::new(solver, start, moves)).transpose()?,
            start: start.clone(),
        })
    }

    /// The JSON object of `explain`.
    pub fn json(&self) -> impl Serialize + '_ {
        let exact = |units| Exact(self.solution.amount(units));
        let rated = move |rated: &RatedMove| MoveJson {
            r#move: Text(rated.played()),
            gain: exact(rated.gain()),
            margin: exact(rated.margin()),
            best: rated.is_best(),
        };
        let reviewed = self.review.as_ref().map(|review| {
            review.moves().iter().map(move |reviewed: &ReviewedMove| ReviewJson {
                r#move: Text(reviewed.played()),
                player: Text(reviewed.player()),
                loss: exact(reviewed.loss()),
                best_moves: Texts(reviewed.best_moves()),
            })
        });
        ExplanationJson {
            solution: SolutionJson::from(&self.solution),
            moves: Listed(self.rated.iter().map(rated)),
            line: Texts(&self.line),
            review: reviewed.map(Listed),
        }
    }

    /// The explanation for a terminal.
    pub fn text(&self) -> Result<String> {
        let mut sections = vec![solution::outcome(&self.solution) + "\n"];
        if !self.start.is_over() {
            let worths = worth::text(&self.start, &self.rated, Names::BY_TURN)?;
            sections.push(format!("Each first move, with perfect play after it:\n{worths}"));
            sections.push(format!("A perfect game:\n{}", game(&self.start, &self.line)?));
            sections.push(self.greedy()?);
        }
        if let Some(review) = &self.review {
            let moves: Vec<Move> = review.moves().iter().map(ReviewedMove::played).collect();
            if !moves.is_empty() {
                sections.push(format!("The moves given:\n{}", game(&self.start, &moves)?));
            }
            sections.push(review.text(Names::BY_TURN)?);
        }
        Ok(sections.join("\n"))
    }

    fn greedy(&self) -> Result<String> {
        let start = &self.start;
        let greedy_move = start.greedy_move();
        let Some(opening) = self.rated.iter().find(|rated| Some(rated.played()) == greedy_move) else {
            return Ok(String::new());
        };
        let verdict = match (self.solution.margin() - opening.margin()).abs() {
            _ if self.rated.len() == 1 => "is forced".into(),
            0 => "is a best move".into(),
            loss => format!("costs {}", worth::points_lost(start, loss)),
        };
        let mut text = paragraph(&format!(
            "A greedy first player starts with {}, which {verdict}.",
            words::take(start, opening.played())?
        ));
        let games = [
            ("perfect", greedy::against_perfect(start, Player::First)?),
            ("greedy", greedy::against_greedy(start)?),
        ];
        for (opponent, end) in games {
            let result = end.map_or("the game is too long to play out".into(), |end| {
                Names::BY_TURN.result(start, end.scores())
            });
            text += &format!("  Against a {opponent} opponent, {result}.\n");
        }
        Ok(text)
    }
}

/// A game with its running scores. Of a long one, only the start and the end are shown.
fn game(start: &Position, moves: &[Move]) -> Result<String> {
    const ALL_UP_TO: usize = 30;
    const AT_EACH_END: usize = 10;
    let hidden = if moves.len() > ALL_UP_TO { AT_EACH_END..moves.len() - AT_EACH_END } else { 0..0 };
    let mut rows = vec![headings(&["", "player", "move", "takes", "scores", "left"])];
    let mut position = start.clone();
    for (index, &played) in moves.iter().enumerate() {
        let next = position.play(played)?;
        if !hidden.contains(&index) {
            rows.push(vec![
                format!("{}.", index + 1),
                position.turn().to_string(),
                played.to_string(),
                words::taken(&position, played)? + words::forced(&position),
                words::scores(next.row(), next.scores()),
                words::left(&next, 8),
            ]);
        } else if index == hidden.start {
            rows.push(vec![format!("… {} …", counted(hidden.len(), "more move"))]);
        }
        position = next;
    }
    Ok(aligned("  ", "><", &rows))
}
