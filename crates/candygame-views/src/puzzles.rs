//! Small rows that are worth solving by hand.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use candygame::{ErrorKind, Move, Player, Position, Row, Rules, Solution, Solver, Winner};
use fastrand::Rng;
use serde::Serialize;

use crate::columns::{aligned, paragraph};
use crate::error::{Error, Result};
use crate::json::Values;
use crate::solution::SolutionJson;
use crate::words::{self, Names, capitalised, counted};
use crate::{greedy, worth};

/// The most puzzles in one set.
pub const MAX_COUNT: usize = 1_000;
/// The most values in one puzzle.
pub const MAX_LENGTH: u32 = 20;
/// The lengths of a puzzle unless others are asked for.
const USUAL_LENGTHS: RangeInclusive<u32> = 4..=6;
/// For games in which greedy play is perfect on the usual lengths.
const LONGER_LENGTHS: RangeInclusive<u32> = 7..=9;

/// What a search asks of a row. It lowers its standard when it finds no more rows that meet it.
struct Standard {
    lowest_value: i64,
    /// Whether the best move must win, and a wrong greedy move must not.
    is_decisive: bool,
    tries: u32,
}

// In some games, greedy play is perfect unless there are negative values.
const STANDARDS: [Standard; 4] = [
    Standard { lowest_value: 1, is_decisive: true, tries: 2_000 },
    Standard { lowest_value: 1, is_decisive: false, tries: 2_000 },
    Standard { lowest_value: -9, is_decisive: true, tries: 2_000 },
    Standard { lowest_value: -9, is_decisive: false, tries: 50_000 },
];

/// A row with a choice of first moves, of which exactly one is best.
pub struct Puzzle {
    start: Position,
    solution: Solution,
    best: Move,
    greedy: Move,
    greedy_margin: i128,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    row: Values<'a>,
    #[serde(flatten)]
    solution: SolutionJson<'a>,
    greedy_fails: bool,
}

impl Puzzle {
    fn new(start: Position) -> Result<Option<Self>> {
        let rated = Solver::new().rate_moves(&start)?;
        let greedy_move = start.greedy_move();
        let greedy = rated.iter().find(|rated| Some(rated.played()) == greedy_move);
        let best: Vec<_> = rated.iter().filter(|rated| rated.is_best()).collect();
        let (Some(greedy), [best], 2..) = (greedy, best.as_slice(), rated.len()) else { return Ok(None) };
        // Where two moves look equally good, there is no one greedy move to be right or wrong.
        if rated.iter().filter(|rated| rated.gain() == greedy.gain()).count() > 1 {
            return Ok(None);
        }
        let solution = start.solve()?;
        Ok(Some(Self {
            start,
            solution,
            best: best.played(),
            greedy: greedy.played(),
            greedy_margin: greedy.margin(),
        }))
    }

    /// The start of its game.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The one best first move.
    pub fn best(&self) -> Move {
        self.best
    }

    fn greedy_fails(&self) -> bool {
        self.greedy != self.best
    }

    fn is_decisive(&self) -> bool {
        let greedy_wins = Winner::of(self.start.rules(), self.greedy_margin) == Winner::First;
        self.solution.first_wins() && greedy_wins != self.greedy_fails()
    }

    /// The JSON object of `puzzles`.
    pub fn json(&self) -> impl Serialize + '_ {
        PuzzleJson {
            row: Values(self.start.row()),
            solution: (&self.solution).into(),
            greedy_fails: self.greedy_fails(),
        }
    }

    /// The best move and its result, and then how the greedy move does.
    pub fn answer(&self) -> Result<[String; 2]> {
        let result = |margin| {
            Names::BY_TURN.result(&self.start, worth::final_scores(worth::total(&self.start), margin))
        };
        let best =
            format!("Take {}: {}.", words::take(&self.start, self.best)?, result(self.solution.margin()));
        if !self.greedy_fails() {
            return Ok([best, "Here the greedy move is right.".into()]);
        }
        let greedy = words::taken(&self.start, self.greedy)?;
        Ok([best, format!("After the greedy move, taking {greedy}, {}.", result(self.greedy_margin))])
    }
}

/// Finds `count` different puzzles. Of three or more, the greedy move is right in about a quarter,
/// so that "never be greedy" is no answer either. `report` hears how many have been found.
///
/// # Errors
/// The request is past a limit, or there are not that many puzzles to be found.
pub fn search(
    rules: &Rules,
    count: usize,
    lengths: Option<RangeInclusive<u32>>,
    seed: u64,
    mut report: impl FnMut(usize),
) -> Result<Vec<Puzzle>> {
    let mut among = |lengths| search_among(rules, count, &lengths, seed, &mut report);
    match lengths {
        Some(lengths) => among(lengths),
        None => among(USUAL_LENGTHS).or_else(|_| among(LONGER_LENGTHS)),
    }
}

