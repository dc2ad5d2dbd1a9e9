//! The fast reader, for runs of plain integers parted by white space and single commas.
//!
//! It turns each 64 bytes into bit masks, checks the grammar on those, and then converts the
//! digits before each token's end. It reports no errors: it just declines.

use std::ops::Range;

use super::grammar::Grammar;
use crate::algorithms::number::{sums_fit, total};
use crate::error::{Place, Result};
use crate::fast::sink::{Packer, Piece};
use crate::fast::vector::{DigitKernel, DigitWork, Level, with_digit_kernel};
use crate::memory;

/// Conversion reads this many bytes before a token's end.
const LOOKBEHIND: usize = 16;
/// Below this many bytes, setting up costs more than it saves.
const SHORTEST_BLOCK: usize = 48;

/// The values in part of a block, which goes from the end of one token to the end of a later one.
pub(super) struct Run {
    pub span: Range<usize>,
    pub facts: Facts,
    pub piece: Piece,
}

/// What the general reader would have learned on the way.
#[derive(Default)]
pub(super) struct Facts {
    pub count: usize,
    pub total: i128,
    pub extremes: [i64; 2],
    pub newlines: usize,
    pub commas: usize,
    /// Whether a comma has a token on both sides.
    pub has_bare_comma: bool,
    pub has_shared_line: bool,
}

impl Run {
    /// The place where the run ends, if it starts at `start`.
    pub fn place_after(&self, block: &[u8], start: Place) -> Place {
        let text = &block[self.span.clone()];
        if self.facts.newlines == 0 {
            return Place { column: start.column + text.len() as u64, ..start };
        }
        let last_line = text.iter().rev().take_while(|&&byte| byte != b'\n').count();
        Place { line: start.line + self.facts.newlines as u64, column: last_line as u64 + 1 }
    }
}

pub(super) struct PlainReader {
    level: Level,
    packer: Packer,
    /// Where each token ends.
    ends: Vec<u32>,
    /// Which tokens have a minus sign.
    negatives: Vec<u32>,
    values: Vec<i64>,
}

impl PlainReader {
    pub fn new(level: Level, packer: Packer) -> Self {
        Self { level, packer, ends: Vec::new(), negatives: Vec::new(), values: Vec::new() }
    }

    /// The run that covers all but the first and last few bytes of `block`, if those are plain.
    pub fn read(&mut self, block: &[u8]) -> Result<Option<Run>> {
        if block.len() < SHORTEST_BLOCK {
            return Ok(None);
        }
        let is_token_end = |&at: &usize| block[at - 1].is_ascii_digit() && b" \t\r\n,".contains(&block[at]);
        let places = || LOOKBEHIND..block.len();
        let (Some(start), Some(end)) =
            (places().take(64).find(is_token_end), places().rev().take(64).find(is_token_end))
        else {
            return Ok(None);
        };
        if start == end {
            return Ok(None);
        }
        let most_tokens = block.len() / 2 + 64;
        if self.ends.len() < most_tokens {
            self.ends = memory::filled(0, most_tokens)?;
            self.negatives = memory::with_capacity(most_tokens)?;
        }
        let Some(mut facts) =
            with_digit_kernel(self.level, FindTokens { reader: self, block, span: start..end })
        else {
            return Ok(None);
        };
        if self.values.len() < facts.count {
            self.values = memory::filled(0, facts.count + facts.count / 8)?;
        }
        if !with_digit_kernel(self.level, Convert { reader: self, block, facts: &mut facts }) {
            return Ok(None);
        }
        Ok(Some(Run { span: start..end, piece: (self.packer)(&self.values[..facts.count])?, facts }))
    }
}

struct FindTokens<'a> {
    reader: &'a mut PlainReader,
    block: &'a [u8],
    span: Range<usize>,
}

impl DigitWork for FindTokens<'_> {
    type Output = Option<Facts>;

    #[inline(always)]
    fn run(mut self, kernel: impl DigitKernel) -> Option<Facts> {
        if let Some(facts) = self.find::<true>(kernel) {
            return Some(facts);
        }
        self.find::<false>(kernel)
    }
}

