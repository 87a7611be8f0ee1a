//! The patterns of a rule on neighbouring cards, for a walk that lays a hand's cards from the left.
//!
//! The induction by families and the diagram both look for the moves at the front of many hands at once.
//! They follow this tree, so that they give up on some first cards as soon as no pattern begins that way.

use std::ops::Range;

use smallvec::SmallVec;

use crate::Rule;
use crate::rule::Pattern;

/// A number for each card of a pattern.
pub(super) type Cards = SmallVec<[usize; 8]>;

/// The way in which the first cards of some patterns rise and fall.
#[derive(Default)]
pub(super) struct Opening {
    /// The openings of one more card.
    longer: Vec<Continuation>,
    /// Where the rule has this opening as a whole pattern.
    pub(super) patterns: Vec<PatternIndex>,
}

/// An opening, by its last card.
pub(super) struct Continuation {
    /// How many of the earlier cards are lower than the last.
    pub(super) lower: usize,
    pub(super) opening: Opening,
}

/// The place of a pattern in a rule.
#[derive(Clone, Copy)]
pub(super) struct PatternIndex {
    pub(super) part: usize,
    pub(super) pattern: usize,
}

impl Opening {
    /// The opening of no cards, which leads to each pattern of `rule`.
    pub(super) fn of(rule: &Rule) -> Self {
        let mut root = Self::default();
        for (part, whole_part) in rule.parts().iter().enumerate() {
            for (pattern, whole_pattern) in whole_part.patterns().iter().enumerate() {
                let cards = whole_pattern.zero_based();
                let mut opening = &mut root;
                for place in 0..cards.len() {
                    opening = opening.extended(lower_before(cards, place));
                }
                opening.patterns.push(PatternIndex { part, pattern });
            }
        }
        root
    }

    fn extended(&mut self, lower: usize) -> &mut Self {
        let known = self.longer.iter().position(|next| next.lower == lower);
        let at = known.unwrap_or(self.longer.len());
        if known.is_none() {
            let opening = Self::default();
            self.longer.push(Continuation { lower, opening });
        }
        &mut self.longer[at].opening
    }

    pub(super) fn continuations(&self) -> &[Continuation] {
        &self.longer
    }
}

impl Continuation {
    /// The cards below `end` that can come next, after the cards `laid`, which are given in rising order.
    pub(super) fn cards(&self, laid: &[usize], end: usize) -> Range<usize> {
        let start = match self.lower {
            0 => 0,
            lower => laid[lower - 1] + 1,
        };
        match laid.get(self.lower) {
            Some(&higher) => start..higher.min(end),
            None => start..end,
        }
    }
}

/// The rising cards `laid` in the order of `pattern`, each as its rank among the cards not laid before it.
///
/// For example, the cards 1, 4, 6 in the pattern 132 are laid as 1, 6, 4, which gives 1, 5, 3.
#[inline]
pub(super) fn ranks_among_unlaid(pattern: &Pattern, laid: &[usize]) -> Cards {
    let letters = pattern.zero_based();
    let mut ranks = Cards::new();
    for (place, &letter) in letters.iter().enumerate() {
        ranks.push(laid[letter as usize] - lower_before(letters, place));
    }
    ranks
}

/// How many of the cards before `place` are lower than the card there.
#[inline]
fn lower_before(cards: &[u32], place: usize) -> usize {
    let is_lower = |card: &&u32| **card < cards[place];
    cards[..place].iter().filter(is_lower).count()
}
