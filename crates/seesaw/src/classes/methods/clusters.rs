//! A doubly adjacent rule, by a rewriting system and the cluster method.

use num_bigint::BigUint;

use super::algorithm::{Algorithm, Gives};
use super::context::Context;
use crate::avoiders::ClusterSeries;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::job::RunningJob;
use crate::rewriting::IntervalSystem;
use crate::rule::{Setting, intervals};
use crate::{Hand, Result, Rule, search};

/// A search gives the sizes of the sorted and the reversed hand's classes while they fit in this.
const SIDE_SEARCH_BYTES: u64 = 20_000_000;

#[derive(Default)]
pub(super) struct ByClusters {
    system: Option<IntervalSystem>,
    /// The hands that avoid the system's left sides. Each class has exactly one.
    irreducible: ClusterSeries,
    /// The hands that avoid the rule's patterns, and so have no move.
    stuck: ClusterSeries,
    sorted_class: SideSearch,
    reversed_class: SideSearch,
}

impl Algorithm for ByClusters {
    fn objection_to(&self, rule: &Rule) -> Option<&'static str> {
        match rule.setting() {
            Setting::DoublyAdjacent => None,
            _ => Some("is only for doubly-adjacent rules"),
        }
    }

    fn gives(&self) -> Gives {
        Gives::Counts
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let rule = context.question.rule;
        ClusterSeries::require_room(n, job)?;
        let system = match &mut self.system {
            Some(system) => system,
            None => {
                let smallest = IntervalSystem::smallest(rule, context.question.last, job)?;
                self.system.insert(smallest)
            }
        };
        system.settle(n, job)?;
        let classes = self.irreducible.count(n, system.reductions.keys(), job)?;
        let own_patterns = intervals::minimal(rule.patterns());
        let singletons = self.stuck.count(n, own_patterns.iter(), job)?;
        Ok(Count {
            nontrivial: Some(&classes - &singletons),
            classes: Some(classes),
            singletons: Some(singletons),
            identity: self.sorted_class.size(&Hand::sorted(n), rule, job)?,
            reversed: self.reversed_class.size(&Hand::reversed(n), rule, job)?,
            ..Count::blank(n, rule, Method::Clusters)
        })
    }
}

/// The search for the size of one class, term after term.
#[derive(Default)]
struct SideSearch {
    /// Whether the class has outgrown [`SIDE_SEARCH_BYTES`]. It never shrinks with more cards.
    given_up: bool,
}

impl SideSearch {
    /// The size of the class of `hand`, unless it is too large to search.
    fn size(&mut self, hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<Option<BigUint>> {
        if self.given_up {
            return Ok(None);
        }
        let most = search::capacity(hand.len(), job.memory().min(SIDE_SEARCH_BYTES));
        let class = search::whole_class(hand, rule, most, job)?;
        self.given_up = class.is_none();
        Ok(class.map(|class| class.len().into()))
    }
}
