//! Breadth-first search through a class, with the hands found in a hash table.
//!
//! Its cost follows the number of hands that it finds, whatever the rule and the number of cards.
//! It serves both to enumerate a class and to find shortest games under any rule.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::class::Class;
use crate::hand::key::Key;
use crate::{Hand, Rule};

/// Hands with their distances, in the order in which they were found.
pub(crate) type Distances = IndexMap<Key, usize, FxBuildHasher>;

/// What a growing [`Ball`] is about to do.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Visit {
    /// List the moves of a hand on the rim.
    Hand,
    /// Add the hand that one of those moves gives, if it is new.
    Neighbour,
}

/// The hands within some distance of one hand, its centre.
pub(crate) struct Ball {
    cards: usize,
    radius: usize,
    distances: Distances,
    /// The position in `distances` of the first hand at the full radius.
    rim_start: usize,
}

impl Ball {
    /// The ball that holds just one hand, of at most 65,536 cards counted from 0.
    pub(crate) fn around<C: Copy + Into<u32>>(cards: &[C]) -> Self {
        Self {
            cards: cards.len(),
            radius: 0,
            distances: Distances::from_iter([(Key::new(cards), 0)]),
            rim_start: 0,
        }
    }

    /// The number of cards in each hand.
    pub(crate) fn cards(&self) -> usize {
        self.cards
    }

    pub(crate) fn radius(&self) -> usize {
        self.radius
    }

    /// The number of hands.
    pub(crate) fn len(&self) -> usize {
        self.distances.len()
    }

    /// The distance of a hand from the centre, if it lies in the ball.
    pub(crate) fn distance(&self, key: &Key) -> Option<usize> {
        self.distances.get(key).copied()
    }

    pub(crate) fn into_distances(self) -> Distances {
        self.distances
    }

    /// The hands whose distance is exactly the radius.
    pub(crate) fn rim(&self) -> impl ExactSizeIterator<Item = &Key> {
        self.distances[self.rim_start..].keys()
    }

    /// Whether the ball holds the whole class of its centre.
    pub(crate) fn is_whole_class(&self) -> bool {
        self.rim_start == self.len()
    }

    /// Adds one to the radius.
    ///
    /// Before each visit it calls `allow` with the number of hands found so far. An error from that
    /// ends the search, and leaves the ball unfit for further use.
    pub(crate) fn grow<E>(
        &mut self,
        rule: &Rule,
        mut allow: impl FnMut(Visit, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let rim = self.rim_start..self.len();
        self.rim_start = rim.end;
        self.radius += 1;
        let mut cards = vec![0u16; self.cards];
        let mut next = Key::new(&cards);
        for position in rim {
            allow(Visit::Hand, self.len())?;
            let key = self.distances.keys()[position].clone();
            key.unpack(&mut cards);
            rule.try_for_each_rewrite(&cards, |places, laid| {
                allow(Visit::Neighbour, self.distances.len())?;
                next.set_to_rewritten(&key, self.cards, places, laid);
                if !self.distances.contains_key(&next) {
                    self.distances.insert(next.clone(), self.radius);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Grows the ball until it holds the whole class. `allow` is as for [`Self::grow`].
    pub(crate) fn fill<E>(
        &mut self,
        rule: &Rule,
        mut allow: impl FnMut(Visit, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        while !self.is_whole_class() {
            self.grow(rule, &mut allow)?;
        }
        Ok(())
    }

    /// The hands, the nearest first.
    pub(crate) fn into_hands(self) -> impl Iterator<Item = Hand> {
        let mut cards = vec![0u16; self.cards];
        self.distances.into_keys().map(move |key| {
            key.unpack(&mut cards);
            Hand::from_zero_based(&cards)
        })
    }

    /// The least member and the size of a ball that has been [filled](Self::fill).
    pub(crate) fn class(&self) -> Class {
        let mut least = vec![u16::MAX; self.cards];
        let mut cards = vec![0; self.cards];
        for key in self.distances.keys() {
            key.unpack(&mut cards);
            if cards < least {
                least.copy_from_slice(&cards);
            }
        }
        Class {
            least: Hand::from_zero_based(&least),
            size: self.len().into(),
        }
    }
}
