//! Small rows, in order of size.

use crate::problems::Limits;

/// Every allowed row up to a size of 13, where a row's size is its length plus the ranks of its
/// values in the order 0, 1, -1, 2, -2, ... Where the limits keep clear of 0, that starts at their nearest end.
pub fn small_rows(limits: &Limits) -> impl Iterator<Item = Vec<i64>> + '_ {
    const LARGEST: usize = 13;
    let signed = (0..=LARGEST as i64).flat_map(|magnitude| [-magnitude, magnitude + 1]);
    let values = signed.map(|offset| limits.nearest(0) + offset);
    let by_rank: Vec<i64> = values.filter(|value| limits.values.contains(value)).collect();
    // A row of size n is a way to cut n units into runs: one run for each value, as long as its rank.
    let cuts_by_count = |size: usize| {
        let mut all: Vec<u32> = (0..1 << (size - 1)).collect();
        all.sort_by_key(|cuts| cuts.count_ones());
        all.into_iter().map(move |cuts| cuts | 1 << (size - 1))
    };
    let rows = (1..=LARGEST).flat_map(cuts_by_count).filter_map(move |mut cuts| {
        let mut row = Vec::new();
        while cuts != 0 {
            let rank = cuts.trailing_zeros();
            row.push(*by_rank.get(rank as usize)?);
            cuts >>= rank + 1;
        }
        Some(row)
    });
    rows.filter(|row| limits.allow(row))
}

/// Every allowed row, if there are no more than `most`.
pub fn all_rows(limits: &Limits, most: usize) -> Option<Vec<Vec<i64>>> {
    let (mut all, mut rows) = (Vec::new(), vec![Vec::new()]);
    for _ in 0..*limits.length.end() {
        let longer = |row: Vec<i64>| limits.values.clone().map(move |value| [&row[..], &[value]].concat());
        rows = rows.into_iter().flat_map(longer).take(most + 1).collect();
        all.extend(rows.iter().filter(|row| limits.allow(row)).cloned());
        if rows.len().max(all.len()) > most || rows[0].len() > 100 {
            return None;
        }
    }
    Some(all)
}

#[test]
fn the_smallest_rows_come_first() {
    let rows: Vec<_> = small_rows(&Limits::new(1..=9, -9..=9, &[])).take(7).collect();
    assert_eq!(rows, [vec![0], vec![1], vec![0, 0], vec![-1], vec![0, 1], vec![1, 0], vec![0, 0, 0]]);
}
