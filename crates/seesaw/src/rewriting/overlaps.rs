//! The ways to lay two patterns over each other, so that they share some cards.
//!
//! First the shared cards are chosen. Then the second pattern's other cards are put in among the
//! first's, one at a time. A row is dropped as soon as it holds a third pattern that lacks a card of
//! the first alone and a card of the second alone. That pattern makes a shorter overlap with each of the
//! two, and shorter overlaps have been settled already.

use smallvec::{SmallVec, smallvec};

use super::row::{Bits, Row, below, bit, members};
use super::trie::Trie;
use crate::Result;

/// What making one row costs, beside the search through it.
const STEPS_FOR_A_ROW: u64 = 12;

/// A row that two patterns cover between them.
#[derive(Clone)]
pub(super) struct Overlap {
    pub(super) row: Row,
    /// The places of the first pattern.
    pub(super) first: Bits,
    /// The places of the second pattern.
    pub(super) second: Bits,
    /// The place of each letter of the second pattern, once it is laid.
    places: SmallVec<[Option<u8>; 16]>,
}

impl Overlap {
    fn place_of(&self, letter: usize) -> Option<usize> {
        self.places[letter].map(usize::from)
    }

    /// Gives `letter` the card at `place`.
    fn assign(&mut self, letter: usize, place: usize) {
        self.places[letter] = Some(place as u8);
        self.second |= bit(place);
    }

    /// This overlap with a new card, which plays `letter`. Later places and higher cards move up.
    fn with_card(&self, letter: usize, place: usize, card: u8) -> Self {
        let open_gap = |set: Bits| (set & below(place)) | (set & !below(place)) << 1;
        let mut grown = self.clone();
        for other in &mut grown.row.cards {
            *other += u8::from(*other >= card);
        }
        grown.row.cards.insert(place, card);
        for later in grown.places[letter..].iter_mut().flatten() {
            *later += 1;
        }
        grown.row.glued = open_gap(self.row.glued);
        grown.first = open_gap(self.first);
        grown.second = open_gap(self.second);
        grown.assign(letter, place);
        grown
    }
}

/// What is done with the overlaps.
pub(super) trait Visitor {
    /// Takes an overlap that no shorter ones account for.
    fn visit(&mut self, overlap: &Overlap) -> Result<()>;

    /// Counts work. An error ends the listing.
    fn spend(&mut self, steps: u64) -> Result<()>;
}

/// The overlaps of two patterns.
pub(super) struct Overlaps<'a> {
    pub(super) first: &'a Row,
    pub(super) second: &'a Row,
    /// All the patterns of the system.
    pub(super) patterns: &'a Trie,
}

/// A card that the two patterns share, by its place in each.
#[derive(Clone, Copy)]
struct SharedCard {
    in_first: usize,
    in_second: usize,
}

