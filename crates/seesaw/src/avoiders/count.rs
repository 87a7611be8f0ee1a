//! The avoiders of any basis.

use num_bigint::BigUint;

use super::clusters::ClusterSeries;
use super::table::AvoiderTable;
use crate::rule::{Pattern, intervals};
use crate::{Error, Job, Result};

/// The most cards whose avoiders are counted.
pub const MAX_CARDS: usize = 1000;

/// The number of hands that avoid all of `patterns`, for each number of cards from 0 to `n`.
///
/// Either no pattern has glued ranks, or none has glued places, or all have everything glued.
///
/// ```
/// use seesaw_swap::Job;
/// use seesaw_swap::avoiders::count_avoiders;
///
/// let baxter = ["2-41-3".parse()?, "3-14-2".parse()?];
/// assert_eq!(count_avoiders(8, &baxter, &Job::new())?[8], 10754u32.into());
///
/// let hertzsprung = ["12 in consecutive values".parse()?, "21 in consecutive values".parse()?];
/// assert_eq!(count_avoiders(6, &hertzsprung, &Job::new())?[6], 90u32.into());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn count_avoiders(n: usize, patterns: &[Pattern], job: &Job) -> Result<Vec<BigUint>> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "avoiders are counted for at most {MAX_CARDS} cards, not {n}"
        )));
    }
    let job = &job.start();
    // A pattern of one card has no glue, and leaves nothing for the others to rule out.
    let patterns = match patterns.iter().find(|pattern| pattern.len() == 1) {
        Some(single) => std::slice::from_ref(single),
        None => patterns,
    };
    let is_interval = |pattern: &Pattern| {
        pattern.len() > 1 && pattern.has_adjacent_places() && pattern.has_adjacent_values()
    };
    let mut counts = Vec::new();
    if !patterns.is_empty() && patterns.iter().all(is_interval) {
        ClusterSeries::require_room(n, job)?;
        let basis = intervals::minimal(patterns.iter().filter(|pattern| pattern.len() <= n));
        let mut series = ClusterSeries::default();
        for cards in 0..=n {
            counts.push(series.count(cards, basis.iter(), job)?);
        }
    } else {
        let mut table = AvoiderTable::new(patterns, n, job)?;
        for cards in 0..=n {
            counts.push(table.count(cards, job)??);
        }
    }
    Ok(counts)
}
