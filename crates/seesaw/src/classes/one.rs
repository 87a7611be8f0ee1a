//! The class of one hand.
//!
//! A search is quick when the class is small, and a [`Partition`] when the classes are few. Neither is known
//! beforehand, so the two take turns, each time in more memory, until one fits.

use itertools::Itertools;

use super::ball::Ball;
use super::class::Class;
use super::estimate::searched_hand_bytes;
use super::limit::require_cards;
use super::members::Members;
use super::partition::Partition;
use super::running::{RunningJob, unless_too_large};
use super::search;
use super::turns::turns;
use crate::{Error, Hand, Job, Result, Rule};

/// The class of one hand, in whichever form was found first.
enum Found {
    Searched(Ball),
    Labelled { partition: Partition, label: usize },
}

fn find(hand: &Hand, rule: &Rule, job: RunningJob) -> Result<Found> {
    require_cards(hand.len())?;
    let mut partition_refusal = None;
    for turn in turns(job) {
        match Partition::build(hand.len(), rule, turn) {
            Ok(partition) => {
                let label = partition.label(hand)?;
                return Ok(Found::Labelled { partition, label });
            }
            Err(error @ Error::Memory { .. }) => partition_refusal = Some(error),
            Err(error) => return Err(error),
        }
        if let Some(ball) = unless_too_large(search::whole_class(hand, rule, turn))? {
            return Ok(Found::Searched(ball));
        }
    }
    Err(partition_refusal.expect("there is at least one turn"))
}

/// The least member and the size of a hand's class. [`summary_of`](super::summary_of) also names a class
/// that is too large to count.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// let class = classes::class_of(&"3124".parse()?, &"knuth".parse()?, &Job::new())?;
/// assert_eq!(class.least.to_string(), "1324");
/// assert_eq!(class.size, 3u32.into());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn class_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Class> {
    class_within(hand, rule, RunningJob::start(job))
}

pub(super) fn class_within(hand: &Hand, rule: &Rule, job: RunningJob) -> Result<Class> {
    match find(hand, rule, job)? {
        Found::Labelled { partition, label } => Ok(partition.labelling().class(label)),
        Found::Searched(ball) => Ok(ball.class()),
    }
}

/// The hands that `hand` can reach, itself included.
pub fn members_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Members> {
    members_of_within(hand, rule, RunningJob::start(job))
}

pub(super) fn members_of_within(hand: &Hand, rule: &Rule, job: RunningJob) -> Result<Members> {
    match find(hand, rule, job)? {
        Found::Labelled { partition, label } => Members::of(partition.labelling(), label, job),
        Found::Searched(ball) => {
            let count = ball.len() as u64;
            Members::sorted(ball.into_hands(), hand.len(), count, 0, job)
        }
    }
}

/// The hands that `hand` can reach, in order and by search alone, unless there are more than `most`.
pub(crate) fn members_within(
    hand: &Hand,
    rule: &Rule,
    most: usize,
    job: &Job,
) -> Result<Option<Vec<Hand>>> {
    let bytes = most as u64 * searched_hand_bytes(hand.len());
    let job = RunningJob::start(job).with_unlimited_memory().within(bytes);
    match search::whole_class(hand, rule, job) {
        Ok(ball) => {
            let mut hands = ball.into_hands().collect_vec();
            hands.sort_unstable();
            Ok(Some(hands))
        }
        Err(Error::Memory { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}
