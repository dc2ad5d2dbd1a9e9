//! The stack that fuses a row as it arrives.

use super::lead::replies;
use crate::algorithms::fusion;
use crate::algorithms::number::total;
use crate::error::Result;
use crate::fast::vector::{self, Level};
use crate::goal::Goal;
use crate::memory;

/// A row with every peak fused.
///
/// When the lower score wins, values are held with their bits flipped. `!v` is `-v - 1`, so it
/// orders and fuses as `-v` does, and unlike `-v` it exists for every `v`.
pub(super) struct Valley {
    goal: Goal,
    stack: Stack,
}

/// A fused value can be as large as all its parts together, so the stack widens when one overflows.
enum Stack {
    Narrow(Vec<i64>),
    Wide(Vec<i128>),
}

impl Valley {
    pub fn new(goal: Goal) -> Self {
        Self { goal, stack: Stack::Narrow(Vec::new()) }
    }

    fn flip(&self) -> i64 {
        if self.goal == Goal::Low { !0 } else { 0 }
    }

    /// Adds values at the back, thinning them first, and returns their sum.
    pub fn extend(&mut self, values: &[i64]) -> Result<i128> {
        self.extend_at(Level::best(), values)
    }

    fn extend_at(&mut self, level: Level, values: &[i64]) -> Result<i128> {
        const SHORTEST_THINNED: usize = 300;
        if values.len() < SHORTEST_THINNED {
            return self.push_all(values).map(|()| total(values));
        }
        vector::thin(level, values, self.flip(), &mut |thinned| self.stack.push_all(thinned, 0))
    }

    /// Adds values at the back, one by one.
    pub fn push_all<V: Copy + Into<i64>>(&mut self, values: &[V]) -> Result<()> {
        self.stack.push_all(values, self.flip())
    }

    pub fn prepend(&mut self, value: i64) -> Result<()> {
        let old = std::mem::replace(&mut self.stack, Stack::Narrow(Vec::new()));
        self.push_all(&[value])?;
        match old {
            Stack::Narrow(values) => self.stack.push_all(&values, 0),
            Stack::Wide(values) => push_wide(self.stack.widen()?, values.into_iter()),
        }
    }

    pub fn rescale(&mut self, factor: i64) -> Result<()> {
        let flip = i128::from(self.flip());
        let scaled = |value: i128| ((value ^ flip) * i128::from(factor)) ^ flip;
        match &mut self.stack {
            Stack::Narrow(values)
                if values.iter().all(|&value| i64::try_from(scaled(value.into())).is_ok()) =>
            {
                values.iter_mut().for_each(|value| *value = scaled((*value).into()) as i64);
            }
            stack => stack.widen()?.iter_mut().for_each(|value| *value = scaled(*value)),
        }
        Ok(())
    }

    /// A row that plays the same as the one so far, if its values fit in 64 bits.
    pub fn into_row(self) -> Option<Vec<i64>> {
        let flip = self.flip();
        let Stack::Narrow(mut values) = self.stack else { return None };
        values.iter_mut().for_each(|value| *value ^= flip);
        Some(values)
    }

    /// The leads of taking `front` and `back`, when they lie on either side of this row.
    pub fn end_leads(&self, front: i64, back: i64) -> [i128; 2] {
        let (held_front, held_back) = ((front ^ self.flip()).into(), (back ^ self.flip()).into());
        let (len, replies) = match &self.stack {
            Stack::Narrow(inside) => (inside.len(), replies(inside, held_front, held_back)),
            Stack::Wide(inside) => (inside.len(), replies(inside, held_front, held_back)),
        };
        // Flipping took 1 from each value. That cancels in pairs, and `len + 1` values are left.
        let unflip = i128::from(self.goal == Goal::Low && len % 2 == 0);
        [(front, replies[0]), (back, replies[1])]
            .map(|(end, reply)| self.goal.worth(i128::from(end)) - reply - unflip)
    }
}

impl Stack {
    /// A part that only rises or only falls is copied whole, once its first two values stand unfused.
    fn push_all<V: Copy + Into<i64>>(&mut self, values: &[V], flip: i64) -> Result<()> {
        const PART: usize = 1024;
        let held = |&value: &V| value.into() ^ flip;
        for part in values.chunks(PART) {
            let (first, rest) = part.split_at(part.len().min(2));
            self.push_each(first, flip)?;
            match self {
                Self::Narrow(stack)
                    if rest.len() > 64
                        && stack.ends_with(&[held(&first[0]), held(&first[1])])
                        && is_sloping(part) =>
                {
                    memory::reserve(stack, rest.len())?;
                    stack.extend(rest.iter().map(held));
                }
                _ => self.push_each(rest, flip)?,
            }
        }
        Ok(())
    }

