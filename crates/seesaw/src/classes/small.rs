//! Counts for the few cards that the page plays with.
//!
//! A request chooses among all the methods. This uses two, which keeps the others out of the static site's
//! download.

use super::count::Count;
use super::induction_counter::InductionCounter;
use super::method::Method;
use super::node_graph::NodeGraph;
use super::plan::Question;
use super::running::RunningJob;
use super::sweep::Sweep;
use crate::{Job, Result, Rule};

/// The counts for 1 to `most` cards.
pub(crate) fn small_counts(most: usize, rule: &Rule, job: &Job) -> Result<Vec<Count>> {
    let question = Question::new(rule);
    let job = RunningJob::start(job);
    let mut induction = InductionCounter::new(&question, most, None, job);
    let mut counts = Vec::new();
    for n in 1..=most {
        let count = if question.allows(Method::Induction) {
            induction.count(Method::Induction, n)?
        } else {
            let tally = Sweep::new(rule, n)?.tally(job)?;
            tally.count(n, rule, Method::Sweep)
        };
        counts.push(count);
    }
    Ok(counts)
}
