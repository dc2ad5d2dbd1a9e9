//! Many short rows at once, one row in each vector lane. With no branch that depends on a value,
//! even the quadratic table beats fusion here.

use std::array::from_fn;
use std::ops::{Add, Sub};

use crate::algorithms::number::{magnitude_bound, sums_fit};
use crate::fast::vector::{Level, compiled_for};
use crate::model::game::Goal;

const LANES: usize = 16;
/// The rows that share one check of their size and one pair of tables, and stay in cache between
/// the check and the work.
pub(crate) const GROUP: usize = 16 * LANES;
/// Past this, the linear methods are as fast.
const LONGEST: usize = 64;

/// The `ends` leads of up to [`GROUP`] rows of one length, if this way suits them.
pub(crate) fn end_leads(goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
    solve::<EndsTable>(Level::best(), goal, rows, leads)
}

/// The same for `front`.
pub(crate) fn front_leads(goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
    solve::<FrontPass>(Level::best(), goal, rows, leads)
}

/// 32-bit lanes where the sums allow, since twice as many fit in a vector.
trait Lane: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Into<i128> {
    /// `value` is known to fit.
    fn narrowed(value: i64) -> Self;
}

impl Lane for i32 {
    fn narrowed(value: i64) -> Self {
        value as Self
    }
}

impl Lane for i64 {
    fn narrowed(value: i64) -> Self {
        value
    }
}

type Column<L> = [L; LANES];

/// Aligned, so that no vector straddles two cache lines.
#[repr(align(64))]
struct Tables<L>([[Column<L>; LONGEST]; 2]);

trait Kernel {
    const MOVES: usize;

    /// The leads of the first moves, from at least `MOVES` columns of worths. `scratch` is as long.
    fn leads<L: Lane>(worths: &[Column<L>], scratch: &mut [Column<L>]) -> [Column<L>; 3];
}

fn solve<K: Kernel>(level: Level, goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
    let len = rows[0].len();
    if rows.len() < LANES / 4 || !(K::MOVES..=LONGEST).contains(&len) {
        return false;
    }
    compiled_for(
        level,
        #[inline(always)]
        || {
            let mut bound = 0;
            for row in rows {
                bound = bound.max(magnitude_bound(row));
            }
            let fits = sums_fit(bound, len);
            if fits && bound * len as u64 <= i32::MAX as u64 {
                solve_in::<K, i32>(goal, rows, leads);
            } else if fits {
                solve_in::<K, i64>(goal, rows, leads);
            }
            fits
        },
    )
}

#[inline(always)]
fn solve_in<K: Kernel, L: Lane>(goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) {
    let Tables([worths, scratch]) = &mut Tables([[Column::<L>::default(); LONGEST]; 2]);
    let (worths, scratch) = (&mut worths[..rows[0].len()], &mut scratch[..rows[0].len()]);
    for rows in rows.chunks(LANES) {
        for (lane, row) in (0..LANES).zip(rows) {
            for (column, &value) in worths.iter_mut().zip(*row) {
                column[lane] = L::narrowed(value);
            }
        }
        if goal == Goal::Low {
            worths.as_flattened_mut().iter_mut().for_each(|value| *value = L::default() - *value);
        }
        let by_move = K::leads(worths, scratch);
        leads.extend((0..rows.len() * K::MOVES).map(|at| by_move[at % K::MOVES][at / K::MOVES].into()));
    }
}

#[inline(always)]
fn lanewise<L: Lane>(a: Column<L>, b: Column<L>, combine: impl Fn(L, L) -> L) -> Column<L> {
    from_fn(|lane| combine(a[lane], b[lane]))
}

struct EndsTable;

impl Kernel for EndsTable {
    const MOVES: usize = 2;

