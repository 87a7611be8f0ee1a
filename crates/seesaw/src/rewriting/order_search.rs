//! The search for the order whose rewriting system is the smallest.
//!
//! Each order has a system, and the one with the fewest patterns is always the one to settle another
//! card. A system never loses a pattern. So the first to be complete is the smallest of all those that
//! have not been given up, and an order that grows without end holds up the others only briefly.

use std::cmp::Reverse;

use super::derivation::prove;
use super::order::{Order, OrderChoice};
use super::reduction::{Reduction, has_met_every_overlap, longest_pattern};
use super::step_limits::StepLimits;
use super::system::System;
use super::theorem::Theorem;
use crate::job::{Fit, RunningJob, TooLarge};
use crate::{Job, Result, Rule};

/// A larger system gets no extra steps for a length that adds no pattern. Many that never complete add
/// patterns only at every second length.
const MOST_REDUCTIONS_FOR_A_LONG_PROOF: usize = 1000;

/// A theorem by which to rewrite hands under `rule`, if a search of a second or two finds one.
///
/// It is in lexicographic order if possible, since that names least members and rewrites the quickest.
/// [`forms`](crate::classes::forms()) finds the smallest system, and searches for longer.
pub fn find_theorem(rule: &Rule, job: &Job) -> Result<Option<Theorem>> {
    OrderSearch::for_rewriting(rule, &job.start())
}

/// The systems of one rule, in one order or in all.
pub(crate) struct OrderSearch {
    rule: Rule,
    candidates: Vec<Candidate>,
    theorem: Option<Theorem>,
}

struct Candidate {
    system: System,
    /// The work that it has taken.
    steps: u64,
    /// Why it can go no further.
    failure: Option<TooLarge>,
}

/// What makes one system smaller than another, in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    patterns: usize,
    cards: usize,
}

impl Size {
    fn of(reductions: &[Reduction]) -> Self {
        let lengths = reductions.iter().map(|reduction| reduction.pattern.len());
        Self {
            patterns: reductions.len(),
            cards: lengths.sum(),
        }
    }
}

/// The reductions that serve hands of up to `n` cards.
pub(crate) struct Settled {
    pub(crate) n: usize,
    pub(crate) order: Order,
    pub(crate) reductions: Vec<Reduction>,
}

impl OrderSearch {
    pub(crate) fn new(rule: &Rule, choice: OrderChoice) -> Self {
        let orders = match choice {
            OrderChoice::Only(order) => vec![order],
            OrderChoice::Auto => distinct_orders(rule),
        };
        let candidate = |order| Candidate {
            system: System::new(rule, order, orders.len()),
            steps: 0,
            failure: None,
        };
        Self {
            rule: rule.clone(),
            candidates: orders.iter().copied().map(candidate).collect(),
            theorem: None,
        }
    }

    /// The smallest complete system that a search of all the orders finds within `limits`.
    pub(crate) fn in_any_order(
        rule: &Rule,
        limits: StepLimits,
        job: &RunningJob,
    ) -> Result<Option<Theorem>> {
        Self::new(rule, OrderChoice::Auto).find_theorem(usize::MAX, limits, job)
    }

    /// See [`find_theorem`].
    pub(crate) fn for_rewriting(rule: &Rule, job: &RunningJob) -> Result<Option<Theorem>> {
        let mut lexicographic = Self::new(rule, Order::Lexicographic.into());
        match lexicographic.find_theorem(usize::MAX, StepLimits::BRIEF, job)? {
            Some(theorem) => Ok(Some(theorem)),
            None => Self::in_any_order(rule, StepLimits::BRIEF, job),
        }
    }

    /// The smallest complete system that `limits` allow, with patterns of at most `longest` cards.
    pub(crate) fn find_theorem(
        &mut self,
        longest: usize,
        limits: StepLimits,
        job: &RunningJob,
    ) -> Result<Option<Theorem>> {
        while self.theorem.is_none()
            && let Some(smallest) = self.smallest()
        {
            let mut limits = limits;
            let system = &self.candidates[smallest].system;
            if system.reductions.len() > MOST_REDUCTIONS_FOR_A_LONG_PROOF {
                limits.in_all = limits.for_new_patterns;
            }
            if system.settled >= longest {
                // Any new pattern would be too long, so the first one ends this order.
                limits.for_new_patterns = 0;
            }
            self.work_on(smallest, limits, job)?;
        }
        Ok(self.theorem())
    }

