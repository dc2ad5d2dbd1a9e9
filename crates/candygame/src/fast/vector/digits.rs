//! The two steps of the fast reader that use vectors: classing bytes, and converting digits.

use super::{Kind, Level};

/// Conversion reads this many bytes before the end of a number.
pub(super) const LOOKBEHIND: usize = 16;

pub(crate) trait DigitKernel: Copy {
    /// One bit for each of the bytes that is a digit.
    fn digits(self, bytes: &[u8; 64]) -> u64;

    fn equal_to(self, bytes: &[u8; 64], wanted: u8) -> u64;

    /// Converts the digits before each of `ends`, which all lie 16 or more bytes into `text`.
    /// Returns false if a number may have over 15 digits, and then the values mean nothing.
    fn convert(self, text: &[u8], ends: &[u32], values: &mut [i64]) -> bool;
}

/// Work that is compiled once for each instruction set. `run` must be `#[inline(always)]`.
pub(crate) trait DigitWork {
    type Output;

    fn run(self, kernel: impl DigitKernel) -> Self::Output;
}

pub(crate) fn with_digit_kernel<W: DigitWork>(level: Level, work: W) -> W::Output {
    match level.0 {
        Kind::Portable => work.run(Portable),
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a `Level` exists only for instructions that the processor has.
        Kind::Avx2 => unsafe { x86::with_avx2(work) },
    }
}

#[inline(always)]
fn before(text: &[u8], end: u32) -> &[u8; 16] {
    // One comparison for each token, since the other is the same for all.
    let (start, last_start) = ((end as usize).wrapping_sub(16), text[16..].len());
    assert!(start <= last_start, "tokens end at least 16 bytes into the text");
    text[start..].first_chunk().expect("16 bytes are left")
}

/// Eight bytes at a time, in ordinary registers.
#[derive(Clone, Copy)]
struct Portable;

impl DigitKernel for Portable {
    #[inline(always)]
    fn digits(self, bytes: &[u8; 64]) -> u64 {
        mask(bytes, |byte| byte.is_ascii_digit())
    }

    #[inline(always)]
    fn equal_to(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        mask(bytes, |byte| byte == wanted)
    }

    #[inline(always)]
    fn convert(self, text: &[u8], ends: &[u32], values: &mut [i64]) -> bool {
        const ONES: u128 = u128::MAX / 0xFF;
        let mut is_short = true;
        for (value, &end) in values.iter_mut().zip(ends) {
            // Big-endian order puts the last digit lowest. Digits become 0 to 9, and the sum
            // carries any other byte into its top bit.
            let bytes = u128::from_be_bytes(*before(text, end)) ^ (ONES * 0x30);
            let others = (((bytes & (ONES * 0x7F)) + ONES * 0x76) | bytes) >> 7 & ONES;
            is_short &= others != 0;
            let digits = bytes & others.wrapping_sub(1) & !others;
            *value = (eight_digits((digits >> 64) as u64) * 100_000_000 + eight_digits(digits as u64)) as i64;
        }
        is_short
    }
}

#[inline(always)]
fn mask(bytes: &[u8; 64], test: impl Fn(u8) -> bool) -> u64 {
    let flags = bytes.map(|byte| u8::from(test(byte)));
    // The product gathers the low bits of eight bytes in its top byte.
    let gather =
        |&eight: &[u8; 8]| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|index| gather(&flags.as_chunks().0[index])))
}

