//! Running many rules, so that none can lose the others.
//!
//! Each thread takes one rule at a time, in its share of the memory. A rule that needs more is run again at
//! the end, alone. Each result goes to the checkpoint as soon as it is known.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::rule::Symmetry;
use crate::text;
use crate::{Error, Job, Result, Rule};

/// Why a rule went no further. It prints as its reason.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stop {
    /// In words.
    pub reason: String,
    /// The bytes that it needed, if memory ran out.
    pub needs: Option<u64>,
    /// The seconds that it had, if time ran out.
    pub seconds: Option<f64>,
}

impl Stop {
    /// The stop that `error` is, or the error again if it should end the whole survey.
    pub(super) fn new(error: Error, job: &Job) -> Result<Self> {
        let (needs, seconds) = match error {
            Error::Memory { needs, .. } => (Some(needs), None),
            Error::TimedOut => (None, job.time_limit().map(|limit| limit.as_secs_f64())),
            Error::Limit(_) => (None, None),
            _ => return Err(error),
        };
        let reason = match error {
            // The budget in the error is one thread's share, which the user never set.
            Error::Memory { what, needs, .. } => {
                format!(
                    "{what} needs {} of memory, which is too much",
                    text::size(needs)
                )
            }
            _ => error.to_string(),
        };
        Ok(Self {
            reason,
            needs,
            seconds,
        })
    }

    /// Whether `job` has more of what ran out.
    fn is_lifted_by(&self, job: &Job) -> bool {
        self.needs.is_some_and(|needs| needs <= job.memory())
            || self.seconds.is_some_and(|had| {
                job.time_limit()
                    .is_none_or(|limit| limit.as_secs_f64() > had + 1e-9)
            })
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.reason)
    }
}

/// The result for one rule.
pub(super) trait Unit: Serialize + DeserializeOwned + Send {
    fn stopped(&self) -> Option<&Stop>;
}

/// The first rule of each symmetry type, with the others of that type.
pub(super) fn symmetry_types(rules: &[Rule], keep_sorted: bool) -> Vec<(Rule, Vec<Rule>)> {
    let (mut types, mut places, mut seen) =
        (Vec::new(), FxHashMap::default(), FxHashSet::default());
    for rule in rules.iter().filter(|&rule| seen.insert(rule)) {
        let symmetries = Symmetry::all().filter(|symmetry| !keep_sorted || symmetry.keeps_sorted());
        let place = *places
            .entry(
                symmetries
                    .filter_map(|symmetry| symmetry.of_rule(rule))
                    .min(),
            )
            .or_insert(types.len());
        match types.get_mut(place) {
            None => types.push((rule.clone(), Vec::new())),
            Some((_, others)) => others.push(rule.clone()),
        }
    }
    types
}

/// The result of `work` on each type's rule. `what` names the work in the checkpoint.
pub(super) fn run<U: Unit>(
    types: &[(Rule, Vec<Rule>)],
    what: &str,
    job: &Job,
    work: impl Fn(&Rule, &Job) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let rules = types.iter().map(|(rule, _)| rule).collect_vec();
    let list = crc32fast::hash(rules.iter().join("\n").as_bytes());
    let checkpoint = job.open_checkpoint(&format!(
        "the survey of {} rules (list {list:08x}) for {what}",
        rules.len()
    ))?;
    let name = |index: usize| format!("rule-{}", index + 1);
    let compute = |index: usize, job: &Job| -> Result<U> {
        let unit = work(rules[index], job)?;
        if let Some(checkpoint) = &checkpoint {
            checkpoint.save(&name(index), &unit)?;
        }
        Ok(unit)
    };
    let stored = |index| {
        checkpoint
            .as_ref()
            .map_or(Ok(None), |checkpoint| checkpoint.load::<U>(&name(index)))
    };

    let (share, done) = (
        if rules.len() > 1 {
            job.share()
        } else {
            job.inner()
        },
        AtomicU64::new(0),
    );
    job.step("rules", 0, rules.len() as u64);
    let mut units = job.map(0..rules.len(), |index| {
        let kept = stored(index)?
            .filter(|unit| !unit.stopped().is_some_and(|stop| stop.is_lifted_by(&share)));
        let unit = kept.map_or_else(|| compute(index, &share), Ok)?;
        job.step(
            "rules",
            done.fetch_add(1, Ordering::Relaxed) + 1,
            rules.len() as u64,
        );
        Ok(unit)
    })?;
    for (index, unit) in units.iter_mut().enumerate() {
        if unit.stopped().is_some_and(|stop| stop.is_lifted_by(job)) {
            job.step(
                "rules that need more memory",
                index as u64,
                rules.len() as u64,
            );
            *unit = compute(index, &job.inner())?;
        }
    }
    Ok(units)
}
