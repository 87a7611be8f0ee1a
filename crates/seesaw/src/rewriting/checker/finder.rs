//! Looking for all the patterns at once, so that those which begin alike share the work.
//!
//! No theorem rests on this file. The checker confirms each occurrence that it is given, and one that is
//! missed could only make it reject a sound claim.

use super::row::Row;
use crate::Result;
use crate::job::RunningJob;

/// The patterns that begin in one way. At first they are all the patterns.
#[derive(Default)]
pub(super) struct Finder {
    /// The number of a pattern that has no more cards.
    finished: Option<usize>,
    /// The others, by their next card.
    longer: Vec<(Letter, Finder)>,
    /// The fewest cards that one of those has after the next.
    fewest_after_next: usize,
}

/// How a card of a pattern stands to those before it.
#[derive(PartialEq, Eq)]
struct Letter {
    lower_cards: usize,
    is_glued: bool,
}

impl Finder {
    /// Adds a pattern, of which so many cards are `done`.
    pub(super) fn insert(&mut self, number: usize, pattern: &Row, done: usize) {
        let (earlier, later) = pattern.cards.split_at(done);
        let Some((card, after_next)) = later.split_first() else {
            self.finished = Some(number);
            return;
        };
        if self.longer.is_empty() {
            self.fewest_after_next = after_next.len();
        }
        self.fewest_after_next = self.fewest_after_next.min(after_next.len());
        let letter = Letter {
            lower_cards: earlier.iter().filter(|&other| other < card).count(),
            is_glued: pattern.glued[done],
        };
        match self.longer.iter_mut().find(|(known, _)| *known == letter) {
            Some((_, finder)) => finder.insert(number, pattern, done + 1),
            None => {
                let mut finder = Self::default();
                finder.insert(number, pattern, done + 1);
                self.longer.push((letter, finder));
            }
        }
    }

    /// Extends `places` to an occurrence in `row` that `is_wanted`, and gives its pattern's number.
    pub(super) fn find(
        &self,
        row: &Row,
        places: &mut Vec<usize>,
        is_wanted: &impl Fn(usize, &[usize]) -> bool,
        job: &RunningJob,
    ) -> Result<Option<usize>> {
        if let Some(number) = self.finished
            && is_wanted(number, places)
        {
            return Ok(Some(number));
        }
        job.check()?;
        let start = places.last().map_or(0, |last| last + 1);
        let cards = &row.cards[..];
        for place in start..cards.len().saturating_sub(self.fewest_after_next) {
            let is_lower = |&&other: &&usize| cards[other] < cards[place];
            let lower_cards = places.iter().filter(is_lower).count();
            for (letter, finder) in &self.longer {
                let is_parted = letter.is_glued && place != start;
                if letter.lower_cards != lower_cards || is_parted {
                    continue;
                }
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
