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
use crate::classes::quantity::Quantity::{self, Classes, Singletons};
use crate::classes::question::FEW_CARDS;
use crate::job::{Fit, RunningJob};
use crate::rewriting::{OrderChoice, OrderSearch, StepLimits, Theorem, patterns_of};
use crate::rule::{Pattern, Setting};
use crate::{Result, Rule};

/// A side count may take this much memory, or as much as the count that was asked for.
const SIDE_COUNT_BYTES: u64 = 50_000_000;

#[derive(Default)]
pub(super) struct ByAvoiders {
    classes: Table,
    singletons: Table,
    has_given_up_side_count: bool,
    theorem: Option<Theorem>,
    /// The systems that serve one size at a time, when there is no theorem.
    systems: Option<OrderSearch>,
    has_noted_no_proof: bool,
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
        let is_singletons = context.question.figures.quantity == Singletons;
        Ok(is_singletons || context.needed_theorem(job)?.is_some())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let figures = context.question.figures;
        let mut count = Count::blank(n, context.question.rule, Method::Avoiders);
        let (asked, side) = match figures.quantity {
            Classes => (vec![Classes], Some(Singletons)),
            Singletons => (vec![Singletons], Some(Classes)),
            _ => (vec![Classes, Singletons], None),
        };
        for &quantity in &asked {
            let mut outcome = self.add(quantity, u64::MAX, &mut count, context, job)?;
            if outcome.is_err() && side.is_some_and(|side| self.give_up(side)) {
                outcome = self.add(quantity, u64::MAX, &mut count, context, job)?;
            }
            outcome?;
        }
        if let Some(side) = side
            && !figures.only_quantity
            && !self.has_given_up_side_count
        {
            let bytes = SIDE_COUNT_BYTES.max(self.table(asked[0]).bytes());
            if self.add(side, bytes, &mut count, context, job)?.is_err() {
                self.give_up(side);
            }
        }
        count.derive_nontrivial();
        Ok(count)
    }
}

impl ByAvoiders {
    fn table(&mut self, quantity: Quantity) -> &mut Table {
        if quantity == Classes {
            &mut self.classes
        } else {
            &mut self.singletons
        }
    }

    /// Ends the side count, and returns whether that freed any memory.
    fn give_up(&mut self, side: Quantity) -> bool {
        self.has_given_up_side_count = true;
        self.table(side).avoiders.take().is_some()
    }

    /// Adds the classes or the singletons to `count`, by a table of at most `bytes`.
    fn add(
        &mut self,
        quantity: Quantity,
        bytes: u64,
        count: &mut Count,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<Fit<()>> {
        let n = count.n;
        let mut last = context.question.last;
        let (patterns, figure, taken) = if quantity == Classes {
            let patterns = match self.basis(n, context, job)? {
                Ok(patterns) => patterns,
                Err(refusal) => return Ok(Err(refusal)),
            };
            // Without a theorem, the next term may need new patterns and so a new table.
            if self.theorem.is_none() {
                last = n;
            }
            (patterns, &mut count.classes, self.singletons.bytes())
        } else {
            let patterns = context.question.rule.patterns().cloned().collect();
            (patterns, &mut count.singletons, self.classes.bytes())
        };
        let job = &job.within(bytes.min(job.memory().saturating_sub(taken)));
        let outcome = self.table(quantity).count(n, patterns, last, job)?;
        *figure = outcome.as_ref().ok().cloned();
        Ok(outcome.map(|_| ()))
    }

    /// Patterns that just one hand of each class of `n` cards avoids.
    fn basis(
        &mut self,
        n: usize,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<Fit<Vec<Pattern>>> {
        if self.theorem.is_none() && context.question.last > FEW_CARDS {
            self.theorem = context.theorem(job)?;
        }
        if let Some(theorem) = &self.theorem {
            return Ok(Ok(theorem.basis()));
        }
        // Whoever names this method for the classes wants it to go on, however large the system grows.
        let figures = context.question.figures;
        let limits = if figures.method.is_some() && figures.quantity != Singletons {
            StepLimits::UNBOUNDED
        } else {
            StepLimits::BRIEF_WITHOUT_PROOF
        };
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