    /// The table holds the first player's score and not the lead, so the other's turns need no sums.
    #[inline(always)]
    fn leads<L: Lane>(worths: &[Column<L>], scores: &mut [Column<L>]) -> [Column<L>; 3] {
        let count = worths.len();
        let mut total = Column::<L>::default();
        for (score, &worth) in scores.iter_mut().zip(worths) {
            total = lanewise(total, worth, L::add);
            *score = if count % 2 == 1 { worth } else { Column::default() };
        }
        for len in 2..count {
            let stretches = count - len + 1;
            let (scores, fronts, backs) =
                (&mut scores[..=stretches], &worths[..stretches], &worths[len - 1..]);
            // An odd number of stretches means an even number of values gone: the first player's turn.
            if stretches.is_multiple_of(2) {
                for start in 0..stretches {
                    scores[start] = lanewise(scores[start + 1], scores[start], L::min);
                }
            } else {
                for (start, (&front, &back)) in fronts.iter().zip(backs).enumerate() {
                    let take_front = lanewise(front, scores[start + 1], L::add);
                    scores[start] = lanewise(take_front, lanewise(back, scores[start], L::add), L::max);
                }
            }
        }
        [
            lead_of(lanewise(worths[0], scores[1], L::add), total),
            lead_of(lanewise(worths[count - 1], scores[0], L::add), total),
            Column::default(),
        ]
    }
}

#[inline(always)]
fn lead_of<L: Lane>(score: Column<L>, total: Column<L>) -> Column<L> {
    lanewise(score, lanewise(total, score, L::sub), L::sub)
}

struct FrontPass;

impl Kernel for FrontPass {
    const MOVES: usize = 3;

    /// The lead of taking k + 1 is the first worth plus the lead of taking k from the next place.
    #[inline(always)]
    fn leads<L: Lane>(worths: &[Column<L>], _scratch: &mut [Column<L>]) -> [Column<L>; 3] {
        // With fewer than three left, the takes that do not exist just repeat the longest one.
        let [mut one, mut two, mut three] = [Column::<L>::default(); 3];
        for &worth in worths.iter().rev() {
            let best = lanewise(one, lanewise(two, three, L::max), L::max);
            (one, two, three) =
                (lanewise(worth, best, L::sub), lanewise(worth, one, L::add), lanewise(worth, two, L::add));
        }
        [one, two, three]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Method, Solver};

    fn assert_agrees<K: Kernel>(game: &str) {
        let mut rng = fastrand::Rng::with_seed(1);
        for (len, suffix) in (K::MOVES..=LONGEST).flat_map(|len| [(len, ""), (len, "+low")]) {
            let rules: crate::Rules = format!("{game}{suffix}").parse().unwrap();
            // The largest values that each width of lane takes, and the next ones up.
            let widest = |bits: u32| (1 << ((1_i64 << bits) / (len as i64 + 1)).ilog2()) - 1;
            for spread in [1, widest(31), 2 * widest(31) + 1, widest(62)] {
                let mut value = |_| {
                    if rng.bool() { rng.i64(-spread..=spread) } else { [spread, -spread - 1][rng.usize(..2)] }
                };
                let mut rows: Vec<Vec<i64>> =
                    (0..4 + len % 37).map(|_| (0..len).map(&mut value).collect()).collect();
                rows[0] = (0..len).map(|at| [spread, -spread - 1][at % 2]).collect();
                let rows: Vec<&[i64]> = rows.iter().map(Vec::as_slice).collect();
                let expected = Solver::new().method(Method::BottomUp).move_margins(&rules, &rows).unwrap();
                for level in Level::available() {
                    let mut leads = Vec::new();
                    assert!(solve::<K>(level, rules.goal, &rows, &mut leads));
                    leads.iter_mut().for_each(|lead| *lead = rules.goal.worth(*lead));
                    assert_eq!(leads, expected, "{level:?}, {rules}, {rows:?}");
                }
            }
        }
    }

    #[test]
    fn every_vector_level_agrees_with_the_table() {
        assert_agrees::<EndsTable>("ends");
        assert_agrees::<FrontPass>("front");
    }
}
