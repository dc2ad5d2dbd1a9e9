//! Fuses most of a row's peaks 64 values at a time, which spares the scalar stack its unpredictable
//! branches. Each pass fuses peaks that do not overlap, and packs what is left.

use super::{Kind, Level};
use crate::algorithms::number::{magnitude_bits, magnitude_bound, sums_fit, total};
use crate::error::Result;

/// New values for each round. With what the last round left, both buffers fit the first-level cache.
pub(crate) const CHUNK: usize = 1280;
/// Values that share one mask of peaks.
const GROUP: usize = 64;
/// A round ends when no more than this many are left. They wait for the next.
const LEFT_OVER: usize = 4 * GROUP;

/// Gives `emit`, in parts, a shorter row that plays the same as `values` with each value xor `flip`.
/// Returns the sum of `values`.
pub(crate) fn thin(
    level: Level,
    values: &[i64],
    flip: i64,
    emit: &mut dyn FnMut(&[i64]) -> Result<()>,
) -> Result<i128> {
    match level.0 {
        Kind::Portable => rounds(values, flip, emit, find_peaks, pack, |_| ()),
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a `Level` exists only for instructions that the processor has.
        Kind::Avx2 => unsafe { x86::thin_avx2(values, flip, emit) },
    }
}

/// A group's values, and the two after it that its last triples reach.
type Window = [i64; GROUP + 2];

/// The algorithm, for any instruction set. Bit i of a mask stands for the triple that starts at i.
///
/// `find` marks the triples whose middle is a peak. `pack(window, fuse, keep, out)` writes the kept
/// values to the start of `out`, fused with their next two where `fuse` says so. `prefetch` gets
/// the next chunk bit by bit, so that waiting for memory overlaps the work.
#[inline(always)]
fn rounds(
    values: &[i64],
    flip: i64,
    emit: &mut dyn FnMut(&[i64]) -> Result<()>,
    find: impl Fn(&Window) -> u64,
    pack: impl Fn(&Window, u64, u64, &mut [i64; GROUP]),
    prefetch: impl Fn(&[i64; GROUP / 2]),
) -> Result<i128> {
    let mut buffers = vec![0; 2 * values.len().min(CHUNK + LEFT_OVER)];
    let half = buffers.len() / 2;
    let (mut source, mut target) = buffers.split_at_mut(half);
    let (mut len, mut sum) = (0, 0);
    for (index, chunk) in values.chunks(CHUNK).enumerate() {
        let mut upcoming = values[index * CHUNK + chunk.len()..].as_chunks().0.iter().take(2 * CHUNK / GROUP);
        let (mut bits, mut wrapped_sum) = (magnitude_bound(&source[..len]) - 1, 0_i64);
        for (held, &value) in source[len..].iter_mut().zip(chunk) {
            *held = value ^ flip;
            bits |= magnitude_bits(value);
            wrapped_sum = wrapped_sum.wrapping_add(value);
        }
        len += chunk.len();
        let mut is_paying = sums_fit(bits + 1, len);
        sum += if is_paying { wrapped_sum.into() } else { total(chunk) };
        while is_paying && len > LEFT_OVER {
            let (mut read, mut written) = (0, 0);
            // The values at the start of this group that the last group's triples used up.
            let mut used = 0;
            while let (Some(window), Some(out)) =
                (source[read..len].first_chunk(), target[written..].first_chunk_mut())
            {
                upcoming.next().into_iter().for_each(&prefetch);
                let fuse = without_overlaps(find(window) & !used);
                let keep = !(used | fuse << 1 | fuse << 2);
                pack(window, fuse, keep, out);
                used = fuse >> 63 | fuse >> 62;
                (read, written) = (read + GROUP, written + keep.count_ones() as usize);
            }
            let rest = &source[read + used.count_ones() as usize..len];
            target[written..written + rest.len()].copy_from_slice(rest);
            is_paying = written + rest.len() < len - len / 8;
            len = written + rest.len();
            std::mem::swap(&mut source, &mut target);
        }
        if !is_paying {
            emit(&source[..std::mem::take(&mut len)])?;
        }
    }
    emit(&source[..len])?;
    Ok(sum)
}

#[inline(always)]
fn find_peaks(window: &Window) -> u64 {
    // Bit i says whether value i + 1 is above value i. A peak is a rise and then none.
    let rises = (0..GROUP).rev().fold(0, |rises, at| 2 * rises + u64::from(window[at + 1] > window[at]));
    rises & !(rises >> 1 | u64::from(window[GROUP + 1] > window[GROUP]) << 63)
}