    /// The theorem that has been found so far, if any.
    pub(crate) fn theorem(&self) -> Option<Theorem> {
        self.theorem.clone()
    }

    /// The smallest system for hands of up to `n` cards, complete or not.
    pub(crate) fn settle(
        &mut self,
        n: usize,
        limits: StepLimits,
        job: &RunningJob,
    ) -> Result<Fit<Settled>> {
        loop {
            if self.theorem.is_some() {
                return Ok(Ok(self.furthest(n)));
            }
            let Some(smallest) = self.smallest() else {
                return Ok(self.furthest_or_failure(n));
            };
            let system = &self.candidates[smallest].system;
            if system.settled >= n {
                return Ok(Ok(Settled::of(system, n)));
            }
            if let Err(refusal) = system.require_hope(n) {
                self.candidates[smallest].failure = Some(TooLarge(refusal));
                continue;
            }
            self.work_on(smallest, limits, job)?;
        }
    }

    /// The theorem's system, or else the smallest of those that have come nearest to `n` cards.
    pub(crate) fn furthest(&self, n: usize) -> Settled {
        if let Some(theorem) = &self.theorem {
            return Settled {
                n,
                order: theorem.order(),
                reductions: theorem.reductions().to_vec(),
            };
        }
        let candidates = self.candidates.iter();
        candidates
            .map(|candidate| Settled::of(&candidate.system, n))
            .min_by_key(|settled| (Reverse(settled.n), Size::of(&settled.reductions)))
            .expect("there is at least one order")
    }

    /// When every system has failed, the one that had settled `n` cards by then, or else the first failure.
    fn furthest_or_failure(&self, n: usize) -> Fit<Settled> {
        let furthest = self.furthest(n);
        match &self.candidates[0].failure {
            Some(failure) if furthest.n < n => Err(failure.clone()),
            _ => Ok(furthest),
        }
    }

    /// Of the candidates that have not failed, the number of the first whose system is smallest.
    fn smallest(&self) -> Option<usize> {
        (0..self.candidates.len())
            .filter(|&number| self.candidates[number].failure.is_none())
            .min_by_key(|&number| Size::of(&self.candidates[number].system.reductions))
    }

    /// Proves one system complete, or else settles one more card of it. Work that is too large fails
    /// only that candidate.
    fn work_on(&mut self, number: usize, limits: StepLimits, job: &RunningJob) -> Result<()> {
        let candidate = &mut self.candidates[number];
        let system = &mut candidate.system;
        let outcome = job.attempt(job.memory(), |job| {
            let longest = longest_pattern(&system.reductions);
            if has_met_every_overlap(system.settled, longest, &self.rule) {
                self.theorem = Some(prove(&self.rule, system.order, &system.reductions, job)?);
            } else {
                job.limit_steps(limits.in_all.saturating_sub(candidate.steps));
                system.advance(limits.for_new_patterns.saturating_sub(candidate.steps), job)?;
                candidate.steps += job.steps();
            }
            Ok(())
        })?;
        candidate.failure = outcome.err();
        Ok(())
    }
}

impl Settled {
    /// What `system` says about hands of up to `n` cards, or as many as it has settled.
    fn of(system: &System, n: usize) -> Self {
        let n = n.min(system.settled);
        let mut reductions = system.reductions.clone();
        reductions.retain(|reduction| reduction.pattern.len() <= n);
        Self {
            n,
            order: system.order,
            reductions,
        }
    }
}

/// The orders, less those that a symmetry of the rule makes the same as an earlier one.
fn distinct_orders(rule: &Rule) -> Vec<Order> {
    let mut orders = Vec::new();
    let mut images = Vec::new();
    for &order in Order::ALL {
        let image = order.symmetry().of_rule(rule);
        // A rule with dashes has no inverse by which to compare the four orders that invert.
        if image.is_none() || !images.contains(&image) {
            orders.push(order);
            images.push(image);
        }
    }
    orders
}
