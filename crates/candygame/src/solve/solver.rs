use std::fmt;

use crate::algorithms::number::total;
use crate::error::Result;
use crate::games::guide::Guide;
use crate::memory;
use crate::model::game::{Board, State};
use crate::model::moves::{Move, Side};
use crate::progress::Progress;
use crate::solve::limit::LengthLimit;
use crate::solve::position::{Player, Position};
use crate::solve::rules::Rules;
use crate::solve::solution::{RatedMove, ReviewedMove, Solution};
use crate::solve::textbook;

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
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Minimax => "minimax",
            Self::TopDown => "top-down",
            Self::BottomUp => "bottom-up",
        })
    }
}

/// Answers questions about positions.
///
/// Every question fails with [`Limit`](crate::ErrorKind::Limit) on a row that is too long for it, and with
/// [`Memory`](crate::ErrorKind::Memory) if memory runs out.
///
/// ```
/// use candygame::{Method, Position, Solver};
///
/// let start = Position::new(&"ends".parse()?, &[1, 3, 2, 6].into());
/// assert_eq!(Solver::new().method(Method::Minimax).solve(&start)?.positions(), Some(23));
/// assert_eq!(Solver::new().method(Method::TopDown).solve(&start)?.positions(), Some(11));
/// assert_eq!(Solver::new().perfect_line(&start)?.len(), 4);
/// # Ok::<(), candygame::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) method: Method,
    pub(crate) progress: Option<Progress>,
}

impl Solver {
    /// A solver that uses the fastest method.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method for solving and rating. Lines and reviews always use the fastest.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Lets another thread watch or stop the work.
    #[must_use]
    pub fn progress(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// How the whole game ends if both players are perfect from `position` on.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        let board = self.board(position);
        let (leads, positions) = self.move_leads(position.rules(), &board, position.state)?;
        let best_moves = best_moves(board.moves(position.state), &leads)?;
        board.prepare_gains(best_moves.iter().copied())?;
        Ok(Solution {
            rules: position.rules().clone(),
            length: board.values.len(),
            scale: position.row().scale(),
            total: *board.sums.total.get_or_init(|| total(board.values)),
            margin: margin(position, best_lead(&leads)),
            best_gains: memory::collect(best_moves.iter().map(|&best| board.gain(position.state, best)))?,
            best_moves,
            positions,
        })
    }

    /// Every legal move, in order, with the margin that it leads to.
    pub fn rate_moves(&self, position: &Position) -> Result<Vec<RatedMove>> {
        let board = self.board(position);
        let (leads, _) = self.move_leads(position.rules(), &board, position.state)?;
        let best = best_lead(&leads);
        board.prepare_gains(board.moves(position.state))?;
        let mut rated = memory::with_capacity(leads.len())?;
        rated.extend(board.moves(position.state).zip(leads).map(|(played, lead)| RatedMove {
            played,
            gain: board.gain(position.state, played),
            margin: margin(position, lead),
            is_best: lead == best,
        }));
        Ok(rated)
    }

    /// One perfect game from `position` to the end, for about the cost of one solve. Where moves
    /// are equally good, which one it picks may change between releases.
    pub fn perfect_line(&self, position: &Position) -> Result<Vec<Move>> {
        let board = self.board(position);
        let mut walk = Walk::new(position)?;
        let mut state = position.state;
        let mut line = Vec::new();
        while state.len > 0 {
            board.report_step(line.len(), position.state.len)?;
            let best = walk.best_move(&board, state)?;
            memory::push(&mut line, best)?;
            state = board.after(state, best);
        }
        Ok(line)
    }

