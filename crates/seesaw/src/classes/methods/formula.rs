//! Terms from a proved generating function.

use num_bigint::BigUint;
use num_traits::One;

use super::algorithm::{Algorithm, Gives, Role};
use super::context::Context;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::classes::quantity::Quantity::{self, Classes, Singletons};
use crate::job::RunningJob;
use crate::{Error, Result, Rule};

#[derive(Default)]
pub(super) struct ByFormula {
    /// Each of these has all its terms from the first count on, or none if it has no formula.
    classes: Vec<BigUint>,
    singletons: Vec<BigUint>,
}

impl Algorithm for ByFormula {
    fn objection_to(&self, _: &Rule) -> Option<&'static str> {
        None
    }

    fn gives(&self) -> Gives {
        Gives::Counts
    }

    fn role(&self) -> Role {
        Role::Instant
    }

    fn suits_the_rule(&self, _: usize, context: &mut Context, job: &RunningJob) -> Result<bool> {
        Ok(context
            .series(context.question.figures.quantity, job)?
            .is_some())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        if self.classes.is_empty() && self.singletons.is_empty() {
            if !self.suits_the_rule(n, context, job)? {
                return Err(Error::Limit(format!(
                    "a brief search proves no formula for the quantity {}; try another method, or a study",
                    context.question.figures.quantity
                )));
            }
            self.classes = terms(Classes, context, job)?;
            self.singletons = terms(Singletons, context, job)?;
        }
        let mut count = Count::blank(n, context.question.rule, Method::Formula);
        count.classes = self.classes.get(n).cloned();
        count.singletons = self.singletons.get(n).cloned();
        count.derive_nontrivial();
        if count.classes.as_ref().is_some_and(BigUint::is_one) {
            count.identity = Some((1..=n).product());
            count.reversed = count.identity.clone();
        }
        Ok(count)
    }
}

/// The terms of the classes or the singletons, unless they have no formula or will not be read.
fn terms(quantity: Quantity, context: &mut Context, job: &RunningJob) -> Result<Vec<BigUint>> {
    let figures = context.question.figures;
    if figures.only_quantity && ![quantity, Quantity::Nontrivial].contains(&figures.quantity) {
        return Ok(Vec::new());
    }
    let series = context.series(quantity, job)?;
    Ok(series.map_or(Vec::new(), |series| series.terms(context.question.last)))
}