impl FindTokens<'_> {
    #[inline(always)]
    fn find<const COMMONEST_ONLY: bool>(&mut self, kernel: impl DigitKernel) -> Option<Facts> {
        let (ends, negatives) = (&mut self.reader.ends[..], &mut self.reader.negatives);
        negatives.clear();
        let (groups, rest) = self.block[self.span.clone()].as_chunks::<64>();
        let mut padded = [b' '; 64];
        padded[..rest.len()].copy_from_slice(rest);

        // The run starts where a token ends, and that token is not the run's own.
        let mut grammar = Grammar::after_a_token();
        let (mut offset, mut count, mut own) = (self.span.start as u32, 0, !1);
        for groups in [groups, &[padded]] {
            for group in groups {
                let classes = kernel.classify(group);
                let classes = if COMMONEST_ONLY { classes.commonest() } else { classes };
                let token_ends = grammar.check(&classes)? & std::mem::replace(&mut own, !0);
                let mut signs = classes.minus;
                while signs != 0 {
                    negatives.push(count as u32 + (token_ends & (signs ^ (signs - 1))).count_ones());
                    signs &= signs - 1;
                }
                list_places(token_ends, offset, &mut ends[count..]);
                (offset, count) = (offset + 64, count + token_ends.count_ones() as usize);
            }
        }
        Some(grammar.facts(count))
    }
}

/// For each byte, the places of its lowest four bits.
const PLACES: [[u32; 4]; 256] = {
    let mut places = [[0; 4]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut bits, mut found) = (byte, 0);
        while bits != 0 && found < 4 {
            places[byte][found] = bits.trailing_zeros();
            (bits, found) = (bits & (bits - 1), found + 1);
        }
        byte += 1;
    }
    places
};

/// Writes the places of `mask`'s bits, no two of which are neighbours, and a few spare ones after
/// them. Writing four for each byte, needed or not, spares a branch that no processor can predict.
#[inline(always)]
fn list_places(mask: u64, offset: u32, out: &mut [u32]) {
    let out = &mut out[..36];
    let mut written = 0;
    for (byte, start) in mask.to_le_bytes().into_iter().zip((0..).step_by(8)) {
        out[written % 32..][..4]
            .copy_from_slice(&PLACES[usize::from(byte)].map(|place| offset + start + place));
        written += byte.count_ones() as usize;
    }
}

struct Convert<'a> {
    reader: &'a mut PlainReader,
    block: &'a [u8],
    facts: &'a mut Facts,
}

impl DigitWork for Convert<'_> {
    /// Whether every value fits.
    type Output = bool;

    #[inline(always)]
    fn run(self, kernel: impl DigitKernel) -> bool {
        let ends = &self.reader.ends[..self.facts.count];
        let values = &mut self.reader.values[..self.facts.count];
        if !kernel.convert(self.block, ends, values) {
            for (value, &end) in values.iter_mut().zip(ends) {
                let Some(long) = long_number(&self.block[..end as usize]) else { return false };
                *value = long;
            }
        }
        if self.reader.negatives.is_empty() {
            let (greatest, wrapped_sum) = values
                .iter()
                .fold((0, 0_i64), |(greatest, sum), &value| (value.max(greatest), sum.wrapping_add(value)));
            self.facts.total =
                if sums_fit(greatest as u64, values.len()) { wrapped_sum.into() } else { total(values) };
            self.facts.extremes = [0, greatest];
            return true;
        }
        for &index in &self.reader.negatives {
            values[index as usize] = -values[index as usize];
        }
        self.facts.total = total(values);
        self.facts.extremes =
            values.iter().fold([0, 0], |[least, greatest], &value| [value.min(least), value.max(greatest)]);
        true
    }
}

/// The digits that `text` ends with, if there are at most 19 and they fit.
fn long_number(text: &[u8]) -> Option<i64> {
    let len = text.iter().rev().take(20).take_while(|byte| byte.is_ascii_digit()).count();
    let digits = text.get(text.len() - len..).filter(|_| len < 20)?;
    digits.iter().fold(0, |number: u64, digit| number * 10 + u64::from(digit - b'0')).try_into().ok()
}