#[inline(always)]
fn pack(window: &Window, mut fuse: u64, mut keep: u64, out: &mut [i64; GROUP]) {
    let mut fused = *window;
    while fuse != 0 {
        let at = fuse.trailing_zeros() as usize;
        fused[at] += window[at + 2] - window[at + 1];
        fuse &= fuse - 1;
    }
    for slot in out {
        if keep == 0 {
            break;
        }
        *slot = fused[keep.trailing_zeros() as usize];
        keep &= keep - 1;
    }
}

/// Picks triples that share no value. No two peaks are adjacent, so only triples two apart clash,
/// and in each chain of those every other one is picked.
#[inline(always)]
fn without_overlaps(triples: u64) -> u64 {
    const EVEN_PAIRS: u64 = 0x3333_3333_3333_3333;
    let chains = triples | triples << 1;
    let starts = triples & !(triples << 2);
    // A carry runs through each chain that starts in an even pair of bits, and clears it.
    let odd_chains = chains.wrapping_add(starts & EVEN_PAIRS) & chains;
    triples & (odd_chains ^ EVEN_PAIRS)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{GROUP, Window, rounds};
    use crate::error::Result;

    #[inline(always)]
    fn prefetch(values: &[i64; GROUP / 2]) {
        for line in values.chunks(8) {
            // SAFETY: every x86-64 processor has this instruction, and it cannot fault.
            unsafe { _mm_prefetch::<_MM_HINT_T1>(line.as_ptr().cast()) };
        }
    }

    /// For each set of four lanes, the order of 32-bit halves that moves those lanes to the start.
    const PACKING: [[i32; 8]; 16] = {
        let mut orders = [[0; 8]; 16];
        let mut index = 0;
        while index < 16 * 4 {
            let (lanes, lane) = (index / 4, index % 4);
            if lanes >> lane & 1 == 1 {
                let to = (lanes & ((1 << lane) - 1_usize)).count_ones() as usize;
                orders[lanes][2 * to] = 2 * lane as i32;
                orders[lanes][2 * to + 1] = 2 * lane as i32 + 1;
            }
            index += 1;
        }
        orders
    };

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn thin_avx2(values: &[i64], flip: i64, emit: &mut dyn FnMut(&[i64]) -> Result<()>) -> Result<i128> {
        let triple = |window: &Window, at: usize| {
            // SAFETY: each load reads a slice of exactly four values.
            let load = |at: usize| unsafe { _mm256_loadu_si256(window[at..at + 4].as_ptr().cast()) };
            (load(at), load(at + 1), load(at + 2))
        };
        let find = |window: &Window| {
            (0..GROUP).step_by(4).fold(0, |peaks, at| {
                let (x, m, y) = triple(window, at);
                let is_peak = _mm256_andnot_si256(_mm256_cmpgt_epi64(y, m), _mm256_cmpgt_epi64(m, x));
                peaks | (_mm256_movemask_pd(_mm256_castsi256_pd(is_peak)) as u64) << at
            })
        };
        let pack = |window: &Window, fuse: u64, keep: u64, out: &mut [i64; GROUP]| {
            let mut written = 0;
            let mut lane_bits = _mm256_setr_epi64x(1, 2, 4, 8);
            for at in (0..GROUP).step_by(4) {
                let (x, m, y) = triple(window, at);
                let fuses = _mm256_cmpeq_epi64(
                    _mm256_and_si256(_mm256_set1_epi64x(fuse as i64), lane_bits),
                    lane_bits,
                );
                let fused = _mm256_add_epi64(x, _mm256_and_si256(fuses, _mm256_sub_epi64(y, m)));
                let kept = (keep >> at & 15) as usize;
                // SAFETY: an order is 32 bytes. `written` is at most `at`, so four values from there
                // lie inside `out`.
                unsafe {
                    let order = _mm256_loadu_si256(PACKING[kept].as_ptr().cast());
                    _mm256_storeu_si256(
                        out.as_mut_ptr().add(written).cast(),
                        _mm256_permutevar8x32_epi32(fused, order),
                    );
                }
                written += kept.count_ones() as usize;
                lane_bits = _mm256_slli_epi64::<4>(lane_bits);
            }
        };
        rounds(values, flip, emit, find, pack, prefetch)
    }
}
