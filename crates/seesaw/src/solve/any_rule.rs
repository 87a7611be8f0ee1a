//! Shortest games under any rule, by breadth-first search from both ends or from a table.
//!
//! Both give the same game: the one that always takes the leftmost move to a hand one step nearer.

use super::all_hands::AllHands;
use super::finding::Finding;
use super::meter::{Meter, Stop};
use super::solution::Proof;
use crate::classes::ball::{Ball, Distances, Visit};
use crate::hand::key::Key;
use crate::rule::Part;
use crate::{Move, Result, Rule};

/// The most sets of places that a pattern may have to be tried in.
const MAX_SETS_OF_PLACES: u64 = 20_000_000;

/// Whether matching a pattern in one hand might take seconds. Only a match can be interrupted.
///
/// `n` is at most 64.
pub(super) fn has_too_many_moves(rule: &Rule, n: usize) -> bool {
    // When the ranks must be consecutive, the first card of a pattern decides all the others.
    if rule.needs_adjacent_values() {
        return false;
    }
    let sets_of_places = |part: &Part| num_integer::binomial(n as u64, part.runs() as u64);
    let mut parts = rule.parts().iter();
    parts.any(|part| sets_of_places(part) > MAX_SETS_OF_PLACES)
}

/// Reads the answer for `cards` from a table.
pub(super) fn look_up(rule: &Rule, table: &AllHands, cards: &[u8]) -> Finding {
    let Some(length) = table.distance(cards) else {
        return Finding::lost(table.lost_class(cards));
    };
    let distance = |cards: &[u8]| table.distance(cards);
    let game = leftmost_game(rule, cards, length, &distance, &mut Meter::unlimited());
    Finding::shortest(game.expect("nothing limits the meter"))
}

/// The leftmost shortest game from `cards` to `target`, or what is known without one.
pub(super) fn search(
    rule: &Rule,
    cards: &[u8],
    target: &[u8],
    meter: &mut Meter,
) -> Result<Finding> {
    match meet(rule, cards, target, meter)? {
        Meeting::Met { length, to_target } => {
            let distance = |cards: &[u8]| to_target.get(&Key::new(cards)).copied();
            match leftmost_game(rule, cards, length, &distance, meter) {
                Ok(game) => Ok(Finding::shortest(game)),
                Err(stop) => cut_short(length, stop),
            }
        }
        Meeting::Missed(finding) => Ok(finding),
    }
}

/// What is known when a search stops, after it has ruled out the games of under `lower_bound` moves.
fn cut_short(lower_bound: usize, stop: Stop) -> Result<Finding> {
    let mut finding = Finding::at_least(lower_bound, Proof::Search);
    finding.ran_out = Some(stop.budget()?);
    Ok(finding)
}

/// How a search from both ends came out.
pub(super) enum Meeting {
    Met {
        /// The moves in a shortest game.
        length: usize,
        /// The distance to the target of every hand on a shortest game, and of some others.
        to_target: Distances,
    },
    /// The hand is lost, or a budget ran out.
    Missed(Finding),
}

/// Searches from `cards` and from `target` until the two sides meet, or one has no more hands.
pub(super) fn meet(rule: &Rule, cards: &[u8], target: &[u8], meter: &mut Meter) -> Result<Meeting> {
    let mut near = Ball::around(cards);
    let mut far = Ball::around(target);
    loop {
        let near_is_smaller = near.rim().len() <= far.rim().len();
        let (smaller, other) = if near_is_smaller {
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
            let length = near.radius() + far.radius();
            return match join(rule, &near, far, met, meter) {
                Ok(to_target) => Ok(Meeting::Met { length, to_target }),
                Err(stop) => cut_short(length, stop).map(Meeting::Missed),
            };
        }
        if smaller.is_whole_class() {
            drop(far);
            return lost_in_class(near, rule, meter).map(Meeting::Missed);
        }
        // No hand lies in both balls, so a game is longer than their radii together.
        let lower_bound = near.radius() + far.radius() + 1;
        let grown = if near_is_smaller {
            near.grow(rule, metered(meter, cards.len(), far.len()))
        } else {
            far.grow(rule, metered(meter, cards.len(), near.len()))
        };
        if let Err(stop) = grown {
            return cut_short(lower_bound, stop).map(Meeting::Missed);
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
            Visit::Neighbour => {
                meter.require_memory((hands + hands_elsewhere) as u64 * bytes_per_hand)
            }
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

/// How far each hand on a shortest game is from the target. The balls touch at the hands `met`.
fn join(
    rule: &Rule,
    near: &Ball,
    far: Ball,
    met: Vec<Key>,
    meter: &mut Meter,
) -> Result<Distances, Stop> {
    let length = near.radius() + far.radius();
    let mut to_target = far.into_distances();

    // Working back from where the balls touch finds each hand of `near` that lies on a shortest
    // game, and so its distance to the target.
    let mut cards = vec![0u16; near.cards()];
    let mut level = met;
    for depth in (0..near.radius()).rev() {
        let mut level_before = Vec::new();
        for key in level {
            key.unpack(&mut cards);
            let mut before = key.clone();
            rule.try_for_each_rewrite(&cards, |places, laid| {
                before.set_to_rewritten(&key, near.cards(), places, laid);
                if near.distance(&before) == Some(depth) {
                    let is_new = to_target.insert(before.clone(), length - depth).is_none();
                    if is_new {
                        level_before.push(before.clone());
                    }
                }
                meter.tick_other()
            })?;
        }
        level = level_before;
    }
    Ok(to_target)
}

/// The game of `length` moves from `start` that always takes the leftmost move to a nearer hand.
///
/// `distance` must know how far from the target each hand on a shortest game is.
fn leftmost_game(
    rule: &Rule,
    start: &[u8],
    length: usize,
    distance: &dyn Fn(&[u8]) -> Option<usize>,
    meter: &mut Meter,
) -> Result<Vec<Move>, Stop> {
    let mut game = Vec::with_capacity(length);
    let mut cards = start.to_vec();
    // Each move is tried on this copy, and taken back.
    let mut trial = start.to_vec();
    for moves_left in (0..length).rev() {
        let mut leftmost: Option<Move> = None;
        rule.try_for_each_rewrite(&cards, |places, laid| {
            meter.tick_other()?;
            let played = Move::from_zero_based(places, laid);
            if let Some(leftmost) = &leftmost
                && played.positions().ge(leftmost.positions())
            {
                return Ok(());
            }
            for (&place, &card) in places.iter().zip(laid) {
                trial[place] = card;
            }
            if distance(&trial) == Some(moves_left) {
                leftmost = Some(played);
            }
            for &place in places {
                trial[place] = cards[place];
            }
            Ok(())
        })?;
        let played = leftmost.expect("a hand that is not the target has a nearer neighbour");
        for (place, card) in played.zero_based() {
            cards[place] = card as u8;
            trial[place] = card as u8;
        }
        game.push(played);
    }
    Ok(game)
}
