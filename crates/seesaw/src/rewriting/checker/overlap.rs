//! Every way to lay a second pattern over a first. The cards that they share are chosen, and then the
//! second's other cards are put in, one at a time.

use std::iter::zip;

use smallvec::SmallVec;

use super::row::Row;
use crate::Result;
use crate::job::RunningJob;

/// About the memory that each card of a listed overlap takes.
const BYTES_FOR_A_CARD: usize = 80;

/// Something for each card of a pattern.
type ForEachCard<T> = SmallVec<[T; 7]>;

/// A row that holds all of one pattern, and some or all of a second.
#[derive(Clone)]
pub(super) struct Overlap {
    pub(super) row: Row,
    /// The place of each card of the first pattern.
    pub(super) first: ForEachCard<usize>,
    /// The place of each card of the second, once it has one.
    second: ForEachCard<Option<usize>>,
}

impl Overlap {
    /// The overlaps in which only the shared cards of `second` are laid. There is at least one such card.
    pub(super) fn beginnings(first: &Row, second: &Row, job: &RunningJob) -> Result<Vec<Self>> {
        // Each card of `second` in turn shares a later place of `first`, or none.
        let mut sharings: Vec<Vec<Option<usize>>> = vec![Vec::new()];
        for _ in 0..second.len() {
            let mut longer = Vec::new();
            for shared in sharings {
                job.check()?;
                let needs =
                    longer.len() * BYTES_FOR_A_CARD * second.len() * job.original().threads();
                job.require_memory(needs as u64, || {
                    "checking the overlaps of two patterns".to_owned()
                })?;
                let start = shared.iter().flatten().last().map_or(0, |last| last + 1);
                for choice in (start..first.len()).map(Some).chain([None]) {
                    if may_share(first, second, &shared, choice) {
                        longer.push([&shared[..], &[choice]].concat());
                    }
                }
            }
            sharings = longer;
        }
        sharings.retain(|shared| shared.iter().any(Option::is_some));
        let begin = |shared: Vec<_>| Self {
            row: first.clone(),
            first: (0..first.len()).collect(),
            second: shared.into(),
        };
        let overlaps = sharings.into_iter().map(begin);
        Ok(overlaps
            .filter_map(|overlap| overlap.if_possible(second))
            .collect())
    }

    /// The places of the second pattern's cards that are laid.
    pub(super) fn laid(&self) -> ForEachCard<usize> {
        self.second.iter().flatten().copied().collect()
    }

    pub(super) fn is_finished(&self) -> bool {
        !self.second.contains(&None)
    }

    /// The ways to lay the next card of `second`.
    pub(super) fn extensions(&self, second: &Row) -> Vec<Self> {
        let Some(letter) = self.second.iter().position(Option::is_none) else {
            return Vec::new();
        };
        // The new card must stand to each laid card as their letters do, in place and in rank.
        let mut places = 0..self.row.len() + 1;
        let mut ranks = 0..self.row.len() as u32 + 1;
        for (other, &place) in self.second.iter().enumerate() {
            let Some(place) = place else { continue };
            if other < letter {
                places.start = places.start.max(place + 1);
            } else {
                places.end = places.end.min(place + 1);
            }
            if second.cards[other] < second.cards[letter] {
                ranks.start = ranks.start.max(self.row.cards[place] + 1);
            } else {
                ranks.end = ranks.end.min(self.row.cards[place] + 1);
            }
        }
        let mut extensions = Vec::new();
        for place in places.filter(|&place| !self.row.is_glued_at(place)) {
            for rank in ranks.clone() {
                extensions.extend(self.with_card(letter, place, rank).if_possible(second));
            }
        }
        extensions
    }

    /// This overlap with a new card for `letter`. Later places and higher ranks move up to make room.
    fn with_card(&self, letter: usize, place: usize, rank: u32) -> Self {
        let mut grown = self.clone();
        for card in &mut grown.row.cards {
            if *card >= rank {
                *card += 1;
            }
        }
        let laid = grown.second.iter_mut().flatten();
        for other in laid.chain(&mut grown.first) {
            if *other >= place {
                *other += 1;
            }
        }
        grown.row.cards.insert(place, rank);
        grown.row.glued.insert(place, false);
        grown.second[letter] = Some(place);
        grown
    }

    /// This overlap with the glue of `second`, unless it has parted cards that a pattern needs together.
    fn if_possible(mut self, second: &Row) -> Option<Self> {
        for letter in 1..second.len() {
            if second.glued[letter]
                && let Some(previous) = self.second[letter - 1]
                && let Some(place) = self.second[letter]
            {
                if place != previous + 1 {
                    return None;
                }
                self.row.glued[place] = true;
            }
        }
        let ranks_fit = self.row.ranks_fit(&self.first, self.first.len())
            && self.row.ranks_fit(&self.laid(), second.len());
        ranks_fit.then_some(self)
    }
}

/// Whether the next card of `second` may share the place `choice` of `first`, or none, after `shared`.
fn may_share(first: &Row, second: &Row, shared: &[Option<usize>], choice: Option<usize>) -> bool {
    let letter = shared.len();
    // This only saves time, by refusing early what could not be finished: where both patterns glue a
    // neighbour to a shared card, they share that neighbour too.
    if second.glued[letter] {
        let parts_neighbours = match (shared[letter - 1], choice) {
            (Some(previous), None) => first.is_glued_at(previous + 1),
            (None, Some(place)) => first.is_glued_at(place),
            (Some(previous), Some(place)) => place != previous + 1,
            (None, None) => false,
        };
        if parts_neighbours {
            return false;
        }
    }
    // Both patterns must rank the shared cards alike.
    zip(shared, &second.cards).all(|(&other, &its_letter)| match (other, choice) {
        (Some(other), Some(place)) => {
            (first.cards[other] < first.cards[place]) == (its_letter < second.cards[letter])
        }
        _ => true,
    })
}
