//! What a diameter keeps in its checkpoint.
//!
//! Nearly all the time goes to the searches, so the record `search-K` holds what the Kth of them found. A
//! run that resumes makes the same choices, and reads each search in place of doing it. When the work ends,
//! the record `diameter` takes the place of them all.

use serde::{Deserialize, Serialize};

use super::found::Diameter;
use super::search::Finding;
use crate::hand::lex::factorial;
use crate::job::Checkpoint;
use crate::{Job, Result, Rule};

const RESULT: &str = "diameter";

#[derive(Serialize, Deserialize)]
struct SavedSearch {
    /// The distance at which the findings list their far hands.
    far_distance: usize,
    findings: Vec<Finding>,
}

/// The checkpoint of a diameter, if its job has one.
pub(super) struct Saved {
    checkpoint: Option<Checkpoint>,
    hands: u64,
    /// The number of searches so far.
    searches: usize,
}

impl Saved {
    pub fn open(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        // This text is stored, so it must never change.
        let description = format!("the diameter for {n} cards under {rule}");
        Ok(Self {
            checkpoint: job.open_checkpoint(&description)?,
            hands: factorial(n),
            searches: 0,
        })
    }

    /// The result, if the work has ended.
    pub fn result(&self) -> Result<Option<Diameter>> {
        let Some(checkpoint) = &self.checkpoint else {
            return Ok(None);
        };
        let result = checkpoint.load(RESULT)?;
        if result.is_some() {
            remove_searches(checkpoint)?;
        }
        Ok(result)
    }

    /// The findings of the next search: those that are saved, or else those of `search`.
    pub fn next_search(
        &mut self,
        sources: &[u32],
        far_distance: usize,
        search: impl FnOnce() -> Result<Vec<Finding>>,
    ) -> Result<Vec<Finding>> {
        let Some(checkpoint) = &self.checkpoint else {
            return search();
        };
        self.searches += 1;
        let name = search_name(self.searches);
        if let Some(saved) = checkpoint.load::<SavedSearch>(&name)? {
            if !saved
                .findings
                .iter()
                .all(|finding| finding.fits(self.hands))
            {
                return Err(checkpoint.damaged(&name, "it names a hand that does not exist"));
            }
            // Another release may have chosen other sources.
            let saved_sources = saved.findings.iter().map(|finding| &finding.source);
            if saved.far_distance == far_distance && saved_sources.eq(sources) {
                return Ok(saved.findings);
            }
        }
        let saved = SavedSearch {
            far_distance,
            findings: search()?,
        };
        checkpoint.save(&name, &saved)?;
        Ok(saved.findings)
    }

    pub fn finish(&self, result: &Diameter) -> Result<()> {
        let Some(checkpoint) = &self.checkpoint else {
            return Ok(());
        };
        checkpoint.save(RESULT, result)?;
        remove_searches(checkpoint)
    }
}

/// The last goes first, so that the next run finds those that a kill leaves.
fn remove_searches(checkpoint: &Checkpoint) -> Result<()> {
    let mut count = 0;
    while checkpoint.length(&search_name(count + 1))?.is_some() {
        count += 1;
    }
    for number in (1..=count).rev() {
        checkpoint.remove(&search_name(number))?;
    }
    Ok(())
}

fn search_name(number: usize) -> String {
    format!("search-{number}")
}
