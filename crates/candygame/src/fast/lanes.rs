//! Many short rows at once, one row in each vector lane. With no branch that depends on a value,
//! even the quadratic table beats fusion here.

use std::array::from_fn;

use crate::algorithms::number::{Number, Width, magnitude_bound};
use crate::fast::vector::{Level, compiled_for};
use crate::goal::Goal;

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

type Column<L> = [L; LANES];

/// Aligned, so that no vector straddles two cache lines.
#[repr(align(64))]
struct Tables<L>([[Column<L>; LONGEST]; 2]);

trait Kernel {
    const MOVES: usize;

    /// The leads of the first moves, from at least `MOVES` columns of worths. `scratch` is as long.
    fn leads<L: Number>(worths: &[Column<L>], scratch: &mut [Column<L>]) -> [Column<L>; 3];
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
            match Width::holding(bound, len) {
                Width::Bits32 => solve_in::<K, i32>(goal, rows, leads),
                Width::Bits64 => solve_in::<K, i64>(goal, rows, leads),
                Width::Bits128 => return false,
            }
            true
        },
    )
}

#[inline(always)]
fn solve_in<K: Kernel, L: Number>(goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) {
    let Tables([worths, scratch]) = &mut Tables([[[L::ZERO; LANES]; LONGEST]; 2]);
    let (worths, scratch) = (&mut worths[..rows[0].len()], &mut scratch[..rows[0].len()]);
    for rows in rows.chunks(LANES) {
        for (lane, row) in (0..LANES).zip(rows) {
            for (column, &value) in worths.iter_mut().zip(*row) {
                column[lane] = L::of(value);
            }
        }
        if goal == Goal::Low {
            worths.as_flattened_mut().iter_mut().for_each(|value| *value = -*value);
        }
        let by_move = K::leads(worths, scratch);
        leads.extend((0..rows.len() * K::MOVES).map(|at| by_move[at % K::MOVES][at / K::MOVES].into()));
    }
}

#[inline(always)]
fn lanewise<L: Number>(a: Column<L>, b: Column<L>, combine: impl Fn(L, L) -> L) -> Column<L> {
    from_fn(|lane| combine(a[lane], b[lane]))
}

struct EndsTable;

impl Kernel for EndsTable {
    const MOVES: usize = 2;

    /// The table holds the first player's score and not the lead, so the other's turns need no sums.
    #[inline(always)]
    fn leads<L: Number>(worths: &[Column<L>], scores: &mut [Column<L>]) -> [Column<L>; 3] {
        let count = worths.len();
        let mut total = [L::ZERO; LANES];
        for (score, &worth) in scores.iter_mut().zip(worths) {
            total = lanewise(total, worth, L::add);
            *score = if count % 2 == 1 { worth } else { [L::ZERO; LANES] };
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
            [L::ZERO; LANES],
        ]
    }
}

#[inline(always)]
fn lead_of<L: Number>(score: Column<L>, total: Column<L>) -> Column<L> {
    lanewise(score, lanewise(total, score, L::sub), L::sub)
}

struct FrontPass;

impl Kernel for FrontPass {
    const MOVES: usize = 3;

    /// The lead of taking k + 1 is the first worth plus the lead of taking k from the next place.
    #[inline(always)]
    fn leads<L: Number>(worths: &[Column<L>], _scratch: &mut [Column<L>]) -> [Column<L>; 3] {
        // With fewer than three left, the takes that do not exist just repeat the longest one.
        let [mut one, mut two, mut three] = [[L::ZERO; LANES]; 3];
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
    use crate::algorithms::{front, fusion};

    fn assert_agrees<K: Kernel>(plain_leads: fn(&[i128]) -> Vec<i128>) {
        let mut rng = fastrand::Rng::with_seed(1);
        for (len, goal) in (K::MOVES..=LONGEST).flat_map(|len| [(len, Goal::High), (len, Goal::Low)]) {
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
                let worths = |row: &&[i64]| Vec::from_iter(row.iter().map(|&value| goal.worth(value.into())));
                let expected: Vec<i128> = rows.iter().flat_map(|row| plain_leads(&worths(row))).collect();
                for level in Level::available() {
                    let mut leads = Vec::new();
                    assert!(solve::<K>(level, goal, &rows, &mut leads));
                    assert_eq!(leads, expected, "{level:?}, {goal:?}, {rows:?}");
                }
            }
        }
    }

    #[test]
    fn every_vector_level_agrees_with_the_plain_algorithms() {
        assert_agrees::<EndsTable>(|row| {
            let last = row.len() - 1;
            vec![row[0] - fusion::lead(&row[1..]), row[last] - fusion::lead(&row[..last])]
        });
        assert_agrees::<FrontPass>(|row| {
            (1..=3).map(|take| row[..take].iter().sum::<i128>() - front::lead(&row[take..])).collect()
        });
    }
}
