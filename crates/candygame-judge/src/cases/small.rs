//! Small rows, in order of size.

use crate::problems::Limits;

/// Every allowed row up to a size of 13, where a row's size is its length plus the ranks of its
/// values in the order 0, 1, -1, 2, -2, ...
pub fn small_rows(limits: &Limits) -> impl Iterator<Item = Vec<i64>> + '_ {
    const LARGEST: usize = 13;
    let signed = (0..).flat_map(|magnitude: i64| [-magnitude, magnitude + 1]);
    let by_rank: Vec<i64> = signed.filter(|value| limits.values.contains(value)).take(LARGEST).collect();
    // A row of size n is a way to cut n units into runs: one run for each value, as long as its rank.
    let cuts_by_count = |size: usize| {
        let mut all: Vec<u32> = (0..1 << (size - 1)).collect();
        all.sort_by_key(|cuts| cuts.count_ones());
        all.into_iter().map(move |cuts| cuts | 1 << (size - 1))
    };
    let rows = (1..=LARGEST).flat_map(cuts_by_count).map(move |mut cuts| {
        let mut row = Vec::new();
        while cuts != 0 {
            let rank = cuts.trailing_zeros();
            row.push(by_rank[rank as usize]);
            cuts >>= rank + 1;
        }
        row
    });
    rows.filter(|row| limits.allow(row))
}

#[test]
fn the_smallest_rows_come_first() {
    let rows: Vec<_> = small_rows(&Limits::new(1..=9, -9..=9, &[])).take(7).collect();
    assert_eq!(rows, [vec![0], vec![1], vec![0, 0], vec![-1], vec![0, 1], vec![1, 0], vec![0, 0, 0]]);
}
