//! A rewriting system in the making, for a rule in any setting.

use super::completion::Completion;
use super::interval_system::IntervalSystem;
use super::order::Order;
use super::reduction::{MOST_REDUCTIONS, Reduction, sort_by_length, too_many_reductions};
use crate::growth::Growth;
use crate::job::RunningJob;
use crate::rule::Setting;
use crate::{Error, Result, Rule, text};

/// What one pair of reductions costs an [`IntervalSystem`] at each length, roughly.
const STEPS_FOR_A_PAIR_OF_INTERVALS: u64 = 100;

/// A smaller system may yet be complete, however fast it has grown.
const FEWEST_TELLING_REDUCTIONS: u64 = 500;

/// The reductions of one rule in one order, for hands of up to some number of cards.
pub(crate) struct System {
    pub(crate) order: Order,
    /// The shortest come first.
    pub(crate) reductions: Vec<Reduction>,
    /// Each class of up to this many cards has one normal form.
    pub(crate) settled: usize,
    builder: Builder,
}

enum Builder {
    Rows(Completion),
    /// This works in lexicographic order, on the rule's image under the order's symmetry.
    Intervals(IntervalSystem),
}

impl System {
    /// The system with no reductions, which shares the memory with `systems` in all.
    pub(super) fn new(rule: &Rule, order: Order, systems: usize) -> Self {
        let builder = match order.symmetry().of_rule(rule) {
            Some(image) if rule.setting() == Setting::DoublyAdjacent => {
                Builder::Intervals(IntervalSystem::new(image))
            }
            _ => Builder::Rows(Completion::new(rule, order, systems)),
        };
        Self {
            order,
            reductions: Vec::new(),
            settled: 0,
            builder,
        }
    }

    /// Refuses to go on to `n` cards, if a forecast shows that the reductions would be far too many.
    pub(super) fn require_hope(&self, n: usize) -> Result<()> {
        let mut growth = Growth::new(FEWEST_TELLING_REDUCTIONS);
        for cards in 1..=self.settled {
            let is_short = |reduction: &Reduction| reduction.pattern.len() <= cards;
            growth.record(cards, self.reductions.partition_point(is_short) as u64);
        }
        match growth.forecast(n) {
            Some(forecast) if MOST_REDUCTIONS as u64 <= forecast.hopeless_limit() => {
                let known = text::count(forecast.from_cards, "card");
                let refusal = too_many_reductions(n);
                Err(Error::Limit(format!(
                    "by a forecast from {known}, {refusal}"
                )))
            }
            _ => Ok(()),
        }
    }

    /// Settles one more card. If that takes a new pattern, it may take no more than `steps_with_new_patterns`.
    /// After an error, the fields still describe the lengths settled before.
    pub(super) fn advance(&mut self, steps_with_new_patterns: u64, job: &RunningJob) -> Result<()> {
        let mut reductions = match &mut self.builder {
            Builder::Rows(completion) => {
                completion.advance(steps_with_new_patterns, job)?;
                completion.reductions()
            }
            Builder::Intervals(intervals) => {
                let pairs = (self.reductions.len() as u64).pow(2);
                job.spend(pairs * STEPS_FOR_A_PAIR_OF_INTERVALS)?;
                intervals.settle(self.settled + 1, job)?;
                let mut reductions = intervals.listed();
                for reduction in &mut reductions {
                    let cards = self.order.hand_with_key(reduction.pattern.cards());
                    reduction.pattern = reduction.pattern.with_cards(cards);
                    reduction.least = self.order.hand_with_key(&reduction.least);
                }
                reductions
            }
        };
        if reductions.len() > self.reductions.len() {
            job.limit_steps(steps_with_new_patterns);
        }
        job.spend(reductions.len() as u64)?;
        sort_by_length(&mut reductions);
        self.reductions = reductions;
        self.settled += 1;
        Ok(())
    }
}
