//! Counting classes as the avoiders of patterns.
//!
//! The classes are the avoiders of a rewriting system's patterns, and the singletons are the avoiders
//! of the rule's own. Each has a table. One that the request did not ask for is a side count, which is
//! given up when it grows large.

use num_bigint::BigUint;

use super::algorithm::{Algorithm, Gives, Role};
use super::context::Context;
use crate::avoiders::AvoiderTable;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::classes::quantity::Quantity;
use crate::classes::question::FEW_CARDS;
use crate::job::{Fit, RunningJob};
use crate::rewriting::{OrderChoice, OrderSearch, StepLimits, Theorem, patterns_of};
use crate::rule::{Pattern, Setting};
use crate::{Result, Rule};

/// A side count may take this much memory, or as much as the count that was asked for.
const SIDE_COUNT_BYTES: u64 = 50_000_000;

#[derive(Default)]
pub(super) struct ByAvoiders {
    classes: Classes,
    singletons: Table,
    has_given_up_side_count: bool,
}

impl Algorithm for ByAvoiders {
    fn objection_to(&self, rule: &Rule) -> Option<&'static str> {
        match rule.setting() {
            Setting::Anywhere | Setting::Adjacent | Setting::AdjacentValues | Setting::Dashed => {
                None
            }
            Setting::DoublyAdjacent => {
                Some("is unsound for doubly-adjacent rules; use clusters or sweep")
            }
        }
    }

    fn gives(&self) -> Gives {
        Gives::Counts
    }

    fn role(&self) -> Role {
        Role::ShortCut
    }

    /// Whether the quantity is known to be counted by avoiding a finite set of patterns.
    fn suits_the_rule(&self, _: usize, context: &mut Context, job: &RunningJob) -> Result<bool> {
        let is_singletons = context.question.figures.quantity == Quantity::Singletons;
        Ok(is_singletons || context.theorem(job)?.is_some())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let figures = context.question.figures;
        let mut count = Count::blank(n, context.question.rule, Method::Avoiders);
        let mut outcome = self.add_what_is_asked(&mut count, context, job)?;
        if outcome.is_err() && self.give_up_side_count(figures.quantity) {
            outcome = self.add_what_is_asked(&mut count, context, job)?;
        }
        outcome?;
        if !figures.only_quantity && !self.has_given_up_side_count {
            self.add_side_count(&mut count, context, job)?;
        }
        if let (Some(classes), Some(singletons)) = (&count.classes, &count.singletons) {
            count.nontrivial = Some(classes - singletons);
        }
        Ok(count)
    }
}