    /// Judges `moves`, played in turn from `position`. They may stop before the game ends.
    /// An illegal one is an error.
    pub fn review(&self, position: &Position, moves: &[Move]) -> Result<Vec<ReviewedMove>> {
        let board = self.board(position);
        let mut walk = Walk::new(position)?;
        let mut review = memory::with_capacity(moves.len())?;
        let mut current = position.clone();
        for &played in moves {
            board.report_step(review.len(), moves.len())?;
            let next = current.play(played)?;
            let leads = walk.move_leads(&board, current.state)?;
            let index = board.moves(current.state).take_while(|&legal| legal != played).count();
            review.push(ReviewedMove {
                played,
                player: current.turn(),
                margin_before: margin(&current, best_lead(&leads)),
                margin_after: margin(&current, leads[index]),
                best_moves: best_moves(board.moves(current.state), &leads)?,
            });
            current = next;
        }
        Ok(review)
    }

    fn board<'a>(&'a self, position: &'a Position) -> Board<'a> {
        Board { progress: self.progress.as_ref(), ..position.board() }
    }

    /// The lead of each legal move, and how many positions a textbook method evaluated.
    pub(crate) fn move_leads(
        &self,
        rules: &Rules,
        board: &Board,
        state: State,
    ) -> Result<(Vec<i128>, Option<u64>)> {
        self.length_limit(rules).check(state.len)?;
        let mut table = match self.method {
            Method::Auto if state.len == 0 => return Ok((Vec::new(), None)),
            Method::Auto => return Ok((board.game.move_leads(board, state)?, None)),
            Method::Minimax => {
                return textbook::minimax(board, state).map(|(leads, visited)| (leads, Some(visited)));
            }
            Method::TopDown => textbook::top_down(board, state)?,
            Method::BottomUp => textbook::bottom_up(board, state)?,
        };
        Ok((table.move_leads(board, state)?, Some(table.positions())))
    }

    pub(crate) fn length_limit<'a>(&self, rules: &'a Rules) -> LengthLimit<'a> {
        match self.method {
            Method::Auto => LengthLimit::Solve(rules),
            method => LengthLimit::Textbook(rules, method),
        }
    }
}

fn best_lead(leads: &[i128]) -> i128 {
    leads.iter().copied().max().unwrap_or(0)
}

fn best_moves(moves: impl Iterator<Item = Move>, leads: &[i128]) -> Result<Vec<Move>> {
    let best = best_lead(leads);
    let mut chosen = Vec::new();
    for (played, _) in moves.zip(leads).filter(|&(_, &lead)| lead == best) {
        memory::push(&mut chosen, played)?;
    }
    Ok(chosen)
}

/// The margin of the whole game, if the mover gets this lead from `position` on.
fn margin(position: &Position, lead: i128) -> i128 {
    let (first, second) = position.scores();
    let ahead = position.rules().goal.worth(lead);
    first - second + if position.turn() == Player::First { ahead } else { -ahead }
}

/// Follows one game with one guide. A guide works on a straight row, so a circle is first opened
/// without it.
struct Walk {
    guide: Option<Box<dyn Guide>>,
}

impl Walk {
    fn new(position: &Position) -> Result<Self> {
        LengthLimit::Guide(position.rules()).check(position.state.len)?;
        Ok(Self { guide: None })
    }

    fn guide(&mut self, board: &Board, state: State) -> Result<Option<&mut Box<dyn Guide>>> {
        let is_circle = || board.moves(state).take(1).any(|first| first.side() == Side::Circle);
        if self.guide.is_none() && !is_circle() {
            board.prepare_gains(board.moves(state))?;
            self.guide = Some(board.game.guide(board, state)?);
        }
        Ok(self.guide.as_mut())
    }

    fn move_leads(&mut self, board: &Board, state: State) -> Result<Vec<i128>> {
        match self.guide(board, state)? {
            Some(guide) => guide.move_leads(board, state),
            None => board.game.move_leads(board, state),
        }
    }

    fn best_move(&mut self, board: &Board, state: State) -> Result<Move> {
        match self.guide(board, state)? {
            Some(guide) => guide.best_move(board, state),
            None => Ok(best_moves(board.moves(state), &board.game.move_leads(board, state)?)?[0]),
        }
    }
}
