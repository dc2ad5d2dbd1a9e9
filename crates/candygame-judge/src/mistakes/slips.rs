//! The slips that turn a right table into a wrong one. Each changes one setting.

use super::Mistake;
use super::catalogue::{Breadth, Catalogue};
use super::fill::{Axis, Bases, Carried, Fill, Lookup, Loop, Loops, Memo, Place};
use super::game::Scoring;
use super::model::{Behaviour, Model};
use super::table::{Base, Cell, Flip, ForSecond, Moves, Positions, Reply, Table, Turn, Which, Width, Worth};

/// What a program does, to follow "a program that", and its table.
type Told = Vec<(&'static str, Table)>;

pub struct Slips<'a> {
    catalogue: &'a Catalogue<'a>,
    is_full: bool,
    is_one_sided: bool,
    has_cap: bool,
    has_long_takes: bool,
}

impl<'a> Slips<'a> {
    pub fn new(catalogue: &'a Catalogue, breadth: Breadth) -> Self {
        let game = catalogue.game();
        Self {
            catalogue,
            is_full: breadth == Breadth::Full,
            is_one_sided: game.is_one_sided(),
            has_cap: game.cap.is_some(),
            has_long_takes: game.takes() != [1],
        }
    }

    /// The models that differ from `right` by one slip.
    pub fn of(&self, right: Table) -> Vec<Model> {
        let families = [
            (Some(Mistake::GreedyOpponent), greedy_replies(right)),
            (Some(Mistake::HelpfulOpponent), helpful_replies(right)),
            (Some(Mistake::Sign), self.signs(right)),
            (Some(Mistake::FillOrder), self.orders(right)),
            (Some(Mistake::BaseCase), self.bases(right)),
            (Some(Mistake::MemoKey), self.keys(right)),
            (Some(Mistake::Negatives), self.negatives(right)),
            (Some(Mistake::SmallInfinity), self.infinities(right)),
            (Some(Mistake::Overflow), widths(right)),
            (None, unnamed(right)),
        ];
        let mut models = self.other_games(right);
        for (mistake, told) in families {
            let model = |(story, table)| Model::new(mistake, story, Behaviour::Table { table, game: 0 });
            models.extend(told.into_iter().map(model));
        }
        models
    }

