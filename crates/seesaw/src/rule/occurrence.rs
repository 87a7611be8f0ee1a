//! Finding a rule's patterns in a row of cards. Cards and places count from 0 here.

use smallvec::SmallVec;

use super::swap::CardsBetween;
use super::{Part, Rule};

impl Rule {
    /// Calls `visit(places, laid)` for each way to rewrite `cards`: `laid[i]` goes to `places[i]`.
    ///
    /// The places rise. Two rewrites may give the same hand, as two pivots do for one swap.
    pub(crate) fn for_each_rewrite<C: Copy + Ord + Into<u32>>(
        &self,
        cards: &[C],
        mut visit: impl FnMut(&[usize], &[C]),
    ) {
        for part in self.parts.iter().filter(|part| part.cards() <= cards.len()) {
            for from in 0..part.patterns.len() {
                let (places, adjacent_values) =
                    ([0; Self::MAX_PATTERN_CARDS], self.needs_adjacent_values());
                Occurrence {
                    part,
                    from,
                    adjacent_values,
                    cards,
                    places,
                }
                .extend(0, &mut visit);
            }
        }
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
            places
                .iter()
                .zip(laid)
                .for_each(|(&place, &card)| next[place] = card);
            visit(next);
            places.iter().for_each(|&place| next[place] = cards[place]);
        });
    }

    /// The same for at most 32 cards, with a short cut for the see-saw rule.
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

/// The places found so far of pattern number `from` of a part.
struct Occurrence<'a, C> {
    part: &'a Part,
    from: usize,
    adjacent_values: bool,
    cards: &'a [C],
    places: [usize; Rule::MAX_PATTERN_CARDS],
}

impl<C: Copy + Ord + Into<u32>> Occurrence<'_, C> {
    /// Tries every place for the next card, when `found` cards have theirs.
    fn extend(&mut self, found: usize, visit: &mut impl FnMut(&[usize], &[C])) {
        let pattern = self.part.patterns[self.from].zero_based();
        if found == pattern.len() {
            return self.rewrite(visit);
        }
        let first = if found == 0 {
            0
        } else {
            self.places[found - 1] + 1
        };
        let glued = found > 0 && self.part.glued[found - 1];
        let last = if glued {
            first
        } else {
            self.cards.len() - (pattern.len() - found)
        };
        for place in first..=last {
            let card = self.cards[place];
            let fits = |(&earlier, &letter): (&usize, &u32)| match self.adjacent_values {
                true => self.cards[earlier].into() + pattern[found] == card.into() + letter,
                false => (self.cards[earlier] < card) == (letter < pattern[found]),
            };
            if self.places[..found].iter().zip(pattern).all(fits) {
                self.places[found] = place;
                self.extend(found + 1, visit);
            }
        }
    }

    /// Rewrites a whole occurrence into each other pattern of the part.
    fn rewrite(&self, visit: &mut impl FnMut(&[usize], &[C])) {
        let places = &self.places[..self.part.cards()];
        let mut rising = [self.cards[0]; Rule::MAX_PATTERN_CARDS];
        for (&place, &letter) in places
            .iter()
            .zip(self.part.patterns[self.from].zero_based())
        {
            rising[letter as usize] = self.cards[place];
        }
        let mut laid = rising;
        for (_, pattern) in self
            .part
            .patterns
            .iter()
            .enumerate()
            .filter(|&(to, _)| to != self.from)
        {
            for (card, &letter) in laid.iter_mut().zip(pattern.zero_based()) {
                *card = rising[letter as usize];
            }
            visit(places, &laid[..places.len()]);
        }
    }
}
