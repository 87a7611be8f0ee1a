//! Settling a hand by rewriting, where no search can: it is lost, or it gets a game that may be long.

use std::sync::OnceLock;

use super::finding::Finding;
use super::solution::{Budget, Proof};
use crate::rewriting::{Theorem, find_theorem};
use crate::{Error, Hand, Job, Result, Rule};

/// Looks for a rule's complete system when that is first needed, and keeps the outcome.
#[derive(Default)]
pub(super) struct TheoremCache {
    theorem: OnceLock<Option<Theorem>>,
}

impl TheoremCache {
    fn theorem(&self, rule: &Rule, job: &Job) -> Result<Option<&Theorem>> {
        if let Some(known) = self.theorem.get() {
            return Ok(known.as_ref());
        }
        let found = find_theorem(rule, job)?;
        Ok(self.theorem.get_or_init(|| found).as_ref())
    }

    /// Adds what rewriting shows to a finding that has only a lower bound. Returns false, and changes
    /// nothing, if no complete system is found for the rule.
    pub(super) fn settle(
        &self,
        finding: &mut Finding,
        hand: &Hand,
        target: &Hand,
        rule: &Rule,
        job: &Job,
    ) -> Result<bool> {
        let theorem = match self.theorem(rule, job) {
            Ok(Some(theorem)) => theorem,
            Ok(None) => return Ok(false),
            Err(Error::TimedOut) => {
                finding.ran_out = Some(Budget::Time);
                return Ok(true);
            }
            Err(error) => return Err(error),
        };
        match theorem.game(hand, target, job) {
            Ok(Some(game)) => finding.game = Some(game),
            Ok(None) => {
                finding.lower_bound = None;
                finding.proof = Proof::NormalForms {
                    order: theorem.order(),
                };
            }
            Err(Error::TimedOut) => finding.ran_out = Some(Budget::Time),
            Err(Error::Memory { .. }) => finding.ran_out = Some(Budget::Memory),
            Err(error) => return Err(error),
        }
        Ok(true)
    }
}