    /// All of `choices`, or just the first where few models are wanted.
    fn some<'c, T>(&self, choices: &'c [T]) -> &'c [T] {
        if self.is_full { choices } else { &choices[..1] }
    }

    fn other_games(&self, table: Table) -> Vec<Model> {
        let in_game = |game| Model::new(Some(Mistake::WrongRules), "", Behaviour::Table { table, game });
        // In a right table, what the cells hold makes no difference.
        let is_distinct = (table.cell == Cell::Lead || table.floor == 0) && !table.by_rounds;
        (1..self.catalogue.games.len()).filter(|_| is_distinct).map(in_game).collect()
    }

    fn signs(&self, right: Table) -> Told {
        let flipped =
            |gain, rest, which, turn| Table { flip: Some(Flip { gain, rest, which, turn }), ..right };
        // A slip in one move alone needs a program that writes its moves out, and does not loop over them.
        let some_moves: &[Which] = match (self.is_one_sided, self.catalogue.game().takes().len()) {
            (false, _) => &[Which::All, Which::Fronts, Which::Backs],
            (true, ..=3) if !self.has_cap => &[Which::All, Which::Nth(0), Which::Nth(1), Which::Nth(2)],
            _ => &[Which::All],
        };
        let mut told = Vec::new();
        for &which in self.some(some_moves) {
            let by = |all, some| if which == Which::All { all } else { some };
            if !right.cell.knows_the_turn() {
                let adds = by(
                    "adds the opponent's result to the gain, where it should subtract it",
                    "adds the opponent's result for one of the moves, where it should subtract it",
                );
                let adding = flipped(false, true, which, None);
                told.push((adds, adding));
                // Sums never go below 0 here, so a maximum may start there. And `total - min(...)` keeps its min.
                told.push((adds, Table { floor: 0, ..adding }));
                told.extend(
                    (right.cell == Cell::Score).then_some((adds, Table { picks_least: true, ..adding })),
                );
                let backwards = "subtracts the gain from the opponent's result, which is the wrong way round";
                told.push((backwards, flipped(true, true, which, None)));
                told.push((
                    "counts a move's gain against the player who makes it",
                    flipped(true, false, which, None),
                ));
                continue;
            }
            let (first, second) = (Some(Turn::First), Some(Turn::Second));
            if right.cell == Cell::Margin {
                told.push((
                    "adds the opponent's gains to the first player's lead",
                    flipped(true, false, which, second),
                ));
            }
            told.push((
                "counts the first player's gains against the first player",
                flipped(true, false, which, first),
            ));
            for turn in [first, second] {
                let story =
                    "subtracts the result of what is left, though that is already the first player's own";
                told.push((story, flipped(false, true, which, turn)));
            }
        }
        told
    }

    fn orders(&self, right: Table) -> Told {
        use Axis::{Cap, End, Length, Start};
        use Loop::{Down, Up};
        const EARLY_START: &str =
            "lets the first index, i, go up, so the cells for i + 1 are read before they are filled";
        const EARLY_END: &str =
            "lets the last index, j, go down, so the cells for j - 1 are read before they are filled";
        const LONG_FIRST: &str = "fills the cells of long rows before those of short ones";
        const OVERWRITTEN: &str = "keeps one line of the table, and overwrites a cell that it still needs";
        const SMALL_CAP_FIRST: &str =
            "fills all the cells for one M before those for a larger M, which they need";
        let mut orders = vec![(EARLY_START, Up(Start), Up(End), None)];
        if self.has_cap {
            orders.push((SMALL_CAP_FIRST, Up(Cap), Down(Start), None));
            orders.extend([Up(Cap), Down(Cap)].map(|outer| (EARLY_START, outer, Up(Start), None)));
            orders.push((
                "fills all the cells for one M before those for the other values of M",
                Down(Cap),
                Down(Start),
                None,
            ));
        } else if !self.is_one_sided {
            orders.extend([
                (EARLY_END, Down(Start), Down(End), None),
                (EARLY_START, Up(End), Up(Start), None),
                (EARLY_END, Down(End), Down(Start), None),
                (LONG_FIRST, Down(Length), Up(Start), None),
                (LONG_FIRST, Up(Start), Down(End), None),
                (EARLY_START, Up(Start), Up(End), Some(End)),
                (EARLY_END, Down(Start), Down(End), Some(End)),
                (EARLY_START, Up(End), Up(Start), Some(Start)),
                (EARLY_END, Down(End), Down(Start), Some(Start)),
                (OVERWRITTEN, Up(Length), Down(Start), Some(Start)),
                (OVERWRITTEN, Up(Length), Up(Start), Some(End)),
            ]);
        }
        let timings: &[Bases] = match right.base {
            Some(_) => &[Bases::BeforeLoops, Bases::BeforeInnerLoop, Bases::InTheirTurn],
            None => &[Bases::InTheirTurn],
        };
        let blanks = [(0, 64), (-1, 64), (-1_000_000_000, 64), (i32::MIN.into(), 64), (i32::MIN.into(), 32)];
        let mut told = Vec::new();
        for (story, outer, inner, line) in orders {
            for (&bases, &(blank, bits)) in
                timings.iter().flat_map(|bases| self.some(&blanks).iter().map(move |blank| (bases, blank)))
            {
                // Such a table of scores answers with the row's total. So does a wrong sign, which is
                // far more common, unless scores are what is asked for.
                let reads_only_blanks = if self.is_one_sided {
                    !self.catalogue.question.is_about_scores()
                } else {
                    story == LONG_FIRST && bases != Bases::BeforeLoops
                };
                if !(reads_only_blanks && right.cell == Cell::Score && blank == 0) {
                    let fill = Fill::Loops(Loops { outer, inner, bases, line, blank });
                    told.push((story, Table { fill, width: Width::Bits(bits), ..right }));
                }
            }
        }
        let story = "reads its answer from a cell that its loops never fill";
        told.extend(
            self.some(&[0, -1]).iter().map(|&blank| (story, Table { fill: Fill::Never(blank), ..right })),
        );
        told
    }

    fn bases(&self, right: Table) -> Told {
        use Positions::*;
        use Worth::*;
        if right.base.is_some() {
            return Vec::new();
        }
        const LAST_VALUE: &str = "gives the wrong result when one value is left";
        const TWO_VALUES: &str = "gives the wrong result when two values are left";
        let mut bases = match self.catalogue.game().scoring {
            Scoring::Left => {
                vec![("lets the last value score, though nothing is left after it", Exactly(1), Total)]
            }
            _ => vec![("scores the last value as 0", Exactly(1), Fixed(0))],
        };
        bases.extend(
            [1, -1].map(|value| ("gives an empty row a result other than 0", Exactly(0), Fixed(value))),
        );
        bases.extend(
            [FirstAlone, LastAlone].map(|one| ("leaves the cell of one single value at 0", one, Fixed(0))),
        );
        if self.is_full {
            let of_one = [
                Total,
                MinusTotal,
                TwiceTotal,
                Fixed(1),
                Fixed(-1),
                Fixed(-1_000_000_000),
                At(1),
                At(-1),
                FirstOfRow,
                Index,
            ];
            bases.extend(of_one.map(|worth| (LAST_VALUE, Exactly(1), worth)));
            let of_two = [
                Fixed(0),
                Total,
                At(0),
                Last,
                LargerEnd,
                SmallerEnd,
                FirstLessLast,
                LastLessFirst,
                Gap,
                MinusGap,
            ];
            bases.extend(
                of_two
                    .into_iter()
                    .flat_map(|worth| [Exactly(2), UpTo(2)].map(|two| (TWO_VALUES, two, worth))),
            );
        }
        if self.has_long_takes {
            let finishable = "gives the wrong result when one move can take all that is left";
            let worths = [Fixed(0), At(0), Last, MinusTotal, LargerEnd, Fixed(1), Fixed(-1)];
            bases.extend(self.some(&worths).iter().map(|&worth| (finishable, Finishable, worth)));
            let too_soon = "lets a player take all that is left when that is more than a move may take";
            let longer = if self.has_cap { [TwiceTheCap(1), TwiceTheCap(2)] } else { [UpTo(3), UpTo(4)] };
            bases.extend(longer.map(|positions| (too_soon, positions, Total)));
            let of_three = "gives the wrong result when three values are left";
            bases.extend(
                self.some(&[Fixed(0), At(0), Last]).iter().map(|&worth| (of_three, Exactly(3), worth)),
            );
        }
        let mut told = Vec::new();
        let seconds = [ForSecond::Theirs, ForSecond::Same, ForSecond::Zero, ForSecond::Searched];
        for &for_second in if right.turns().len() == 2 { self.some(&seconds) } else { &seconds[..1] } {
            let based = |(story, positions, worth)| {
                (story, Table { base: Some(Base { positions, worth, for_second }), ..right })
            };
            told.extend(bases.iter().copied().map(based));
            if for_second != ForSecond::Theirs {
                let story = "forgets whose turn it is when it scores the last move";
                told.extend([UpTo(1), UpTo(2), Finishable].map(|positions| based((story, positions, Right))));
                told.push(based((story, Finishable, Total)));
            }
        }
        if self.has_long_takes {
            let story = "stops one value short, so that no move of several values takes the last one";
            told.push((story, Table { moves: Moves::NoFinish, ..right }));
            told.push((
                story,
                Table { moves: Moves::NoFinish, base: Base::new(Exactly(1), Fixed(0)), ..right },
            ));
        }
        told
    }

    fn keys(&self, right: Table) -> Told {
        let whole = Memo {
            place: Place::Both,
            has_turn: true,
            has_cap: true,
            carries_points: None,
            last_move_first: false,
            lookup: Lookup::Afterwards,
            unknown: None,
        };
        let has_turns = right.turns().len() == 2;
        let mut keys = Vec::new();
        if self.has_cap {
            keys.push((
                "leaves the cap on a move, M, out of its memo's key",
                Memo { has_cap: false, ..whole },
            ));
            keys.push((
                "has only the cap, M, in its memo's key",
                Memo { place: Place::Only(Axis::End), ..whole },
            ));
        }
        if !self.is_one_sided {
            let places = [
                ("has only the first index, i, in its memo's key", Place::Only(Axis::Start)),
                ("has only the last index, j, in its memo's key", Place::Only(Axis::End)),
                ("has only the number of values left in its memo's key", Place::Only(Axis::Length)),
                ("uses i + j as its memo's key, which many positions share", Place::Sum),
                ("uses i * j as its memo's key, which many positions share", Place::Product),
                ("uses i ^ j as its memo's key, which many positions share", Place::Xor),
                (
                    "uses 10 * i + j as its memo's key, which positions share once j reaches 10",
                    Place::Scaled(10),
                ),
                (
                    "uses 100 * i + j as its memo's key, which positions share once j reaches 100",
                    Place::Scaled(100),
                ),
                (
                    "joins i and j into its memo's key with nothing between, so 1, 112 meets 11, 12",
                    Place::Digits,
                ),
            ];
            keys.extend(places.map(|(story, place)| (story, Memo { place, ..whole })));
        }
        if has_turns {
            keys.extend(
                keys.clone().into_iter().map(|(story, memo)| (story, Memo { has_turn: false, ..memo })),
            );
            keys.push(("leaves whose turn it is out of its memo's key", Memo { has_turn: false, ..whole }));
            let story = "stores results that include the points so far, under a key that does not";
            let carried = [Carried::ForTheResult, Carried::ForTheWinner];
            keys.extend(carried.map(|carried| (story, Memo { carries_points: Some(carried), ..whole })));
        }
        let lookups = [Lookup::Afterwards, Lookup::First, Lookup::FirstAndStores];
        let mut told = Vec::new();
        for (story, memo) in keys {
            for &last_move_first in self.some(&[false, true]) {
                for &lookup in if right.base.is_some() { &lookups[..] } else { &lookups[..1] } {
                    for &unknown in self.some(&[None, Some(0), Some(-1)]) {
                        let fill = Fill::Memo(Memo { last_move_first, lookup, unknown, ..memo });
                        told.push((story, Table { fill, ..right }));
                    }
                }
            }
        }
        told
    }

    fn negatives(&self, right: Table) -> Told {
        let task = self.catalogue.task;
        // The models negate a row where the lower score wins, but a real program sees no negatives in it.
        if right.floor == 0 || (task.rules.lower_wins() && *task.limits.values.start() >= 0) {
            return Vec::new();
        }
        let mut told = vec![
            ("starts each maximum at 0, though the best result can be below 0", Table { floor: 0, ..right }),
            ("starts each maximum at -1, though the best result can be lower", Table { floor: -1, ..right }),
        ];
        if self.has_long_takes && right.base.is_none() {
            let base = Base::new(Positions::Finishable, Worth::Total);
            told.push((
                "takes all that is left whenever it may, even negative values",
                Table { base, ..right },
            ));
            let story = "counts a move that goes past the end of the row as a result of 0";
            told.push((story, Table { moves: Moves::PastTheEnd, ..right }));
        }
        told
    }

    fn infinities(&self, right: Table) -> Told {
        if right.base.is_some() || right.by_rounds || right.floor == 0 {
            return Vec::new();
        }
        let story = "starts a maximum or a minimum from a number that real results pass";
        let usual = [10_000, 1000, 100_000, 1_000_000, 1_000_000_000, 1 << 31];
        if !self.is_full {
            return usual
                .map(|size| ("starts the best lead at -10000", Table { floor: -size, ..right }))
                .into();
        }
        let round = (2..=12).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_i64.pow(power)));
        let near = (2..=12).flat_map(|power| [-1, 1, 5, 7, 9].map(|offset| 10_i64.pow(power) + offset));
        let binary =
            [15, 16, 20, 28, 29, 30, 31].into_iter().flat_map(|power| [1 << power, (1 << power) - 1]);
        let sizes = round.chain(near).chain(binary).chain([0x3f3f_3f3f, 987_654_321]);
        let bounds = sizes.flat_map(|size| [(-size, i64::MAX), (i64::MIN, size), (-size, size)]);
        // A table of leads takes no minimum.
        let bounds = bounds.filter(|&(_, ceiling)| right.cell != Cell::Lead || ceiling == i64::MAX);
        bounds.map(|(floor, ceiling)| (story, Table { floor, ceiling, ..right })).collect()
    }
}