    fn push_each<V: Copy + Into<i64>>(&mut self, mut values: &[V], flip: i64) -> Result<()> {
        let mut unfinished = None;
        if let Self::Narrow(stack) = self {
            memory::reserve(stack, values.len())?;
            let Err((done, value)) = push_narrow(stack, values, flip) else { return Ok(()) };
            (values, unfinished) = (&values[done + 1..], Some(value.into()));
        }
        let stack = self.widen()?;
        push_wide(stack, unfinished.into_iter())?;
        push_wide(stack, values.iter().map(|&value| (value.into() ^ flip).into()))
    }

    fn widen(&mut self) -> Result<&mut Vec<i128>> {
        match self {
            Self::Wide(stack) => Ok(stack),
            Self::Narrow(stack) => {
                *self = Self::Wide(memory::collect(stack.iter().map(|&value| value.into()))?);
                self.widen()
            }
        }
    }
}

/// Whether the values strictly rise all the way, or strictly fall.
pub(super) fn is_sloping<V: Copy + Into<i64>>(values: &[V]) -> bool {
    vector::compiled_for(
        Level::best(),
        #[inline(always)]
        || {
            let (mut rises, mut falls) = (0, 0);
            for (&a, &b) in values.iter().zip(&values[1..]) {
                rises += usize::from(a.into() < b.into());
                falls += usize::from(a.into() > b.into());
            }
            rises.max(falls) == values.len() - 1
        },
    )
}

/// On overflow, returns the index of the value being pushed and what it has become so far.
fn push_narrow<V: Copy + Into<i64>>(
    stack: &mut Vec<i64>,
    values: &[V],
    flip: i64,
) -> std::result::Result<(), (usize, i64)> {
    // A local vector keeps its length in a register.
    let mut local = std::mem::take(stack);
    let outcome = values.iter().enumerate().try_for_each(|(index, &value)| {
        let mut value = value.into() ^ flip;
        while let [.., before, peak] = local[..]
            && (peak >= before) & (peak >= value)
        {
            value = before.checked_sub(peak).and_then(|dip| dip.checked_add(value)).ok_or((index, value))?;
            local.truncate(local.len() - 2);
        }
        local.push(value);
        Ok(())
    });
    *stack = local;
    outcome
}

fn push_wide(stack: &mut Vec<i128>, values: impl ExactSizeIterator<Item = i128>) -> Result<()> {
    memory::reserve(stack, values.len())?;
    values.for_each(|value| fusion::push(stack, value));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fast::vector::CHUNK;

    fn plain_end_leads(values: &[i64], goal: Goal) -> [i128; 2] {
        let worths: Vec<i128> = values.iter().map(|&value| goal.worth(value.into())).collect();
        let last = worths.len() - 1;
        [worths[0] - fusion::lead(&worths[1..]), worths[last] - fusion::lead(&worths[..last])]
    }

    #[test]
    fn every_small_row_agrees_with_plain_fusion() {
        for (len, goal) in (2..=7).flat_map(|len| [(len, Goal::High), (len, Goal::Low)]) {
            for code in 0..5_usize.pow(len) {
                let value = |place| [i64::MIN, -1, 0, 2, i64::MAX][code / 5_usize.pow(place) % 5];
                let values: Vec<i64> = (0..len).map(value).collect();
                let (leads, _) = crate::fast::fusion::end_leads(&values, goal, Default::default()).unwrap();
                assert_eq!(leads, plain_end_leads(&values, goal), "{goal:?}, {values:?}");
            }
        }
    }

    #[test]
    fn every_vector_level_agrees_with_plain_fusion() {
        let mut rng = fastrand::Rng::with_seed(1);
        let lengths = (2..450).chain(CHUNK - 3..CHUNK + 70).chain(2 * CHUNK - 3..2 * CHUNK + 8);
        for (len, goal) in lengths.flat_map(|len| [(len, Goal::High), (len, Goal::Low)]) {
            // The fourth is the largest that vectors take, and the fifth is just past it.
            let spread = [1, 3, 1 << 30, (1 << 51) - 1, 1 << 52, i64::MAX][rng.usize(..6)];
            let mut values: Vec<i64> = (0..len).map(|_| rng.i64(-spread - 1..=spread)).collect();
            match rng.usize(..6) {
                0 => values.sort(),
                3 => {
                    let bottom = rng.usize(..len);
                    values[..bottom].sort_by(|a, b| b.cmp(a));
                    values[bottom..].sort();
                }
                1 => values.iter_mut().step_by(2).for_each(|value| *value = -spread - 1),
                2 => (0..len).for_each(|at| values[at] = [spread, -spread - 1][at % 2]),
                _ => {}
            }
            let expected = plain_end_leads(&values, goal);
            for level in Level::available() {
                let mut valley = Valley::new(goal);
                let inside = &values[1..len - 1];
                assert_eq!(
                    valley.extend_at(level, inside).unwrap(),
                    inside.iter().map(|&value| i128::from(value)).sum()
                );
                assert_eq!(
                    valley.end_leads(values[0], values[len - 1]),
                    expected,
                    "{level:?}, {goal:?}, {values:?}"
                );
            }
        }
    }
}