impl Overlaps<'_> {
    /// Visits the overlaps in which just `count` cards are shared.
    pub(super) fn sharing(&self, count: usize, visitor: &mut impl Visitor) -> Result<()> {
        self.share(&mut SmallVec::new(), count, visitor)
    }

    /// Adds `more` shared cards to the right of those in `shared`, in every way.
    fn share(
        &self,
        shared: &mut SmallVec<[SharedCard; 8]>,
        more: usize,
        visitor: &mut impl Visitor,
    ) -> Result<()> {
        let (first_start, second_start) = match shared.last() {
            Some(last) => (last.in_first + 1, last.in_second + 1),
            None => (0, 0),
        };
        // If both patterns go on at once from a shared card, they share the next card too.
        let must_go_on = self.is_glued_in_both(first_start, second_start);
        if more == 0 {
            return self.lay_from_shared(shared, visitor);
        }
        let mut first_end = self.first.len() + 1 - more;
        let mut second_end = self.second.len() + 1 - more;
        if must_go_on {
            first_end = first_end.min(first_start + 1);
            second_end = second_end.min(second_start + 1);
        }
        for in_first in first_start..first_end {
            let mut partners = below(second_end) & !below(second_start);
            // Likewise two cards that both follow at once are shared only if the cards before them are.
            if !must_go_on && self.first.is_glued_at(in_first) {
                partners &= !self.second.glued;
            }
            visitor.spend(partners.count_ones().into())?;
            for in_second in members(partners) {
                let card = SharedCard {
                    in_first,
                    in_second,
                };
                if self.glued_after(card) < more && self.agrees_with(shared, card) {
                    shared.push(card);
                    self.share(shared, more - 1, visitor)?;
                    shared.pop();
                }
            }
        }
        Ok(())
    }

    /// The number of further cards that must be shared if `card` is, because both patterns glue them on.
    fn glued_after(&self, card: SharedCard) -> usize {
        let in_first = self.first.glued >> (card.in_first + 1);
        let in_second = self.second.glued >> (card.in_second + 1);
        (in_first & in_second).trailing_ones() as usize
    }

    fn is_glued_in_both(&self, in_first: usize, in_second: usize) -> bool {
        self.first.is_glued_at(in_first) && self.second.is_glued_at(in_second)
    }

    /// Whether both patterns put `card` above the same ones of `shared`.
    fn agrees_with(&self, shared: &[SharedCard], card: SharedCard) -> bool {
        let first = &self.first.cards;
        let second = &self.second.cards;
        shared.iter().all(|other| {
            (first[other.in_first] < first[card.in_first])
                == (second[other.in_second] < second[card.in_second])
        })
    }

    fn lay_from_shared(&self, shared: &[SharedCard], visitor: &mut impl Visitor) -> Result<()> {
        let mut overlap = Overlap {
            row: self.first.clone(),
            first: below(self.first.len()),
            second: 0,
            places: smallvec![None; self.second.len()],
        };
        for card in shared {
            overlap.assign(card.in_second, card.in_first);
        }
        for card in shared {
            if !self.glue_to_previous(&mut overlap, card.in_second) {
                return Ok(());
            }
        }
        self.lay(&overlap, visitor)
    }

    /// Glues the card of `letter` to that of the letter before, if the second pattern asks for that and
    /// both are laid. Returns false if another card lies between them.
    fn glue_to_previous(&self, overlap: &mut Overlap, letter: usize) -> bool {
        if self.second.is_glued_at(letter)
            && let Some(previous) = overlap.place_of(letter - 1)
            && let Some(place) = overlap.place_of(letter)
        {
            overlap.row.glued |= bit(place);
            return place == previous + 1;
        }
        true
    }

    /// Lays the remaining letters of the second pattern from left to right, in every way.
    fn lay(&self, overlap: &Overlap, visitor: &mut impl Visitor) -> Result<()> {
        let unlaid = overlap.places.iter().position(Option::is_none);
        let only_first = overlap.first & !overlap.second;
        let only_second = overlap.second & !overlap.first;
        let makes_shorter_overlaps = |places: Bits| {
            only_first & !places != 0 && (unlaid.is_some() || only_second & !places != 0)
        };
        let mut steps = STEPS_FOR_A_ROW;
        let third = self
            .patterns
            .find(&overlap.row, makes_shorter_overlaps, &mut steps);
        visitor.spend(steps)?;
        if third.is_some() {
            return Ok(());
        }
        let Some(letter) = unlaid else {
            return visitor.visit(overlap);
        };

        // The laid letters bound the new card's place and its rank.
        let length = overlap.row.len();
        let (mut leftmost, mut rightmost) = (0, length);
        let (mut lowest, mut highest) = (0, length as u8);
        for other in 0..self.second.len() {
            let Some(place) = overlap.place_of(other) else {
                continue;
            };
            if other < letter {
                leftmost = place + 1;
            } else {
                rightmost = rightmost.min(place);
            }
            if self.second.cards[other] < self.second.cards[letter] {
                lowest = lowest.max(overlap.row.cards[place] + 1);
            } else {
                highest = highest.min(overlap.row.cards[place]);
            }
        }
        for place in leftmost..=rightmost {
            if overlap.row.is_glued_at(place) {
                continue;
            }
            for card in lowest..=highest {
                let mut grown = overlap.with_card(letter, place, card);
                if self.glue_to_previous(&mut grown, letter)
                    && self.glue_to_previous(&mut grown, letter + 1)
                {
                    self.lay(&grown, visitor)?;
                }
            }
        }
        Ok(())
    }
}
