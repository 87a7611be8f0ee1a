//! A census in which the hands at each distance are parted by a statistic.
//!
//! The censuses of `census` keep a few bits a hand and never see one whole. This fills a table of
//! distances and then reads every hand, so it is far slower and stops at 12 cards.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_with::{As, DisplayFromStr, Same};

use crate::census::{Census, starting_hand};
use crate::hand::Statistic;
use crate::hand::lex::{factorial, lex_index};
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule};

/// The most cards. The index of a hand must fit in 32 bits.
pub const MAX_CARDS: usize = 12;

/// The hands that are looked at between two reports of progress.
const HANDS_PER_STEP: u64 = 1024;

/// A census, and its counts for each value of a statistic.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RefinedCensus {
    /// The counts of all the hands.
    #[serde(flatten)]
    pub census: Census,
    /// The statistic.
    pub statistic: Statistic,
    /// For each value that a reachable hand has, the hands at each of the census's distances.
    #[serde(with = "As::<BTreeMap<Same, Vec<DisplayFromStr>>>")]
    pub by: BTreeMap<usize, Vec<u64>>,
}

/// Counts the hands by their distance from the sorted hand or from `from`, and by a statistic.
///
/// ```
/// use seesaw_swap::explore::refined_census::census_by;
/// use seesaw_swap::hand::Statistic;
/// use seesaw_swap::Job;
///
/// let refined = census_by(3, &"12=21 adjacent".parse()?, None, Statistic::First, &Job::new())?;
/// assert_eq!(refined.by[&3], [0, 0, 1, 1]);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn census_by(
    n: usize,
    rule: &Rule,
    from: Option<Hand>,
    statistic: Statistic,
    job: &Job,
) -> Result<RefinedCensus> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "a census by a statistic has at most {MAX_CARDS} cards, not {n}"
        )));
    }
    let from = starting_hand(n, from)?;
    let hands = factorial(n);
    job.require_memory(hands * DistanceTable::BYTES_PER_HAND, || {
        format!("a census of {n} cards by a statistic")
    })?;

    let running = job.start();
    let report_progress = |stage: &str, done: u64| {
        if done.is_multiple_of(HANDS_PER_STEP) {
            running.check()?;
            job.step(stage, done, hands);
        }
        Ok(())
    };
    let mut table = DistanceTable::for_cards(n);
    let mut searched = 0;
    let start = lex_index(from.zero_based()) as usize;
    let reached = table.search_by_rule(start, n, rule, || {
        searched += 1;
        report_progress("distances", searched)
    })?;

    let distance_of = |index: u32| table.distance(index as usize).unwrap_or(0);
    let longest = reached.last().map_or(0, |&farthest| distance_of(farthest));
    let mut counts = vec![0; longest + 1];
    let mut by = BTreeMap::new();
    for (done, &index) in (0..).zip(&reached) {
        report_progress("statistics", done)?;
        let value = statistic.of(&Hand::at_index(n, index.into()));
        let counts_of_value = by.entry(value).or_insert_with(|| vec![0; longest + 1]);
        counts_of_value[distance_of(index)] += 1;
        counts[distance_of(index)] += 1;
    }
    let census = Census {
        n,
        rule: rule.clone(),
        from,
        counts,
        unreachable: hands - reached.len() as u64,
        farthest: Vec::new(),
        samples: Vec::new(),
    };
    Ok(RefinedCensus {
        census,
        statistic,
        by,
    })
}
