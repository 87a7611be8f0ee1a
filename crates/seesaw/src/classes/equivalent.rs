//! Whether two hands are in one class.
//!
//! A partition is quick when the classes are few, and a search from both hands when they are near each
//! other or one has a small class. If neither is quick, a theorem settles the matter by rewriting.
//! Without one, the first two go on taking turns in more and more memory.

use super::limit::require_cards;
use super::partition::Partition;
use super::rewriting::OrderSearch;
use super::running::{RunningJob, is_too_large};
use super::search;
use super::turns::turns;
use crate::{Error, Hand, Job, Result, Rule};

/// The partition and the search have this much memory before a theorem is sought.
const QUICK_BYTES: u64 = 2_000_000;

/// Whether some moves turn one hand into the other. Hands of different sizes never do.
///
/// ```
/// use seesaw_swap::{Hand, Job, classes};
///
/// let rule = "12=21 adjacent".parse()?;
/// assert!(classes::equivalent(&Hand::reversed(1001), &Hand::sorted(1001), &rule, &Job::new())?);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn equivalent(a: &Hand, b: &Hand, rule: &Rule, job: &Job) -> Result<bool> {
    if a == b {
        return Ok(true);
    }
    if a.len() != b.len() {
        return Ok(false);
    }
    let job = RunningJob::start(job);
    match by_partition_or_search(a, b, rule, job.within(QUICK_BYTES)) {
        Err(error) if is_too_large(&error) => {}
        outcome => return outcome,
    }
    match OrderSearch::for_rewriting(rule, job)? {
        Some(theorem) => {
            Ok(theorem.normal_form_within(a, job)? == theorem.normal_form_within(b, job)?)
        }
        None => by_partition_or_search(a, b, rule, job),
    }
}

fn by_partition_or_search(a: &Hand, b: &Hand, rule: &Rule, job: RunningJob) -> Result<bool> {
    require_cards(a.len())?;
    // The search is the one that more memory is likely to help.
    let mut search_refusal = None;
    for turn in turns(job) {
        match search::can_reach(a, b, rule, turn) {
            Err(error) if is_too_large(&error) => search_refusal = Some(error),
            outcome => return outcome,
        }
        match Partition::build(a.len(), rule, turn) {
            Ok(partition) => return Ok(partition.label(a)? == partition.label(b)?),
            Err(Error::Memory { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    Err(search_refusal.expect("there is at least one turn"))
}
