//! Finding a rule's patterns in a row of cards. Cards and places count from 0 here.

use std::convert::Infallible;

use smallvec::SmallVec;

use super::definition::Rule;
use super::part::Part;
use super::swap::CardsBetween;

impl Rule {
    /// Calls `visit(places, laid)` for each way to rewrite `cards`: `laid[i]` goes to `places[i]`.
    ///
    /// The places rise. Two rewrites may give the same hand, as two pivots do for one swap.
    pub(crate) fn for_each_rewrite<C: Copy + Ord + Into<u32>>(
        &self,
        cards: &[C],
        mut visit: impl FnMut(&[usize], &[C]),
    ) {
        let Ok(()) = self.try_for_each_rewrite(cards, |places, laid| {
            visit(places, laid);
            Ok::<(), Infallible>(())
        });
    }

    /// Like [`Self::for_each_rewrite`], but it stops at the first error. One hand may have billions of rewrites.
    #[inline]
    pub(crate) fn try_for_each_rewrite<C: Copy + Ord + Into<u32>, E>(
        &self,
        cards: &[C],
        mut visit: impl FnMut(&[usize], &[C]) -> Result<(), E>,
    ) -> Result<(), E> {
        for part in self.parts() {
            self.try_for_each_rewrite_by(part, cards, &mut visit)?;
        }
        Ok(())
    }

    /// Like [`Self::try_for_each_rewrite`], for one of the rule's parts.
    #[inline]
    pub(crate) fn try_for_each_rewrite_by<C: Copy + Ord + Into<u32>, E>(
        &self,
        part: &Part,
        cards: &[C],
        visit: &mut impl FnMut(&[usize], &[C]) -> Result<(), E>,
    ) -> Result<(), E> {
        if part.cards() > cards.len() {
            return Ok(());
        }
        for (from, pattern) in part.patterns.iter().enumerate() {
            let mut occurrence = Occurrence {
                part,
                from,
                pattern: pattern.zero_based(),
                glued: pattern.glued_places(),
                adjacent_values: self.needs_adjacent_values(),
                cards,
                places: [0; Self::MAX_PATTERN_CARDS],
            };
            occurrence.extend(0, visit)?;
        }
        Ok(())
    }

    /// Calls `visit` with the hand that each rewrite gives, so perhaps more than once with one hand.
    #[inline]
    pub(crate) fn for_each_rewritten<C: Copy + Ord + Into<u32>>(
        &self,
        cards: &[C],
        mut visit: impl FnMut(&[C]),
    ) {
        let next = &mut SmallVec::<[C; 32]>::from_slice(cards)[..];
        self.for_each_rewrite(cards, |places, laid| {
            for (&place, &card) in places.iter().zip(laid) {
                next[place] = card;
            }
            visit(next);
            for &place in places {
                next[place] = cards[place];
            }
        });
    }

    /// Like [`Self::for_each_rewritten`] for at most 32 cards, with a short cut for the see-saw rule.
    #[inline]
    pub(crate) fn for_each_neighbour(&self, cards: &[u8], mut visit: impl FnMut(&[u8])) {
        if !self.is_seesaw() {
            return self.for_each_rewritten(cards, visit);
        }
        let next = &mut [0; 32][..cards.len()];
        next.copy_from_slice(cards);
        for left in 0..cards.len() {
            let mut between = CardsBetween::default();
            for right in left + 1..cards.len() {
                if between.has_pivot(cards[left], cards[right]) {
                    next.swap(left, right);
                    visit(next);
                    next.swap(left, right);
                }
                between.insert(cards[right]);
            }
        }
    }
}

/// A search for one pattern of a part, which chooses the places of its cards from left to right.
struct Occurrence<'a, C> {
    part: &'a Part,
    /// Which of the part's patterns is sought.
    from: usize,
    /// The cards of that pattern, and its glued places.
    pattern: &'a [u32],
    glued: &'a [bool],
    adjacent_values: bool,
    cards: &'a [C],
    /// The places chosen so far.
    places: [usize; Rule::MAX_PATTERN_CARDS],
}

impl<C: Copy + Ord + Into<u32>> Occurrence<'_, C> {
    /// Tries every place for the next card, when `found` cards have theirs.
    fn extend<E>(
        &mut self,
        found: usize,
        visit: &mut impl FnMut(&[usize], &[C]) -> Result<(), E>,
    ) -> Result<(), E> {
        let pattern = self.pattern;
        if found == pattern.len() {
            return self.rewrite(visit);
        }
        let first = if found == 0 {
            0
        } else {
            self.places[found - 1] + 1
        };
        let glued = found > 0 && self.glued[found - 1];
        let last = if glued {
            first
        } else {
            // The rest of the pattern needs room.
            self.cards.len() - (pattern.len() - found)
        };
        for place in first..=last {
            if self.fits(pattern, found, self.cards[place]) {
                self.places[found] = place;
                self.extend(found + 1, visit)?;
            }
        }
        Ok(())
    }

    /// Whether `card` stands to each card found so far as the next letter does to that card's letter.
    #[inline(always)]
    fn fits(&self, pattern: &[u32], found: usize, card: C) -> bool {
        if found == 0 {
            return true;
        }
        if self.adjacent_values {
            // The ranks are consecutive, so the first card fixes all the others.
            return self.cards[self.places[0]].into() + pattern[found] == card.into() + pattern[0];
        }
        let mut earlier = self.places[..found].iter().zip(pattern);
        earlier.all(|(&place, &letter)| (self.cards[place] < card) == (letter < pattern[found]))
    }

    /// Rewrites a whole occurrence into each other pattern of the part.
    fn rewrite<E>(&self, visit: &mut impl FnMut(&[usize], &[C]) -> Result<(), E>) -> Result<(), E> {
        let places = &self.places[..self.pattern.len()];
        let mut rising = [self.cards[0]; Rule::MAX_PATTERN_CARDS];
        for (&place, &letter) in places.iter().zip(self.pattern) {
            rising[letter as usize] = self.cards[place];
        }
        let mut laid = rising;
        for (to, pattern) in self.part.patterns.iter().enumerate() {
            if to == self.from {
                continue;
            }
            for (card, &letter) in laid.iter_mut().zip(pattern.zero_based()) {
                *card = rising[letter as usize];
            }
            visit(places, &laid[..places.len()])?;
        }
        Ok(())
    }
}
