//! Running many rules, so that one which runs out of memory or time does not cost the others' results.
//!
//! Each thread takes one rule at a time, in its share of the memory. A rule that needs more is run again at
//! the end, alone. Each result goes to the checkpoint as soon as it is known.

use std::sync::atomic::{AtomicU64, Ordering};

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::stop::Stop;
use crate::job::Checkpoint;
use crate::{Job, Result, Rule};

/// What a survey finds for one rule.
pub(super) trait RuleResult: Serialize + DeserializeOwned + Send {
    fn stopped(&self) -> Option<&Stop>;

    /// Whether the rule ran out of something of which `job` has more.
    fn would_go_further_with(&self, job: &Job) -> bool {
        self.stopped().is_some_and(|stop| stop.is_lifted_by(job))
    }
}

/// The result of `work` on each rule. `what` names the work in the checkpoint.
pub(super) fn run<R: RuleResult>(
    rules: &[Rule],
    what: &str,
    job: &Job,
    work: impl Fn(&Rule, &Job) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let records = Records::open(rules, what, job)?;
    let compute_and_save = |number: usize, job: &Job| -> Result<R> {
        let result = work(&rules[number], job)?;
        records.save(number, &result)?;
        Ok(result)
    };

    let share = if rules.len() > 1 {
        job.share()
    } else {
        job.inner()
    };
    let total = rules.len() as u64;
    let finished = AtomicU64::new(0);
    job.step("rules", 0, total);
    let mut results = job.map(0..rules.len(), |number| {
        let result = match records.load::<R>(number)? {
            Some(stored) if !stored.would_go_further_with(&share) => stored,
            _ => compute_and_save(number, &share)?,
        };
        let finished_before = finished.fetch_add(1, Ordering::Relaxed);
        job.step("rules", finished_before + 1, total);
        Ok(result)
    })?;

    for (number, result) in results.iter_mut().enumerate() {
        if result.would_go_further_with(job) {
            job.step("rules that need more memory", number as u64, total);
            *result = compute_and_save(number, &job.inner())?;
        }
    }
    Ok(results)
}

/// The text by which a checkpoint recognises its survey. It is stored, so it must never change.
fn description(rules: &[Rule], what: &str) -> String {
    let count = rules.len();
    let checksum = crc32fast::hash(rules.iter().join("\n").as_bytes());
    format!("the survey of {count} rules (list {checksum:08x}) for {what}")
}

/// The results in a survey's checkpoint, if it has one.
pub(super) struct Records {
    checkpoint: Option<Checkpoint>,
}

impl Records {
    pub(super) fn open(rules: &[Rule], what: &str, job: &Job) -> Result<Self> {
        let checkpoint = job.open_checkpoint(&description(rules, what))?;
        Ok(Self { checkpoint })
    }

    fn name(number: usize) -> String {
        format!("rule-{}", number + 1)
    }

    pub(super) fn load<R: RuleResult>(&self, number: usize) -> Result<Option<R>> {
        match &self.checkpoint {
            Some(checkpoint) => checkpoint.load(&Self::name(number)),
            None => Ok(None),
        }
    }

    pub(super) fn save(&self, number: usize, result: &impl RuleResult) -> Result<()> {
        match &self.checkpoint {
            Some(checkpoint) => checkpoint.save(&Self::name(number), result),
            None => Ok(()),
        }
    }
}
