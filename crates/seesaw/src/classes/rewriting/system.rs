//! A rewriting system in the making, for a rule in any setting.

use super::completion::Completion;
use super::step_limits::Allowance;
use crate::classes::interval_system::IntervalSystem;
use crate::classes::order::Order;
use crate::classes::reduction::{Reduction, longest_pattern, sort_by_length};
use crate::classes::running::RunningJob;
use crate::rule::Setting;
use crate::{Result, Rule};

/// What one pair of reductions costs an [`IntervalSystem`] at each length, roughly.
const STEPS_FOR_A_PAIR_OF_INTERVALS: u64 = 100;

/// The reductions of one rule in one order, for hands of up to some number of cards.
pub(in crate::classes) struct System {
    pub(in crate::classes) order: Order,
    /// The shortest come first.
    pub(in crate::classes) reductions: Vec<Reduction>,
    /// Each class of up to this many cards has one normal form.
    pub(in crate::classes) settled: usize,
    longest_in_rule: usize,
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
            longest_in_rule: rule.longest_pattern(),
            builder,
        }
    }

    /// Whether every move and every overlap has been settled. It is for the checker to confirm that.
    pub(super) fn seems_complete(&self) -> bool {
        self.settled >= self.longest_in_rule
            && self.settled + 1 >= 2 * longest_pattern(&self.reductions)
    }

    /// Settles one more card. After an error, the fields still describe the lengths settled before.
    pub(super) fn advance(&mut self, allowance: &Allowance, job: RunningJob) -> Result<()> {
        let mut reductions = match &mut self.builder {
            Builder::Rows(completion) => {
                completion.advance(allowance, job)?;
                completion.reductions()
            }
            Builder::Intervals(intervals) => {
                let pairs = (self.reductions.len() as u64).pow(2);
                allowance.spend(pairs * STEPS_FOR_A_PAIR_OF_INTERVALS)?;
                intervals.settle(self.settled + 1, job)?;
                let mut reductions = intervals.listed();
                for reduction in &mut reductions {
                    reduction.pattern = self.order.hand_with_key(&reduction.pattern);
                    reduction.least = self.order.hand_with_key(&reduction.least);
                }
                reductions
            }
        };
        if reductions.len() > self.reductions.len() {
            allowance.note_new_pattern();
        }
        allowance.spend(reductions.len() as u64)?;
        sort_by_length(&mut reductions);
        self.reductions = reductions;
        self.settled += 1;
        Ok(())
    }
}
