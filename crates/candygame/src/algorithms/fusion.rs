//! `ends`: take one from either end. This is Tomasz Idziaszek's linear algorithm.
//!
//! Whoever takes a neighbour of a peak hands over the peak, and then gets its other neighbour. So
//! the three play like one value, and can be *fused* into it. `docs/proofs.md` has the proof.

/// The first player's score minus the second's, if both play perfectly. O(n).
pub(crate) fn lead(values: &[i128]) -> i128 {
    let mut valley = Vec::with_capacity(values.len());
    for &value in values {
        push(&mut valley, value);
    }
    // With no peak left, the values fall and then rise, and taking the larger end is best.
    let mut left = &valley[..];
    let (mut lead, mut sign) = (0, 1);
    while let (Some(&front), Some(&back)) = (left.first(), left.last()) {
        lead += sign * front.max(back);
        sign = -sign;
        left = if front >= back { &left[1..] } else { &left[..left.len() - 1] };
    }
    lead
}

/// Adds a value to a row that has no peak, and fuses each peak that this makes.
pub(crate) fn push(valley: &mut Vec<i128>, mut value: i128) {
    while let [.., before, peak] = valley[..]
        && peak >= before
        && peak >= value
    {
        valley.truncate(valley.len() - 2);
        value += before - peak;
    }
    valley.push(value);
}
