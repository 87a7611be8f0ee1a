//! Counting term after term by avoiders.
//!
//! The classes are the avoiders of a rewriting system's patterns, and the singletons are the avoiders
//! of the rule's own. Each has a table. One that the request did not ask for is a side count, which is
//! given up when it grows large.

use num_bigint::BigUint;

use super::avoiders::{AvoiderTable, Pattern};
use super::count::Count;
use super::method::Method;
use super::order::OrderChoice;
use super::plan::{FEW_CARDS, Question};
use super::quantity::Quantity;
use super::reduction::Reduction;
use super::rewriting::{OrderSearch, StepLimits, Theorem};
use super::running::{RunningJob, is_too_large};
use crate::Result;

/// A side count may take this much memory, or as much as the count that was asked for.
const SIDE_COUNT_BYTES: u64 = 50_000_000;

/// Keeps the rewriting system and the tables from one term to the next.
pub(super) struct AvoiderCounter<'a> {
    question: &'a Question,
    /// The number of cards in the last term.
    last: usize,
    job: RunningJob<'a>,
    has_sought_theorem: bool,
    theorem: Option<Theorem>,
    /// The systems that serve one size at a time, when there is no theorem.
    systems: Option<OrderSearch>,
    classes: Option<ClassTable>,
    singletons: Option<AvoiderTable>,
    has_given_up_side_count: bool,
    has_noted_no_proof: bool,
}

/// The avoiders of some reductions' patterns.
struct ClassTable {
    reductions: Vec<Reduction>,
    avoiders: AvoiderTable,
}

impl<'a> AvoiderCounter<'a> {
    pub(super) fn new(question: &'a Question, last: usize, job: RunningJob<'a>) -> Self {
        Self {
            question,
            last,
            job,
            has_sought_theorem: false,
            theorem: None,
            systems: None,
            classes: None,
            singletons: None,
            has_given_up_side_count: false,
            has_noted_no_proof: false,
        }
    }

    /// Drops the tables, so that another method can use their memory.
    pub(super) fn free_memory(&mut self) {
        self.systems = None;
        self.classes = None;
        self.singletons = None;
    }

    /// The complete system that a brief search finds, if any.
    pub(super) fn theorem(&mut self) -> Result<Option<Theorem>> {
        if !self.has_sought_theorem {
            self.theorem = OrderSearch::brief(&self.question.rule, self.job)?;
            self.has_sought_theorem = true;
        }
        Ok(self.theorem.clone())
    }

    pub(super) fn count(&mut self, n: usize) -> Result<Count> {
        Method::Avoiders.require_sound(&self.question.rule)?;
        let mut count = match self.count_what_is_asked(n) {
            Err(error) if is_too_large(&error) && self.give_up_side_count() => {
                self.count_what_is_asked(n)?
            }
            outcome => outcome?,
        };
        if !self.question.only_quantity && !self.has_given_up_side_count {
            match self.add_side_count(&mut count) {
                Err(error) if is_too_large(&error) => {
                    self.give_up_side_count();
                }
                outcome => outcome?,
            }
        }
        if let (Some(classes), Some(singletons)) = (&count.classes, &count.singletons) {
            count.nontrivial = Some(classes - singletons);
        }
        Ok(count)
    }

    fn count_what_is_asked(&mut self, n: usize) -> Result<Count> {
        let quantity = self.question.quantity;
        let mut count = Count::blank(n, &self.question.rule, Method::Avoiders);
        if quantity != Quantity::Singletons {
            // Whoever names this method wants it to go on, however large the system grows.
            let limits = match self.question.method {
                Some(_) => StepLimits::UNBOUNDED,
                None => StepLimits::BRIEF_WITHOUT_PROOF,
            };
            count.classes = Some(self.count_classes(n, limits, u64::MAX)?);
        }
        if quantity != Quantity::Classes {
            count.singletons = Some(self.count_singletons(n, u64::MAX)?);
        }
        Ok(count)
    }

    fn add_side_count(&mut self, count: &mut Count) -> Result<()> {
        if count.classes.is_none() {
            let limit = SIDE_COUNT_BYTES.max(self.singletons_bytes());
            count.classes =
                Some(self.count_classes(count.n, StepLimits::BRIEF_WITHOUT_PROOF, limit)?);
        }
        if count.singletons.is_none() {
            let limit = SIDE_COUNT_BYTES.max(self.classes_bytes());
            count.singletons = Some(self.count_singletons(count.n, limit)?);
        }
        Ok(())
    }

    /// Ends the side count, and returns whether that freed any memory.
    fn give_up_side_count(&mut self) -> bool {
        self.has_given_up_side_count = true;
        match self.question.quantity {
            Quantity::Classes => self.singletons.take().is_some(),
            Quantity::Singletons => self.classes.take().is_some(),
            Quantity::Nontrivial | Quantity::Identity | Quantity::Reversed => false,
        }
    }

    fn classes_bytes(&self) -> u64 {
        self.classes
            .as_ref()
            .map_or(0, |table| table.avoiders.bytes())
    }

    fn singletons_bytes(&self) -> u64 {
        self.singletons.as_ref().map_or(0, AvoiderTable::bytes)
    }

    /// The job for one table, which may take `limit` bytes, while the other holds `taken`.
    fn job_beside(&self, taken: u64, limit: u64) -> RunningJob<'a> {
        let free = self.job.memory().saturating_sub(taken);
        self.job.within(free.min(limit))
    }

    /// The number of classes of `n` cards, by a table of at most `limit` bytes.
    fn count_classes(&mut self, n: usize, limits: StepLimits, limit: u64) -> Result<BigUint> {
        let job = self.job_beside(self.singletons_bytes(), limit);
        let reductions = self.reductions(n, limits)?;
        self.classes.take_if(|table| table.reductions != reductions);
        let table = match &mut self.classes {
            Some(table) => table,
            None => {
                // Without a theorem, the next term may need new patterns and so a new table.
                let last = if self.theorem.is_some() { self.last } else { n };
                let patterns = Pattern::of_reductions(&reductions, self.question.rule.setting());
                let avoiders = AvoiderTable::new(&patterns, last, job)?;
                self.classes.insert(ClassTable {
                    reductions,
                    avoiders,
                })
            }
        };
        table.avoiders.count(n, job)
    }

    /// Reductions that leave one normal form in each class of `n` cards.
    fn reductions(&mut self, n: usize, limits: StepLimits) -> Result<Vec<Reduction>> {
        if self.last > FEW_CARDS
            && let Some(theorem) = self.theorem()?
        {
            return Ok(theorem.reductions().cloned().collect());
        }
        let new_search = || OrderSearch::new(&self.question.rule, OrderChoice::Auto);
        let systems = self.systems.get_or_insert_with(new_search);
        let reductions = systems.settle(n, limits, self.job)?.reductions;
        self.theorem = systems.theorem();
        if self.theorem.is_none() && n > FEW_CARDS && !self.has_noted_no_proof {
            self.has_noted_no_proof = true;
            self.job.original().note(&format!(
                "no complete system is known, so avoiders count the classes of {n} cards by a system built \
                 for that size, which has no certificate"
            ));
        }
        Ok(reductions)
    }

    fn count_singletons(&mut self, n: usize, limit: u64) -> Result<BigUint> {
        let job = self.job_beside(self.classes_bytes(), limit);
        let table = match &mut self.singletons {
            Some(table) => table,
            None => {
                let patterns = Pattern::of_rule(&self.question.rule);
                self.singletons
                    .insert(AvoiderTable::new(&patterns, self.last, job)?)
            }
        };
        table.count(n, job)
    }
}
