//! `front`: take 1, 2 or 3 from the front.
//!
//! After a move, the opponent faces the same game on a shorter row. So a move is worth its gain,
//! minus the opponent's lead on what is left. Working from the back has that lead ready in time.

/// The first player's score minus the second's, if both play perfectly. O(n).
pub(crate) fn lead(values: &[i128]) -> i128 {
    // `leads[start]` is the lead of whoever moves first on `values[start..]`. On an empty row it is 0.
    let mut leads = vec![0; values.len() + 1];
    for start in (0..values.len()).rev() {
        let mut gain = 0;
        let mut best = i128::MIN;
        for last_taken in start..values.len().min(start + 3) {
            gain += values[last_taken];
            best = best.max(gain - leads[last_taken + 1]);
        }
        leads[start] = best;
    }
    leads[0]
}
