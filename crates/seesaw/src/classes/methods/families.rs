//! The induction by families. `docs/classes.md` gives the argument that it is sound.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::algorithm::{Algorithm, Gives, Role};
use super::context::Context;
use crate::classes::count::Count;
use crate::classes::families::{Families, MAX_CARDS};
use crate::classes::method::Method;
use crate::job::RunningJob;
use crate::rule::Setting;
use crate::{Error, Result, Rule};

/// A family costs about as much as this many classes do in the plain induction.
const CLASSES_FOR_A_FAMILY: f64 = 100.0;

/// Up to this many cards take a fraction of a second, under any rule.
const MOST_QUICK_CARDS: usize = 11;

#[derive(Default)]
pub(super) struct ByFamilies {
    /// The most memory that the latest term took.
    bytes: u64,
}

impl Algorithm for ByFamilies {
    fn objection_to(&self, rule: &Rule) -> Option<&'static str> {
        if !matches!(rule.setting(), Setting::Adjacent | Setting::AdjacentValues) {
            return Some("is only for adjacent and adjacent-values rules");
        }
        match Families::of(rule.with_free_ranks()) {
            Some(_) => None,
            None => Some("needs moves that keep the places modulo some number; use induction"),
        }
    }

    fn gives(&self) -> Gives {
        Gives::Figures
    }

    fn role(&self) -> Role {
        Role::Rival
    }

    /// Whether the classes far outnumber the families.
    fn suits_the_rule(&self, n: usize, context: &mut Context, _: &RunningJob) -> Result<bool> {
        let Some(&classes_below) = context.classes.get(n - 1) else {
            return Ok(false);
        };
        let families_below = families(context.question.rule).family_count(n - 1);
        Ok(classes_below as f64 > CLASSES_FOR_A_FAMILY * families_below)
    }

    fn is_quick(&self, n: usize, _: &Context) -> bool {
        n <= MOST_QUICK_CARDS
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    /// A term needs nothing of the one before, which is counted only for a forecast.
    fn prepare(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<()> {
        self.count(n, context, job)?;
        Ok(())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        if n > MAX_CARDS {
            return Err(Error::Limit(format!(
                "the method {} counts at most {MAX_CARDS} cards; try induction",
                Method::Families
            )));
        }
        let rule = context.question.rule;
        let mut families = families(rule);
        let mut count = families.count(n, context.question.figures.sizes, job)?;
        self.bytes = families.peak_bytes;
        if context.classes.len() == n {
            let classes = count.classes.as_ref().and_then(BigUint::to_u64);
            context.classes.push(classes.unwrap_or(u64::MAX));
        }
        count.rule = rule.clone();
        Ok(count)
    }
}

fn families(rule: &Rule) -> Families {
    Families::of(rule.with_free_ranks()).expect("the method is sound for the rule")
}
