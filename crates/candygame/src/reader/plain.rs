//! The fast reader, for runs of plain integers parted by white space and single commas.
//!
//! It turns each 64 bytes into bit masks, checks the grammar on those, and then converts the
//! digits before each token's end. It reports no errors: it just declines.

use std::ops::Range;

use crate::error::{Place, Result};
use crate::memory;
use crate::number::total;
use crate::sink::{Packer, Piece};
use crate::vector::{Classes, DigitKernel, DigitWork, Level, with_digit_kernel};

/// Conversion reads this many bytes before a token's end.
const LOOKBEHIND: usize = 16;
/// Below this many bytes, setting up costs more than it saves.
const SHORTEST_BLOCK: usize = 256;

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
        let is_token_end = |&at: &usize| block[at - 1].is_ascii_digit() && b" \t\r\n,".contains(&block[at]);
        let places = || LOOKBEHIND..block.len();
        let (Some(start), Some(end)) =
            (places().take(64).find(is_token_end), places().rev().take(64).find(is_token_end))
        else {
            return Ok(None);
        };
        if block.len() < SHORTEST_BLOCK {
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
    fn run(self, kernel: impl DigitKernel) -> Option<Facts> {
        let PlainReader { ends, negatives, .. } = self.reader;
        negatives.clear();
        let (groups, rest) = self.block[self.span.clone()].as_chunks::<64>();
        let mut padded = [b' '; 64];
        padded[..rest.len()].copy_from_slice(rest);

        let mut grammar = Grammar::default();
        let mut count = 0;
        for (group, offset) in groups.iter().chain([&padded]).zip((self.span.start as u32..).step_by(64)) {
            let classes = kernel.classify(group);
            // The run starts where a token ends, and that token is not the run's own.
            let is_first = offset as usize == self.span.start;
            let mut token_ends = grammar.check(&classes, is_first) & !u64::from(is_first);
            let mut signs = classes.minus;
            while signs != 0 {
                negatives.push(count as u32 + (token_ends & (signs ^ (signs - 1))).count_ones());
                signs &= signs - 1;
            }
            // Writing eight at a time, needed or not, spares a branch that no processor can predict.
            let found = token_ends.count_ones() as usize;
            for eight in ends[count..count + 32].as_chunks_mut::<8>().0 {
                for slot in eight {
                    *slot = offset + token_ends.trailing_zeros();
                    token_ends &= token_ends.wrapping_sub(1);
                }
                if token_ends == 0 {
                    break;
                }
            }
            count += found;
        }
        grammar.facts(count)
    }
}

/// The checks on the masks. Each `after_` field carries one bit from a group to the next.
#[derive(Default)]
struct Grammar {
    after_token: u64,
    after_minus: u64,
    after_cr: u64,
    after_comma: u64,
    after_touching_comma: u64,
    after_token_on_line: u64,
    faults: u64,
    bare_commas: u64,
    shared_lines: u64,
    newlines: usize,
    commas: usize,
}

impl Grammar {
    /// Returns the places where a token has just ended.
    #[inline(always)]
    fn check(&mut self, classes: &Classes, follows_token: bool) -> u64 {
        let &Classes { digit, minus, space, lf, cr, comma } = classes;
        let (token, blank) = (digit | minus, space | lf | cr);
        let after_token = shift(token, &mut self.after_token) | u64::from(follows_token);
        let ends = after_token & !token;
        self.faults |= !(token | blank | comma) | minus & after_token;
        self.newlines += lf.count_ones() as usize;
        if minus | cr | comma | self.after_minus | self.after_cr | self.after_comma != 0 {
            self.faults |= shift(minus, &mut self.after_minus) & !digit | shift(cr, &mut self.after_cr) & !lf;
            let mut last_is_comma = 0;
            self.faults |= skip(shift(comma, &mut last_is_comma), blank, &mut self.after_comma) & comma;
            self.after_comma |= last_is_comma;
            self.bare_commas |= shift(comma & ends, &mut self.after_touching_comma) & token;
            self.commas += comma.count_ones() as usize;
        }
        self.shared_lines |= skip(ends, space | comma, &mut self.after_token_on_line) & token;
        ends
    }

    fn facts(&self, count: usize) -> Option<Facts> {
        (self.faults == 0).then(|| Facts {
            count,
            newlines: self.newlines,
            commas: self.commas,
            has_bare_comma: self.bare_commas != 0,
            has_shared_line: self.shared_lines != 0,
            ..Facts::default()
        })
    }
}

/// The places one after those in `mask`.
#[inline(always)]
fn shift(mask: u64, carry: &mut u64) -> u64 {
    mask << 1 | std::mem::replace(carry, mask >> 63)
}

/// The first place outside `skipped`, from each of `starts` on. An addition's carry does the walk.
#[inline(always)]
fn skip(starts: u64, skipped: u64, carry: &mut u64) -> u64 {
    let (sum, overflowed) = (starts | *carry).overflowing_add(skipped);
    *carry = overflowed.into();
    sum & !skipped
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
