//! Small rows that are worth solving by hand.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use candygame::{Move, Player, Position, Row, Rules, Solution, Solver, Winner};
use fastrand::Rng;
use serde::Serialize;

use crate::columns::{aligned, paragraph};
use crate::error::{Error, Result};
use crate::json::Values;
use crate::solution::SolutionJson;
use crate::words::{self, Names, counted};
use crate::{greedy, moves, worth};

/// The most puzzles in one set.
pub const MAX_COUNT: usize = 1_000;
/// The most values in one puzzle.
pub const MAX_LENGTH: u32 = 20;
/// The lengths that are tried in turn, unless others are asked for. In some games greedy play is perfect
/// on short rows, or a move takes so many values that they leave no choice.
const USUAL_LENGTHS: [RangeInclusive<u32>; 3] = [4..=6, 7..=9, 10..=MAX_LENGTH];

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
        let greedy = words::take(&self.start, self.greedy)?;
        Ok([best, format!("Greedy play takes {greedy}: {}.", result(self.greedy_margin))])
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
    let [short, longer, longest] = USUAL_LENGTHS;
    match lengths {
        Some(lengths) => among(lengths),
        None => among(short).or_else(|_| among(longer)).or_else(|_| among(longest)),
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
    let remedy = if *longest < MAX_LENGTH { "longer rows" } else { "another game" };
    let message = format!(
        "cannot find {puzzles} for {rules} of length {lengths}: too few such rows have one best move that greedy \
         play misses; try {remedy} or fewer puzzles"
    );
    Error::limit(message)
}

/// A row to play on: if the game allows, one that `player` can win, but not by greedy play.
///
/// # Errors
/// Memory runs out.
pub fn deal(rules: &Rules, player: Player, seed: u64) -> Result<Row> {
    // A game whose moves take several values needs a longer row to last as long.
    let fewest = moves::fewest_taken(rules, 12) as u32;
    let lengths = 3 * (fewest + 1)..=4 * (fewest + 1);
    let wins = |(first, second): (i128, i128)| is_win(rules, player, first - second);
    let mut rng = Rng::with_seed(seed);
    let mut fallback = random_start(rules, &lengths, 1, &mut rng);
    for lowest_value in [1, -9] {
        for _ in 0..1_000 {
            let start = random_start(rules, &lengths, lowest_value, &mut rng);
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

/// A warning for someone who plays as `player`, if perfect play from `start` denies them the win.
///
/// # Errors
/// The row is past the solver's limit.
pub fn seat_warning(start: &Position, player: Player) -> Result<Option<String>> {
    let solution = start.solve()?;
    let hope = if solution.winner() == Winner::Tie { "can at best tie" } else { "cannot win" };
    Ok((!is_win(start.rules(), player, solution.margin()))
        .then(|| format!("On this row, the {player} player {hope} unless the other makes a mistake.")))
}

fn is_win(rules: &Rules, player: Player, margin: i128) -> bool {
    Winner::of(rules, margin) == if player == Player::First { Winner::First } else { Winner::Second }
}

fn random_start(rules: &Rules, lengths: &RangeInclusive<u32>, lowest_value: i64, rng: &mut Rng) -> Position {
    let values: Vec<i64> = (0..rng.u32(lengths.clone())).map(|_| rng.i64(lowest_value..=9)).collect();
    Position::new(rules, &values.into())
}

/// The puzzles, and then their answers.
pub fn text(rules: &Rules, puzzles: &[Puzzle]) -> Result<String> {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, puzzle) in (1_usize..).zip(puzzles) {
        let numbered = |lines: Vec<String>| {
            let labels = std::iter::once(format!("{number}.")).chain(std::iter::repeat(String::new()));
            labels.zip(lines).map(|(label, line)| vec![label, line])
        };
        questions.extend(numbered(picture(&puzzle.start)));
        answers.extend(numbered(puzzle.answer()?.into()));
    }
    let task = paragraph(&format!("{} In each row, find the one best first move.", words::rules(rules)));
    Ok(format!("{task}\n{}\nAnswers\n{}", aligned("  ", "><", &questions), aligned("  ", "><", &answers)))
}

/// A row with its ends named, or a circle with its places numbered, since the answers speak of those.
fn picture(start: &Position) -> Vec<String> {
    let values = words::values_left(start, usize::MAX);
    if !moves::is_circle(start) {
        return vec![format!("front ->  {}  <- back", values.join("  "))];
    }
    let places = (1..=values.len()).map(|place| place.to_string()).collect();
    let rows = [[vec!["place".into()], places].concat(), [vec!["value".into()], values].concat()];
    aligned("", "<>", &rows).lines().map(String::from).chain([String::new()]).collect()
}
