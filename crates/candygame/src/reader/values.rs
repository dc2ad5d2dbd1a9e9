//! Brings the values to one scale, keeps them within the limits, and hands them to the sink.

use super::past_limit;
use super::plain::Run;
use super::token::Decimal;
use crate::error::{Error, Place, Result};
use crate::fast::sink::{Packer, Sink};
use crate::model::amount::Amount;
use crate::model::row::too_long;

const BATCH: usize = 16_384;

/// What is known of a row that went to a sink.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub length: usize,
    pub scale: u32,
    pub total: i128,
}

pub(super) struct Values<'a> {
    sink: &'a mut dyn Sink,
    limit: usize,
    max_length: usize,
    batch: Vec<i64>,
    summary: Summary,
    /// The least and the greatest so far, which decide whether a finer scale fits.
    extremes: [i64; 2],
    pub notes: Vec<String>,
}

impl<'a> Values<'a> {
    pub fn new(sink: &'a mut dyn Sink, limit: usize) -> Self {
        let (batch, summary, notes) = (Vec::with_capacity(32), Summary::default(), Vec::new());
        Self { sink, limit, max_length: limit, batch, summary, extremes: [0, 0], notes }
    }

    pub fn len(&self) -> usize {
        self.summary.length
    }

    pub fn packer(&self) -> Packer {
        self.sink.packer()
    }

    #[inline]
    pub fn push(&mut self, value: Decimal, place: Place) -> Result<()> {
        let units = self.admit(value, place)?;
        self.batch.push(units);
        if self.batch.len() == BATCH { self.flush() } else { Ok(()) }
    }

    pub fn prepend(&mut self, value: Decimal, place: Place) -> Result<()> {
        let units = self.admit(value, place)?;
        self.sink.prepend(units)
    }

    /// Whether a run of integers can be added as it is.
    pub fn has_room_for(&self, run: &Run) -> bool {
        self.summary.scale == 0 && self.summary.length + run.facts.count <= self.max_length
    }

    pub fn push_run(&mut self, run: Run) -> Result<()> {
        self.flush()?;
        self.summary.length += run.facts.count;
        self.summary.total += run.facts.total;
        run.facts.extremes.into_iter().for_each(|units| self.widen_extremes(units));
        self.sink.append(run.piece)
    }

    pub fn finish(mut self) -> Result<(Summary, Vec<String>)> {
        self.flush()?;
        Ok((self.summary, self.notes))
    }

    #[inline]
    fn admit(&mut self, value: Decimal, place: Place) -> Result<i64> {
        if self.summary.length == self.max_length {
            return Err(too_long(self.limit, "here"));
        }
        if value.scale > self.summary.scale {
            self.rescale(value, place)?;
        }
        let units = scaled(value.units, self.summary.scale - value.scale)
            .ok_or_else(|| does_not_fit(value, self.summary.scale, place))?;
        self.summary.length += 1;
        self.summary.total += i128::from(units);
        self.widen_extremes(units);
        Ok(units)
    }

    #[inline]
    fn widen_extremes(&mut self, units: i64) {
        self.extremes = [self.extremes[0].min(units), self.extremes[1].max(units)];
    }

    fn rescale(&mut self, finer: Decimal, place: Place) -> Result<()> {
        let scale = std::mem::replace(&mut self.summary.scale, finer.scale);
        let places = finer.scale - scale;
        for units in &mut self.extremes {
            let extreme = Decimal { units: *units, scale };
            *units = scaled(*units, places).ok_or_else(|| does_not_fit(extreme, finer.scale, place))?;
        }
        // Zeros alone fit at any scale, even one whose factor does not.
        let Some(factor) = scaled(1, places) else { return Ok(()) };
        self.summary.total *= i128::from(factor);
        self.flush()?;
        self.sink.rescale(factor)
    }

    fn flush(&mut self) -> Result<()> {
        if !self.batch.is_empty() {
            self.sink.append(self.packer()(&self.batch)?)?;
            self.batch.clear();
        }
        Ok(())
    }
}

#[inline]
fn scaled(units: i64, places: u32) -> Option<i64> {
    if places == 0 || units == 0 { Some(units) } else { units.checked_mul(10_i64.checked_pow(places)?) }
}

fn does_not_fit(value: Decimal, scale: u32, place: Place) -> Error {
    let value = Amount::new(value.units.into(), value.scale);
    let places = if scale == 1 { "place" } else { "places" };
    past_limit(place, format!("{value} does not fit in 64 bits once the row has {scale} decimal {places}"))
        .with_hint("round the values to fewer places")
}
