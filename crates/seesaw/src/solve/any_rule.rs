//! Shortest games under any rule, by breadth-first search from both ends or from a [`AllHands`].
//!
//! Both give the same game: the one that always takes the leftmost move to a hand one step nearer.

use super::Finding;
use super::all_hands::AllHands;
use super::meter::{Meter, Stop};
use crate::classes::ball::{Ball, Visit};
use crate::hand::key::Key;
use crate::rule::Part;
use crate::{Move, Result, Rule};

/// Whether a pattern can lie in so many sets of places that listing one hand's moves, which nothing can
/// interrupt, might take seconds. `n` is at most 64.
pub(super) fn has_too_many_moves(rule: &Rule, n: usize) -> bool {
    let is_too_loose =
        |part: &Part| num_integer::binomial(n as u64, part.runs() as u64) > 20_000_000;
    !rule.needs_adjacent_values() && rule.parts().iter().any(is_too_loose)
}

/// Reads the answer for `cards` from a table.
pub(super) fn look_up(rule: &Rule, table: &AllHands, cards: &[u8]) -> Finding {
    match table.distance(cards) {
        Some(length) => {
            Finding::shortest(descend(rule, cards, length, |cards| table.distance(cards)))
        }
        None => Finding::lost(table.lost_class(cards)),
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
        let (smaller, other) = if near.rim().len() <= far.rim().len() {
            (&near, &far)
        } else {
            (&far, &near)
        };
        let met: Vec<Key> = smaller
            .rim()
            .filter(|&key| other.distance(key).is_some())
            .cloned()
            .collect();
        if !met.is_empty() {
            return Ok(Finding::shortest(join(rule, cards, &near, far, met)));
        }
        if smaller.is_whole_class() {
            drop(far);
            return lost_in_class(near, rule, meter);
        }
        // No hand lies in both balls, so a game is longer than their radii together.
        let lower_bound = near.radius() + far.radius() + 1;
        let grown = if near.rim().len() <= far.rim().len() {
            near.grow(rule, metered(meter, cards.len(), far.len()))
        } else {
            far.grow(rule, metered(meter, cards.len(), near.len()))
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

/// Charges the growth of a ball of hands of `n` cards to `meter`, while the other ball holds
/// `hands_elsewhere` hands.
fn metered(
    meter: &mut Meter,
    n: usize,
    hands_elsewhere: usize,
) -> impl FnMut(Visit, usize) -> Result<(), Stop> {
    let bytes_per_hand = Key::bytes_in_table(n) + 2 * Key::bytes(n);
    move |visit, hands| {
        meter.tick()?;
        match visit {
            Visit::Hand => Ok(()),
            Visit::Neighbour => meter.hold((hands + hands_elsewhere) as u64 * bytes_per_hand),
        }
    }
}

/// Grows the ball around a lost hand into its whole class, if the budgets allow.
fn lost_in_class(mut ball: Ball, rule: &Rule, meter: &mut Meter) -> Result<Finding> {
    match ball.fill(rule, metered(meter, ball.cards(), 0)) {
        Ok(()) => Ok(Finding::lost(Some(ball.class()))),
        Err(stop) => Ok(Finding {
            ran_out: Some(stop.budget()?),
            ..Finding::lost(None)
        }),
    }
}

/// The game through two balls that touch at the hands `met`.
///
/// It first adds to the target's ball every hand of the other that lies on a shortest game.
fn join(rule: &Rule, start: &[u8], near: &Ball, far: Ball, mut met: Vec<Key>) -> Vec<Move> {
    let length = near.radius() + far.radius();
    let mut to_target = far.into_distances();
    let mut cards = start.to_vec();
    for depth in (0..near.radius()).rev() {
        for key in std::mem::take(&mut met) {
            key.unpack(&mut cards);
            rule.for_each_rewritten(&cards, |before| {
                let key = Key::new(before);
                if near.distance(&key) == Some(depth)
                    && to_target.insert(key.clone(), length - depth).is_none()
                {
                    met.push(key);
                }
            });
        }
    }
    descend(rule, start, length, |cards| {
        to_target.get(&Key::new(cards)).copied()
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
