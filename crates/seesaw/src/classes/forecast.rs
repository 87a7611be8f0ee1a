//! Showing beforehand that a method would run out of memory, which may take it minutes to find out.
//!
//! The forecasts rest on lower bounds. So they never rule out work that would have fitted, but they
//! may let work begin that will not.

use std::iter::successors;

use num_bigint::BigUint;

use super::avoiders::{AvoiderTable, Pattern};
use super::induction;
use super::node_graph::NodeGraph;
use super::rewriting::Theorem;
use super::running::{RunningJob, is_too_large};
use super::search;
use super::sweep::Sweep;
use crate::rule::{Setting, Symmetry};
use crate::{Hand, Result, Rule};

/// The memory for each count or search that a forecast makes.
const TRIAL_BYTES: u64 = 20_000_000;

/// The fewest cards in a stretch of a large hand that is searched by itself.
const SHORTEST_STRETCH: usize = 8;

/// Classes that have not outgrown the memory by this many cards are taken to grow slowly.
const MOST_TRIAL_CARDS: usize = 64;

/// Whether a sweep cannot count the classes of `n` cards. `n` must be at least 1.
pub(super) fn is_beyond_sweep(n: usize, rule: &Rule, job: RunningJob) -> Result<bool> {
    Ok(Sweep::new(rule, n)?.shape().tally_bytes() > job.memory())
}

/// Whether no induction or sweep can reach `n` cards.
///
/// On the way there, an induction builds a table for each smaller number of cards k. It has an entry of
/// at least four bytes for each first card and each class of k − 1 cards, and a sweep holds more still.
pub(super) fn is_beyond_tables(n: usize, theorem: &Theorem, job: RunningJob) -> Result<bool> {
    let rule = theorem.rule();
    if induction::first_method(rule).is_none() {
        return is_beyond_sweep(n, rule, job);
    }
    let trial = job.within(TRIAL_BYTES);
    let reductions: Vec<_> = theorem.reductions().cloned().collect();
    let patterns = Pattern::of_reductions(&reductions, rule.setting());
    let mut classes = AvoiderTable::new(&patterns, n, trial)?;
    for k in 1..n.min(MOST_TRIAL_CARDS) {
        let needs = match classes.count(k - 1, trial) {
            Ok(below) => below * k * size_of::<u32>(),
            Err(error) if is_too_large(&error) => break,
            Err(error) => return Err(error),
        };
        if needs > BigUint::from(job.memory()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a search cannot hold the class of `hand`.
///
/// The moves within one stretch of a hand do not disturb another stretch. So the class has at least as
/// many hands as the product of the stretches' own classes.
pub(super) fn is_beyond_search(hand: &Hand, rule: &Rule, job: RunningJob) -> Result<bool> {
    if search::require_few_moves(rule, hand.len()).is_err() {
        return Ok(true);
    }
    if rule.setting() == Setting::AdjacentValues
        && let Some(inverse) = Symmetry::Inverse.of_rule(rule)
    {
        return is_beyond_search(&hand.inverse(), &inverse, job);
    }
    // Short stretches are the quickest to search, and long ones give the best bound.
    let n = hand.len();
    let doubling = successors(Some(SHORTEST_STRETCH), |length| Some(2 * length));
    let short = doubling.take_while(|length| 3 * length < n);
    for length in short.chain([n.div_ceil(3), n.div_ceil(2)]) {
        let mut hands = 1usize;
        for stretch in hand.zero_based().chunks(length.max(1)) {
            let rearrangements = fewest_rearrangements(stretch, rule, job.within(TRIAL_BYTES))?;
            hands = hands.saturating_mul(rearrangements);
            if hands > search::capacity(n, job) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// A lower bound on the number of ways in which moves can rearrange some neighbouring cards.
fn fewest_rearrangements(cards: &[u32], rule: &Rule, job: RunningJob) -> Result<usize> {
    // Closing the gaps between ranks would allow moves that the whole hand does not.
    let are_close = |a: &u32| {
        cards
            .iter()
            .all(|b| (a.abs_diff(*b) as usize) < cards.len())
    };
    if rule.needs_adjacent_values() && !cards.iter().all(are_close) {
        return Ok(1);
    }
    match search::whole_class(&Hand::standardise(cards), rule, job) {
        Ok(class) => Ok(class.len()),
        Err(error) if is_too_large(&error) => Ok(search::capacity(cards.len(), job).max(1)),
        Err(error) => Err(error),
    }
}