/// Joins neighbouring digits, then pairs, then fours.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits >> 8 & 0x00FF_00FF_00FF_00FF) * 10 + (digits & 0x00FF_00FF_00FF_00FF);
    let fours = (pairs >> 16 & 0x0000_FFFF_0000_FFFF) * 100 + (pairs & 0x0000_FFFF_0000_FFFF);
    (fours >> 32) * 10_000 + (fours & 0xFFFF_FFFF)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{DigitKernel, DigitWork, Portable, before};

    /// Only [`with_avx2`] makes one, so holding one proves the instructions exist.
    #[derive(Clone, Copy)]
    struct Avx2;

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx2<W: DigitWork>(work: W) -> W::Output {
        work.run(Avx2)
    }

    impl DigitKernel for Avx2 {
        #[inline(always)]
        fn digits(self, bytes: &[u8; 64]) -> u64 {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { !mask(bytes, |half| are_not_digits(half)) }
        }

        #[inline(always)]
        fn equal_to(self, bytes: &[u8; 64], wanted: u8) -> u64 {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { mask(bytes, |half| _mm256_cmpeq_epi8(half, _mm256_set1_epi8(wanted as i8))) }
        }

        #[inline(always)]
        fn convert(self, text: &[u8], ends: &[u32], values: &mut [i64]) -> bool {
            let (end_fours, last_ends) = ends.as_chunks();
            let (value_fours, last_values) = values.as_chunks_mut();
            // SAFETY: `self` proves that the processor has AVX2.
            let is_short = unsafe { convert_avx2(text, end_fours, value_fours) };
            is_short && Portable.convert(text, last_ends, last_values)
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn mask(bytes: &[u8; 64], test: impl Fn(__m256i) -> __m256i) -> u64 {
        // SAFETY: the two loads read exactly the 64 bytes.
        let (low, high) = unsafe {
            (_mm256_loadu_si256(bytes.as_ptr().cast()), _mm256_loadu_si256(bytes[32..].as_ptr().cast()))
        };
        u64::from(_mm256_movemask_epi8(test(low)) as u32)
            | u64::from(_mm256_movemask_epi8(test(high)) as u32) << 32
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn are_not_digits(bytes: __m256i) -> __m256i {
        // The sum moves the digits to the ten lowest signed bytes.
        _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(0x50)), _mm256_set1_epi8(i8::MIN + 9))
    }

    /// Each token gets a 16-byte lane that starts with its last digit.
    #[target_feature(enable = "avx2")]
    fn convert_avx2(text: &[u8], ends: &[[u32; 4]], values: &mut [[i64; 4]]) -> bool {
        let reversal =
            _mm256_broadcastsi128_si256(_mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
        let zero_digits = _mm256_set1_epi8(b'0' as i8);
        let mut all_digits = _mm256_setzero_si256();
        let mut fours_of = |low_end: u32, high_end: u32| {
            // SAFETY: each half of the load reads exactly its 16 bytes.
            let bytes = unsafe {
                _mm256_loadu2_m128i(
                    before(text, high_end).as_ptr().cast(),
                    before(text, low_end).as_ptr().cast(),
                )
            };
            let bytes = _mm256_shuffle_epi8(bytes, reversal);
            // Taking 1 from a lane's 128 bits sets the bytes before the first that is no digit, and
            // leaves the rest as they were.
            let others = are_not_digits(bytes);
            let passes_borrow = _mm256_cmpeq_epi64(others, _mm256_setzero_si256());
            let borrows = _mm256_alignr_epi8::<8>(passes_borrow, _mm256_set1_epi8(-1));
            all_digits = _mm256_or_si256(all_digits, _mm256_and_si256(borrows, passes_borrow));
            let own = _mm256_andnot_si256(others, _mm256_add_epi64(others, borrows));
            let digits = _mm256_and_si256(_mm256_sub_epi8(bytes, zero_digits), own);
            let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
        };
        for (&[a, b, c, d], four) in ends.iter().zip(values) {
            // Packing works within halves, which puts the tokens back in order.
            let fours = _mm256_packus_epi32(fours_of(a, c), fours_of(b, d));
            let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
            let whole = _mm256_add_epi64(
                _mm256_mul_epu32(_mm256_srli_epi64::<32>(eights), _mm256_set1_epi64x(100_000_000)),
                _mm256_and_si256(eights, _mm256_set1_epi64x(0xFFFF_FFFF)),
            );
            // SAFETY: the store writes exactly the four values.
            unsafe { _mm256_storeu_si256(four.as_mut_ptr().cast(), whole) };
        }
        _mm256_movemask_pd(_mm256_castsi256_pd(all_digits)) & 0b1010 == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct ConvertLast<'a>(&'a [u8]);

    impl DigitWork for ConvertLast<'_> {
        type Output = Option<[i64; 5]>;

        fn run(self, kernel: impl DigitKernel) -> Self::Output {
            let mut values = [0; 5];
            kernel.convert(self.0, &[self.0.len() as u32; 5], &mut values).then_some(values)
        }
    }

    #[test]
    fn no_byte_before_the_separator_reaches_the_value() {
        for (level, earlier) in
            Level::available().into_iter().flat_map(|level| (0..=255).map(move |byte| (level, byte)))
        {
            for (separator, len) in
                b" \n,-./:[\xB0".iter().flat_map(|&byte| (1..=17).map(move |len| (byte, len)))
            {
                let digits = &"98765432109876543"[..len];
                let text = [&[earlier; 16][..], &[separator], digits.as_bytes()].concat();
                let expected = (len < 16).then(|| [digits.parse().unwrap(); 5]);
                assert_eq!(with_digit_kernel(level, ConvertLast(&text)), expected, "{level:?}: {text:?}");
            }
        }
    }
}
