//! The lead of a stretch whose ends move.

use std::ops::Range;

use super::Cuts;
use super::alternating::AlternatingSum;
use super::live_cuts::LiveCuts;
use crate::error::Result;
use crate::memory;

/// Keeps the valley of a stretch. While each end moves one way only, a cut comes or goes at most
/// four times, so all the steps together cost O(n log n).
pub(crate) struct Slider {
    stretch: Range<usize>,
    live: LiveCuts,
    blocks: AlternatingSum,
    /// Blocks that came or went since the last answer. Most do both, and never reach the tree.
    changed: Vec<i128>,
}

impl Slider {
    pub fn new(cuts: &Cuts, stretch: Range<usize>) -> Result<Self> {
        let live = LiveCuts::new(cuts.count())?;
        let mut slider =
            Self { stretch: stretch.clone(), live, blocks: AlternatingSum::new(), changed: Vec::new() };
        for cut in (stretch.start..=stretch.end).filter(|&cut| !cuts.is_deleted(cut, &stretch)) {
            slider.toggle(cuts, cut)?;
        }
        Ok(slider)
    }

    /// The lead of the values in `target`, which may not start before the last stretch did.
    pub fn lead_of(&mut self, cuts: &Cuts, target: Range<usize>) -> Result<i128> {
        while self.stretch.end < target.end {
            self.stretch.end += 1;
            self.toggle_all(cuts, self.stretch.end, cuts.hanging_on_back(self.stretch.clone()))?;
        }
        while self.stretch.end > target.end {
            self.toggle_all(cuts, self.stretch.end, cuts.hanging_on_back(self.stretch.clone()))?;
            self.stretch.end -= 1;
        }
        while self.stretch.start < target.start {
            self.toggle_all(cuts, self.stretch.start, cuts.hanging_on_front(self.stretch.clone()))?;
            self.stretch.start += 1;
        }
        self.changed.sort_unstable();
        for same in self.changed.chunk_by(|a, b| a == b).filter(|same| same.len() % 2 == 1) {
            self.blocks.toggle(same[0])?;
        }
        self.changed.clear();
        Ok(self.blocks.sum())
    }

    fn toggle_all(
        &mut self,
        cuts: &Cuts,
        end: usize,
        mut hanging: impl Iterator<Item = usize>,
    ) -> Result<()> {
        self.toggle(cuts, end)?;
        hanging.try_for_each(|cut| self.toggle(cuts, cut))
    }

    /// Adding a cut and removing it touch the same blocks: the two beside it and the one across it.
    fn toggle(&mut self, cuts: &Cuts, cut: usize) -> Result<()> {
        self.live.toggle(cut);
        let (before, after) = (self.live.before(cut), self.live.after(cut));
        memory::reserve(&mut self.changed, 3)?;
        self.changed.extend(before.map(|before| cuts.block(before, cut)));
        self.changed.extend(after.map(|after| cuts.block(cut, after)));
        self.changed.extend(before.zip(after).map(|(before, after)| cuts.block(before, after)));
        Ok(())
    }
}
