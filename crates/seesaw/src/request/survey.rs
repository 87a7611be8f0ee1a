//! The figures of the page's explore view.

use serde_json::{Value, json};

use crate::game::deal::{Dealer, require_playable, shuffled};
use crate::{Job, Result, Rule, census};

/// The most cards whose hands are all counted. Larger games are sampled.
const MAX_COUNTED_CARDS: usize = 10;
const SAMPLE: u64 = 5000;

pub(super) fn map(_: &Rule, _: &Job) -> Result<Value> {
    Ok(Value::Null)
}
pub(super) fn classes(_: &Rule, _: &Job) -> Result<Value> {
    Ok(Value::Null)
}

/// How many hands have each par.
pub(super) fn pars(cards: usize, rule: &Rule, job: &Job) -> Result<Value> {
    require_playable(cards, rule)?;
    if cards <= MAX_COUNTED_CARDS {
        let census = census::Request::new(cards, rule).run(job)?;
        return Ok(json!({ "counts": census.counts, "lost": census.unreachable, "sampled": false }));
    }
    let (dealer, mut counts) = (Dealer::new(cards, rule, job)?, Vec::new());
    for index in 0..SAMPLE {
        job.check()?;
        let par = dealer.grade(shuffled(cards, 0, index), job)?.par.unwrap_or(0);
        counts.resize(counts.len().max(par + 1), 0);
        counts[par] += 1;
    }
    Ok(json!({ "counts": counts, "lost": 0, "sampled": true }))
}
