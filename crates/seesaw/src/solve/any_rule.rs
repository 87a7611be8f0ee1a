//! Shortest games under any rule, by breadth-first search from both ends or from a [`Table`].
//!
//! Both give the same game: the one that always takes the leftmost move to a hand one step nearer.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Finding;
use super::key::Key;
use super::meter::{Meter, Stop};
use super::table::Table;
use crate::classes::Class;
use crate::rule::Part;
use crate::{Hand, Move, Result, Rule};

/// Whether a pattern can lie in so many sets of places that listing one hand's moves, which nothing can
/// interrupt, might take seconds. `n` is at most 64.
pub(super) fn has_too_many_moves(rule: &Rule, n: usize) -> bool {
    let is_too_loose =
        |part: &Part| num_integer::binomial(n as u64, part.runs() as u64) > 20_000_000;
    !rule.needs_adjacent_values() && rule.parts().iter().any(is_too_loose)
}

/// Reads the answer for `cards` from a table.
pub(super) fn look_up(rule: &Rule, table: &Table, cards: &[u8]) -> Finding {
    match table.distance(cards) {
        Some(length) => {
            Finding::shortest(descend(rule, cards, length, |cards| table.distance(cards)))
        }
        None => Finding::lost(table.class(cards)),
    }
}

/// Searches from `cards` and from `target` until the two sides meet, or one has no more hands.
pub(super) fn search(
    rule: &Rule,
    cards: &[u8],
    target: &[u8],
    meter: &mut Meter,
) -> Result<Finding> {
    let (mut near, mut far) = (Ball::around(cards), Ball::around(target));
    loop {
        let (smaller, other) = if near.rim.len() <= far.rim.len() {
            (&near, &far)
        } else {
            (&far, &near)
        };
        let met: Vec<Key> = smaller
            .rim
            .iter()
            .filter(|&key| other.depths.contains_key(key))
            .cloned()
            .collect();
        if !met.is_empty() {
            return Ok(Finding::shortest(join(rule, cards, &near, far, met)));
        }
        if smaller.rim.is_empty() {
            drop(far);
            return near.into_class(rule, meter);
        }
        // No hand lies in both balls, so a game is longer than their radii together.
        let lower_bound = near.radius + far.radius + 1;
        let grown = match near.rim.len() <= far.rim.len() {
            true => near.grow(rule, meter, far.bytes()),
            false => far.grow(rule, meter, near.bytes()),
        };
        if let Err(stop) = grown {
            let ran_out = Some(stop.budget()?);
            return Ok(Finding {
                lower_bound: Some(lower_bound),
                ran_out,
                ..Finding::lost(None)
            });
        }
    }
}

/// The hands within some distance of one hand.
struct Ball {
    cards: usize,
    radius: usize,
    depths: FxHashMap<Key, usize>,
    /// The hands at exactly that distance.
    rim: Vec<Key>,
}

impl Ball {
    fn around(cards: &[u8]) -> Self {
        let key = Key::new(cards);
        Self {
            cards: cards.len(),
            radius: 0,
            depths: [(key.clone(), 0)].into_iter().collect(),
            rim: vec![key],
        }
    }

    fn bytes_a_hand(&self) -> u64 {
        Key::bytes_in_table(self.cards) + 2 * Key::bytes(self.cards)
    }

    fn bytes(&self) -> u64 {
        self.depths.len() as u64 * self.bytes_a_hand()
    }

    /// Adds one to the radius, while `elsewhere` bytes are held by the other side.
    fn grow(&mut self, rule: &Rule, meter: &mut Meter, elsewhere: u64) -> Result<(), Stop> {
        let (mut cards, bytes_a_hand) = (vec![0; self.cards], self.bytes_a_hand());
        self.radius += 1;
        for key in std::mem::take(&mut self.rim) {
            key.unpack(&mut cards);
            let mut status = meter.tick();
            rule.for_each_rewritten(&cards, |next| {
                status = status
                    .and_then(|()| meter.tick())
                    .and_then(|()| meter.hold(elsewhere + self.depths.len() as u64 * bytes_a_hand));
                if status.is_ok()
                    && let Entry::Vacant(entry) = self.depths.entry(Key::new(next))
                {
                    self.rim.push(entry.key().clone());
                    entry.insert(self.radius);
                }
            });
            status?;
        }
        Ok(())
    }

    /// Grows the ball around a lost hand into its whole class, if the budgets allow.
    fn into_class(mut self, rule: &Rule, meter: &mut Meter) -> Result<Finding> {
        while !self.rim.is_empty() {
            if let Err(stop) = self.grow(rule, meter, 0) {
                return Ok(Finding {
                    ran_out: Some(stop.budget()?),
                    ..Finding::lost(None)
                });
            }
        }
        let (mut least, mut cards) = (vec![u8::MAX; self.cards], vec![0; self.cards]);
        for key in self.depths.keys() {
            key.unpack(&mut cards);
            if cards < least {
                least.copy_from_slice(&cards);
            }
        }
        let class = Class {
            least: Hand::from_zero_based(&least),
            size: self.depths.len().into(),
        };
        Ok(Finding::lost(Some(class)))
    }
}

/// The game through two balls that touch at the hands `met`.
///
/// It first adds to the target's ball every hand of the other that lies on a shortest game.
fn join(rule: &Rule, start: &[u8], near: &Ball, mut far: Ball, mut met: Vec<Key>) -> Vec<Move> {
    let length = near.radius + far.radius;
    let mut cards = start.to_vec();
    for depth in (0..near.radius).rev() {
        for key in std::mem::take(&mut met) {
            key.unpack(&mut cards);
            rule.for_each_rewritten(&cards, |before| {
                let key = Key::new(before);
                if near.depths.get(&key) == Some(&depth)
                    && far.depths.insert(key.clone(), length - depth).is_none()
                {
                    met.push(key);
                }
            });
        }
    }
    descend(rule, start, length, |cards| {
        far.depths.get(&Key::new(cards)).copied()
    })
}

/// Walks down `distance` from `start`, which is `length` moves from the target.
fn descend(
    rule: &Rule,
    start: &[u8],
    length: usize,
    distance: impl Fn(&[u8]) -> Option<usize>,
) -> Vec<Move> {
    let (mut cards, mut next) = (start.to_vec(), start.to_vec());
    let mut step = |left: usize| {
        let mut leftmost: Option<Move> = None;
        rule.for_each_rewrite(&cards, |places, laid| {
            let played = Move::from_zero_based(places, laid);
            if leftmost
                .as_ref()
                .is_none_or(|best| played.positions().lt(best.positions()))
            {
                places
                    .iter()
                    .zip(laid)
                    .for_each(|(&place, &card)| next[place] = card);
                if distance(&next) == Some(left) {
                    leftmost = Some(played);
                }
                places.iter().for_each(|&place| next[place] = cards[place]);
            }
        });
        let played = leftmost.expect("a hand that is not the target has a nearer neighbour");
        played
            .zero_based()
            .for_each(|(place, card)| (cards[place], next[place]) = (card as u8, card as u8));
        played
    };
    (0..length).rev().map(&mut step).collect()
}