fn search_among(
    rules: &Rules,
    count: usize,
    lengths: &RangeInclusive<u32>,
    seed: u64,
    mut report: impl FnMut(usize),
) -> Result<Vec<Puzzle>> {
    if count > MAX_COUNT || *lengths.end() > MAX_LENGTH || lengths.is_empty() {
        let most = counted(MAX_COUNT, "puzzle");
        return Err(Error::limit(format_args!(
            "ask for at most {most}, of at most {MAX_LENGTH} values each"
        )));
    }
    let greedy_successes = if count < 3 { 0 } else { (count / 4).max(1) };
    let mut rng = Rng::with_seed(seed);
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    let (mut level, mut misses) = (0, 0);
    while puzzles.len() < count {
        let Some(standard) = STANDARDS.get(level) else {
            return Err(too_few(rules, count, lengths));
        };
        let wants_failure = puzzles.len() + greedy_successes < count;
        let puzzle = Puzzle::new(random_start(rules, lengths, standard.lowest_value, &mut rng))?;
        match puzzle.filter(|puzzle| puzzle.greedy_fails() == wants_failure) {
            Some(puzzle)
                if (puzzle.is_decisive() || !standard.is_decisive)
                    && seen.insert(puzzle.start.row().clone()) =>
            {
                puzzles.push(puzzle);
                report(puzzles.len());
                misses = 0;
            }
            _ if misses < standard.tries => misses += 1,
            _ => (level, misses) = (level + 1, 0),
        }
    }
    // Shorter rows come first. `Rng::shuffle` would differ between 32-bit and 64-bit machines.
    puzzles.sort_by_cached_key(|puzzle| (puzzle.start.row().len(), rng.u64(..)));
    Ok(puzzles)
}

fn too_few(rules: &Rules, count: usize, lengths: &RangeInclusive<u32>) -> Error {
    let (puzzles, shortest, longest) = (counted(count, "puzzle"), lengths.start(), lengths.end());
    let lengths = if shortest == longest { shortest.to_string() } else { format!("{shortest} to {longest}") };
    let message = format!(
        "cannot find {puzzles} for {rules} of length {lengths}: too few such rows have one best move that greedy \
         play misses; try longer rows or fewer puzzles"
    );
    Error::new(ErrorKind::Limit, message)
}

/// A row to play on: if the game allows, one that `player` can win, but not by greedy play.
///
/// # Errors
/// Memory runs out.
pub fn deal(rules: &Rules, player: Player, seed: u64) -> Result<Row> {
    const LENGTHS: RangeInclusive<u32> = 6..=8;
    let win = if player == Player::First { Winner::First } else { Winner::Second };
    let wins = |(first, second): (i128, i128)| Winner::of(rules, first - second) == win;
    let mut rng = Rng::with_seed(seed);
    let mut fallback = random_start(rules, &LENGTHS, 1, &mut rng);
    for lowest_value in [1, -9] {
        for _ in 0..1_000 {
            let start = random_start(rules, &LENGTHS, lowest_value, &mut rng);
            if !wins(start.solve()?.scores()) {
                continue;
            }
            if greedy::against_perfect(&start, player)?.is_some_and(|end| !wins(end.scores())) {
                return Ok(start.row().clone());
            }
            if !wins(fallback.solve()?.scores()) {
                fallback = start;
            }
        }
    }
    Ok(fallback.row().clone())
}

fn random_start(rules: &Rules, lengths: &RangeInclusive<u32>, lowest_value: i64, rng: &mut Rng) -> Position {
    let values: Vec<i64> = (0..rng.u32(lengths.clone())).map(|_| rng.i64(lowest_value..=9)).collect();
    Position::new(rules, &values.into())
}

/// The puzzles, and then their answers.
pub fn text(rules: &Rules, puzzles: &[Puzzle]) -> Result<String> {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, puzzle) in (1_usize..).zip(puzzles) {
        let [best, greedy] = puzzle.answer()?;
        questions.push(vec![format!("{number}."), words::left(&puzzle.start, usize::MAX)]);
        answers.extend([vec![format!("{number}."), best], vec![String::new(), greedy]]);
    }
    let task =
        paragraph(&format!("{}. In each row, find the one best first move.", capitalised(&rules.summary())));
    Ok(format!("{task}\n{}\nAnswers\n{}", aligned("  ", "><", &questions), aligned("  ", "><", &answers)))
}
