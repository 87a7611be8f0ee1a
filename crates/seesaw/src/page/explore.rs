//! The figures of the page's explore view.

use serde_json::{Value, json};

use super::value;
use crate::explore::graph::Graph;
use crate::game::deal::{Dealer, MAX_VARIATION_CARDS, require_playable, shuffled};
use crate::hand::lex::factorial;
use crate::{Job, Result, Rule, census, classes};

const MAPPED_CARDS: usize = 5;
/// The most cards whose hands are all counted. Larger games are sampled.
const MAX_COUNTED_CARDS: usize = 9;
const SAMPLE: u64 = 5000;

/// The five-card game, laid out as islands.
pub(super) fn map(rule: &Rule, job: &Job) -> Result<Value> {
    let graph = Graph::of_game(MAPPED_CARDS, rule, job)?;
    Ok(json!({ "layout": graph.layout(job)?, "nodes": graph.nodes, "edges": graph.edges }))
}

/// The number of classes, and the size of the sorted hand's, at each size that any rule is played with.
pub(super) fn classes(rule: &Rule, job: &Job) -> Result<Value> {
    let row = |count: classes::Count| {
        let mut row = value(&count)?;
        row["hands"] = factorial(count.n).into();
        Ok(row)
    };
    classes::Request::new(1..=MAX_VARIATION_CARDS, rule)
        .run(job)?
        .into_iter()
        .map(row)
        .collect()
}

/// How many hands have each par.
pub(super) fn pars(cards: usize, rule: &Rule, job: &Job) -> Result<Value> {
    require_playable(cards, rule)?;
    if cards <= MAX_COUNTED_CARDS {
        let census = census::Request::new(cards, rule).run(job)?;
        return Ok(
            json!({ "counts": census.counts, "lost": census.unreachable, "sampled": false }),
        );
    }
    let (dealer, mut counts) = (Dealer::new(cards, rule, job)?, Vec::new());
    for index in 0..SAMPLE {
        job.check()?;
        let par = dealer
            .grade(shuffled(cards, 0, index), job)?
            .par
            .unwrap_or(0);
        counts.resize(counts.len().max(par + 1), 0);
        counts[par] += 1;
    }
    Ok(json!({ "counts": counts, "lost": 0, "sampled": true }))
}
