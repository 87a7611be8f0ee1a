//! The question that the methods share, and what they have found out about its rule.

use crate::Result;
use crate::classes::question::{Goal, Question};
use crate::classes::tables::Tally;
use crate::job::{Checkpoint, RunningJob};
use crate::rewriting::{OrderSearch, Theorem};

/// What outlasts a change of method. None of it takes much memory.
pub(in crate::classes) struct Context<'a> {
    pub(in crate::classes) question: Question<'a>,
    pub(in crate::classes) checkpoint: Option<&'a Checkpoint>,
    /// The number of classes of 0, 1, 2, … cards, as far as an induction has come.
    pub(super) classes: Vec<u64>,
    /// The figures for a few cards, once a forecast has needed them.
    pub(super) few_cards: Option<Tally>,
    /// The outcome of the search for a theorem, once there has been one.
    theorem: Option<Option<Theorem>>,
}

impl<'a> Context<'a> {
    pub(in crate::classes) fn new(question: Question<'a>) -> Self {
        Self {
            question,
            checkpoint: None,
            classes: vec![1],
            few_cards: None,
            theorem: None,
        }
    }

    /// The complete system that a brief search finds, if any.
    pub(in crate::classes) fn theorem(&mut self, job: &RunningJob) -> Result<Option<Theorem>> {
        if self.theorem.is_none() {
            let rule = self.question.rule;
            // The smallest system is the quickest to count by, and the lexicographic one to rewrite by.
            self.theorem = Some(match self.question.goal {
                Goal::Counts => OrderSearch::brief(rule, job)?,
                _ => OrderSearch::for_rewriting(rule, job)?,
            });
        }
        Ok(self.theorem.clone().flatten())
    }
}
