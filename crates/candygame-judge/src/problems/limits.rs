//! Which rows a problem allows.

use std::collections::HashSet;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Limits {
    pub length: RangeInclusive<usize>,
    pub values: RangeInclusive<i64>,
    pub restrictions: &'static [Restriction],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    EvenLength,
    OddTotal,
    TotalUpTo(i64),
    Distinct,
    /// The judge gives no range, so ours only bounds the rows that we make.
    ValuesUnstated,
}

impl Limits {
    pub const fn new(
        length: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
        restrictions: &'static [Restriction],
    ) -> Self {
        Self { length, values, restrictions }
    }

    pub fn has(&self, restriction: Restriction) -> bool {
        self.restrictions.contains(&restriction)
    }

    /// Each limit that `row` breaks, in words.
    pub fn broken_by(&self, row: &[i64]) -> Vec<String> {
        let mut broken = Vec::new();
        if !self.length.contains(&row.len()) {
            let (least, most) = (self.length.start(), self.length.end());
            broken.push(format!("the length must be {least} to {most}, and it is {}", row.len()));
        }
        if let Some(value) = row.iter().find(|value| !self.values.contains(value))
            && !self.has(Restriction::ValuesUnstated)
        {
            let (least, most) = (self.values.start(), self.values.end());
            broken.push(format!("the values must be {least} to {most}, and one is {value}"));
        }
        broken.extend(self.restrictions.iter().filter_map(|restriction| restriction.broken_by(row)));
        broken
    }
}

impl Restriction {
    fn broken_by(self, row: &[i64]) -> Option<String> {
        let total: i128 = row.iter().map(|&value| i128::from(value)).sum();
        match self {
            Self::EvenLength if row.len() % 2 == 1 => {
                Some(format!("the length must be even, and it is {}", row.len()))
            }
            Self::OddTotal if total % 2 == 0 => Some(format!("the total must be odd, and it is {total}")),
            Self::TotalUpTo(most) if total > most.into() => {
                Some(format!("the total must be at most {most}, and it is {total}"))
            }
            Self::Distinct => {
                let mut seen = HashSet::new();
                let repeated = row.iter().find(|&value| !seen.insert(value))?;
                Some(format!("the values must be distinct, and {repeated} is repeated"))
            }
            _ => None,
        }
    }
}
