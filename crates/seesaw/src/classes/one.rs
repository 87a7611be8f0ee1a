//! The class of one hand.
//!
//! A search is quick when the class is small, and a [`Partition`] when the classes are few. Neither is known
//! beforehand, so the two take turns, each time in more memory, until one fits.

use itertools::Itertools;

use super::ball::Ball;
use super::effort::Effort;
use super::{Class, Members, Partition, members, require_cards, search};
use crate::hand::key::Key;
use crate::{Error, Hand, Job, Result, Rule};

enum Found {
    Hands(Ball),
    Labelled(Partition, usize),
}

fn find(hand: &Hand, rule: &Rule, effort: Effort) -> Result<Found> {
    require_cards(hand.len())?;
    let mut bytes = 1 << 18;
    loop {
        let too_large = match Partition::with_effort(hand.len(), rule, effort.within(bytes)) {
            Ok(partition) => {
                return partition
                    .label(hand)
                    .map(|label| Found::Labelled(partition, label));
            }
            Err(error @ Error::Memory { .. }) => error,
            Err(error) => return Err(error),
        };
        match search::reach(hand, rule, effort.within(bytes)) {
            Err(Error::Memory { .. } | Error::Limit(_)) if bytes < effort.memory => {
                bytes = bytes.saturating_mul(8)
            }
            Err(Error::Memory { .. } | Error::Limit(_)) => return Err(too_large),
            hands => return hands.map(Found::Hands),
        }
    }
}

/// The least member and the size of a hand's class.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// let class = classes::class_of(&"3124".parse()?, &"knuth".parse()?, &Job::new())?;
/// assert_eq!((class.least.to_string(), class.size), ("1324".to_owned(), 3u32.into()));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn class_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Class> {
    Ok(match find(hand, rule, Effort::new(job))? {
        Found::Labelled(partition, label) => partition.at(label),
        Found::Hands(hands) => hands.class(),
    })
}

/// The hands that `hand` can reach, itself included.
pub fn members_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Members> {
    let effort = Effort::new(job);
    match find(hand, rule, effort)? {
        Found::Labelled(partition, label) => members::of(&partition.0, label, effort),
        Found::Hands(hands) => {
            let count = hands.len() as u64;
            Members::sorted(hands.into_hands(), hand.len(), count, 0, effort)
        }
    }
}

/// The same in a list, by search alone, unless there are more than `most`.
pub(crate) fn members_within(
    hand: &Hand,
    rule: &Rule,
    most: usize,
    job: &Job,
) -> Result<Option<Vec<Hand>>> {
    let effort = Effort::new(job)
        .unbounded()
        .within(most as u64 * search::bytes_per_hand(hand.len()));
    match search::reach(hand, rule, effort) {
        Err(Error::Memory { .. }) => Ok(None),
        hands => Ok(Some(hands?.into_hands().sorted().collect())),
    }
}

/// Whether some moves turn one hand into the other. Hands of different sizes never do.
pub fn equivalent(a: &Hand, b: &Hand, rule: &Rule, job: &Job) -> Result<bool> {
    if a == b || a.len() != b.len() {
        return Ok(a == b);
    }
    match find(a, rule, Effort::new(job))? {
        Found::Labelled(partition, label) => Ok(partition.label(b)? == label),
        Found::Hands(hands) => Ok(hands.distance(&Key::new(b.zero_based())).is_some()),
    }
}
