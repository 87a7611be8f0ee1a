//! The hands within some distance of one hand, in a hash table.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::walk::Walk;
use crate::Hand;
use crate::hand::key::Key;
use crate::job::{RunningJob, Stop};

/// Hands with their distances, in the order in which they were found.
pub(crate) type Distances = IndexMap<Key, usize, FxBuildHasher>;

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

    /// The cards of the centre, counted from 0.
    pub(super) fn centre(&self) -> Vec<u16> {
        let mut cards = vec![0; self.cards];
        self.distances.keys()[0].unpack(&mut cards);
        cards
    }

    pub(super) fn radius(&self) -> usize {
        self.radius
    }

    /// The number of hands.
    pub(crate) fn len(&self) -> usize {
        self.distances.len()
    }

    /// The distance of a hand from the centre, if it lies in the ball.
    pub(super) fn distance(&self, key: &Key) -> Option<usize> {
        self.distances.get(key).copied()
    }

    pub(super) fn into_distances(self) -> Distances {
        self.distances
    }

    /// The hands whose distance is exactly the radius.
    pub(super) fn rim(&self) -> impl ExactSizeIterator<Item = &Key> {
        self.distances[self.rim_start..].keys()
    }

    /// Whether the ball holds the whole class of its centre.
    pub(super) fn is_whole_class(&self) -> bool {
        self.rim_start == self.len()
    }

    /// Adds one to the radius, while the search holds `hands_elsewhere` other hands. A stop leaves the
    /// ball unfit for further use.
    pub(super) fn grow(
        &mut self,
        walk: Walk,
        hands_elsewhere: usize,
        job: &mut RunningJob,
    ) -> Result<(), Stop> {
        let rim = self.rim_start..self.len();
        self.rim_start = rim.end;
        self.radius += 1;
        let mut cards = vec![0u16; self.cards];
        let mut next = Key::new(&cards);
        for position in rim {
            walk.begin_hand(self.cards, job)?;
            let key = self.distances.keys()[position].clone();
            key.unpack(&mut cards);
            walk.for_each_move(&cards, |places, laid| {
                job.tick()?;
                next.set_to_rewritten(&key, self.cards, places, laid);
                if !self.distances.contains_key(&next) {
                    self.distances.insert(next.clone(), self.radius);
                    if self.distances.len() + hands_elsewhere > walk.most_hands {
                        return Err(Stop::Memory);
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Grows the ball until it holds the whole class.
    pub(crate) fn fill(&mut self, walk: Walk, job: &mut RunningJob) -> Result<(), Stop> {
        while !self.is_whole_class() {
            self.grow(walk, 0, job)?;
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

    /// The least hand.
    pub(crate) fn least(&self) -> Hand {
        let mut least = vec![u16::MAX; self.cards];
        let mut cards = vec![0; self.cards];
        for key in self.distances.keys() {
            key.unpack(&mut cards);
            if cards < least {
                least.copy_from_slice(&cards);
            }
        }
        Hand::from_zero_based(&least)
    }
}