impl ByAvoiders {
    fn add_what_is_asked(
        &mut self,
        count: &mut Count,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<Fit<()>> {
        let figures = context.question.figures;
        if figures.quantity != Quantity::Singletons {
            // Whoever names this method wants it to go on, however large the system grows.
            let limits = match figures.method {
                Some(_) => StepLimits::UNBOUNDED,
                None => StepLimits::BRIEF_WITHOUT_PROOF,
            };
            match self.count_classes(count.n, limits, u64::MAX, context, job)? {
                Ok(classes) => count.classes = Some(classes),
                Err(refusal) => return Ok(Err(refusal)),
            }
        }
        if figures.quantity != Quantity::Classes {
            match self.count_singletons(count.n, u64::MAX, context, job)? {
                Ok(singletons) => count.singletons = Some(singletons),
                Err(refusal) => return Ok(Err(refusal)),
            }
        }
        Ok(Ok(()))
    }

    fn add_side_count(
        &mut self,
        count: &mut Count,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<()> {
        if count.classes.is_none() {
            let bytes = SIDE_COUNT_BYTES.max(self.singletons.bytes());
            let limits = StepLimits::BRIEF_WITHOUT_PROOF;
            count.classes = self
                .count_classes(count.n, limits, bytes, context, job)?
                .ok();
        }
        if count.singletons.is_none() {
            let bytes = SIDE_COUNT_BYTES.max(self.classes.table.bytes());
            count.singletons = self.count_singletons(count.n, bytes, context, job)?.ok();
        }
        if count.classes.is_none() || count.singletons.is_none() {
            self.give_up_side_count(context.question.figures.quantity);
        }
        Ok(())
    }

    /// Ends the side count, and returns whether that freed any memory.
    fn give_up_side_count(&mut self, asked: Quantity) -> bool {
        self.has_given_up_side_count = true;
        match asked {
            Quantity::Classes => self.singletons.avoiders.take().is_some(),
            Quantity::Singletons => self.classes.table.avoiders.take().is_some(),
            Quantity::Nontrivial | Quantity::Identity | Quantity::Reversed => false,
        }
    }

    /// The number of classes of `n` cards, by a table of at most `bytes`.
    fn count_classes(
        &mut self,
        n: usize,
        limits: StepLimits,
        bytes: u64,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<Fit<BigUint>> {
        let patterns = match self.classes.basis(n, limits, context, job)? {
            Ok(patterns) => patterns,
            Err(refusal) => return Ok(Err(refusal)),
        };
        // Without a theorem, the next term may need new patterns and so a new table.
        let last = match self.classes.theorem {
            Some(_) => context.question.last,
            None => n,
        };
        let free = job.memory().saturating_sub(self.singletons.bytes());
        let job = &job.within(free.min(bytes));
        self.classes.table.count(n, patterns, last, job)
    }

    /// The number of hands of `n` cards with no move, by a table of at most `bytes`.
    fn count_singletons(
        &mut self,
        n: usize,
        bytes: u64,
        context: &Context,
        job: &RunningJob,
    ) -> Result<Fit<BigUint>> {
        let patterns = context.question.rule.patterns().cloned().collect();
        let free = job.memory().saturating_sub(self.classes.table.bytes());
        let job = &job.within(free.min(bytes));
        self.singletons
            .count(n, patterns, context.question.last, job)
    }
}

/// The rewriting system whose normal forms are counted, and their table.
#[derive(Default)]
struct Classes {
    theorem: Option<Theorem>,
    /// The systems that serve one size at a time, when there is no theorem.
    systems: Option<OrderSearch>,
    table: Table,
    has_noted_no_proof: bool,
}

impl Classes {
    /// Patterns that just one hand of each class of `n` cards avoids.
    fn basis(
        &mut self,
        n: usize,
        limits: StepLimits,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<Fit<Vec<Pattern>>> {
        if self.theorem.is_none() && context.question.last > FEW_CARDS {
            self.theorem = context.theorem(job)?;
        }
        if let Some(theorem) = &self.theorem {
            return Ok(Ok(patterns_of(theorem.reductions())));
        }
        let new_search = || OrderSearch::new(context.question.rule, OrderChoice::Auto);
        let systems = self.systems.get_or_insert_with(new_search);
        let settled = systems.settle(n, limits, job)?;
        self.theorem = systems.theorem();
        if settled.is_ok() && self.theorem.is_none() && n > FEW_CARDS && !self.has_noted_no_proof {
            self.has_noted_no_proof = true;
            job.original().note(&format!(
                "a brief search found no complete system, so avoiders count the classes of {n} cards by \
                 a system built for that size, which has no certificate"
            ));
        }
        Ok(settled.map(|settled| patterns_of(&settled.reductions)))
    }
}

/// A table of avoiders, which is kept for as long as its patterns stay the same.
#[derive(Default)]
struct Table {
    patterns: Vec<Pattern>,
    avoiders: Option<AvoiderTable>,
}

impl Table {
    fn bytes(&self) -> u64 {
        self.avoiders.as_ref().map_or(0, AvoiderTable::bytes)
    }

    /// The avoiders of `patterns` among `n` cards. A new table is made to serve up to `last`.
    fn count(
        &mut self,
        n: usize,
        patterns: Vec<Pattern>,
        last: usize,
        job: &RunningJob,
    ) -> Result<Fit<BigUint>> {
        if patterns != self.patterns {
            self.patterns = patterns;
            self.avoiders = None;
        }
        let avoiders = match &mut self.avoiders {
            Some(avoiders) => avoiders,
            missing => missing.insert(AvoiderTable::new(&self.patterns, last, job)?),
        };
        avoiders.count(n, job)
    }
}
