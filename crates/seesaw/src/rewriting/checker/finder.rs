//! Looking for all the patterns at once, so that those which begin alike share the work.
//!
//! No theorem rests on this file. The checker confirms each occurrence that it is given, and one that is
//! missed could only make it reject a sound claim.

use super::row::Row;
use crate::job::{RunningJob, Stop};

/// The patterns that begin in one way. At first they are all the patterns.
#[derive(Default)]
pub(super) struct Finder {
    /// The number of a pattern that has no more cards.
    finished: Option<usize>,
    /// The others whose next card may lie anywhere further on, by the number of earlier cards below it.
    free: Vec<Option<Finder>>,
    /// The same for those whose next card must follow at once.
    glued: Vec<Option<Finder>>,
    /// The fewest cards that one of those has after the next.
    fewest_after_next: Option<usize>,
}

impl Finder {
    /// Adds a pattern, of which so many cards are `done`.
    pub(super) fn insert(&mut self, number: usize, pattern: &Row, done: usize) {
        let (earlier, later) = pattern.cards.split_at(done);
        let Some((card, after_next)) = later.split_first() else {
            self.finished = Some(number);
            return;
        };
        let fewest = self.fewest_after_next.unwrap_or(usize::MAX);
        self.fewest_after_next = Some(fewest.min(after_next.len()));
        let finders = if pattern.glued[done] {
            &mut self.glued
        } else {
            &mut self.free
        };
        finders.resize_with(done + 1, || None);
        let lower_cards = earlier.iter().filter(|&other| other < card).count();
        let finder = finders[lower_cards].get_or_insert_default();
        finder.insert(number, pattern, done + 1);
    }

    /// Extends `places` to an occurrence in `row` that `is_wanted`, and gives its pattern's number.
    pub(super) fn find(
        &self,
        row: &Row,
        places: &mut Vec<usize>,
        is_wanted: &impl Fn(usize, &[usize]) -> bool,
        job: &RunningJob,
    ) -> Result<Option<usize>, Stop> {
        if let Some(number) = self.finished
            && is_wanted(number, places)
        {
            return Ok(Some(number));
        }
        let Some(fewest_after_next) = self.fewest_after_next else {
            return Ok(None);
        };
        job.check_clock()?;
        let cards = &row.cards[..];
        let start = places.last().map_or(0, |last| last + 1);
        let end = cards.len().saturating_sub(fewest_after_next);
        for (finders, end) in [(&self.glued, end.min(start + 1)), (&self.free, end)] {
            if finders.is_empty() {
                continue;
            }
            for place in start..end {
                let is_lower = |&&other: &&usize| cards[other] < cards[place];
                let Some(finder) = &finders[places.iter().filter(is_lower).count()] else {
                    continue;
                };
                places.push(place);
                if let Some(number) = finder.find(row, places, is_wanted, job)? {
                    return Ok(Some(number));
                }
                places.pop();
            }
        }
        Ok(None)
    }
}
