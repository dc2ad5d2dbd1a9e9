//! The fast reader's grammar, checked on bit masks for 64 bytes at a time.

use super::plain::Facts;
use crate::fast::vector::Classes;

/// Each `after_` field carries one bit from a group to the next.
#[derive(Default)]
pub(super) struct Grammar {
    after_token: u64,
    after_minus: u64,
    after_cr: u64,
    after_comma: u64,
    after_touching_comma: u64,
    after_token_on_line: u64,
    bare_commas: u64,
    shared_lines: u64,
    newlines: usize,
    commas: usize,
}

impl Grammar {
    pub fn after_a_token() -> Self {
        Self { after_token: 1, ..Self::default() }
    }

    /// The places where a token has just ended, or `None` if the text is not plain.
    #[inline(always)]
    pub fn check(&mut self, classes: &Classes) -> Option<u64> {
        let &Classes { digit, minus, space, tab, lf, cr, comma } = classes;
        let (token, blank) = (digit | minus, space | tab | lf | cr);
        let after_token = shift(token, &mut self.after_token);
        let ends = after_token & !token;
        let mut faults = !(token | blank | comma) | minus & after_token;
        faults |= shift(minus, &mut self.after_minus) & !digit | shift(cr, &mut self.after_cr) & !lf;
        if comma | self.after_comma != 0 {
            let mut last_is_comma = 0;
            faults |= skip(shift(comma, &mut last_is_comma), blank, &mut self.after_comma) & comma;
            self.after_comma |= last_is_comma;
            self.bare_commas |= shift(comma & ends, &mut self.after_touching_comma) & token;
            self.commas += comma.count_ones() as usize;
        }
        self.newlines += lf.count_ones() as usize;
        self.shared_lines |= skip(ends, space | tab | comma, &mut self.after_token_on_line) & token;
        (faults == 0).then_some(ends)
    }

    pub fn facts(&self, count: usize) -> Facts {
        Facts {
            count,
            newlines: self.newlines,
            commas: self.commas,
            has_bare_comma: self.bare_commas != 0,
            has_shared_line: self.shared_lines != 0,
            ..Facts::default()
        }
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