fn greedy_replies(right: Table) -> Told {
    let story = "searches the first player's moves, but has the second take the best gain in sight";
    let replies =
        [Reply::Greedy { prefers_last: false }, Reply::Greedy { prefers_last: true }, Reply::GreedyOrBest];
    replies
        .map(|reply| (story, Table { reply, ..right }))
        .into_iter()
        .filter(|_| right.cell == Cell::Margin)
        .collect()
}

fn helpful_replies(right: Table) -> Told {
    let helpful = |which| Table { reply: Reply::Helpful(which), ..right };
    let mut told = Vec::new();
    if right.cell.knows_the_turn() {
        told.push(("takes the maximum on the opponent's turn too", helpful(Which::All)));
    }
    // Without a base case that still tries to win, this is exactly the game in which the lower score wins.
    if !right.cell.knows_the_turn() && right.base.is_some_and(|base| base.positions != Positions::UpTo(1)) {
        told.push((
            "has each player pick the move that is best for the other",
            Table { picks_least: true, ..right },
        ));
    }
    if right.by_rounds {
        let story = "takes the maximum of the opponent's replies to one of its moves";
        told.extend([0, 1, 2].map(|nth| (story, helpful(Which::Nth(nth)))));
    }
    told
}

fn unnamed(right: Table) -> Told {
    let mut told =
        vec![("never tries the last of a position's moves", Table { moves: Moves::AllButLast, ..right })];
    if right.cell.knows_the_turn() {
        told.push(("takes the minimum on the first player's turn too", Table { picks_least: true, ..right }));
    }
    if right.turns().len() == 2 {
        let moves = [Which::All, Which::Fronts, Which::Backs];
        let kept =
            moves.into_iter().flat_map(|which| [Turn::First, Turn::Second].map(|turn| Some((turn, which))));
        told.extend(kept.map(|keeps_turn| {
            ("lets a player move again, and does not pass the turn", Table { keeps_turn, ..right })
        }));
    }
    told
}

fn widths(right: Table) -> Told {
    let widths = [
        ("keeps its table in 32-bit integers", Width::Bits(32)),
        ("keeps its table in 16-bit integers", Width::Bits(16)),
        ("keeps its table in single-precision floats", Width::SinglePrecision),
    ];
    widths
        .map(|(story, width)| (story, Table { width, ..right }))
        .into_iter()
        .filter(|_| right.base.is_none())
        .collect()
}
