//! The sweep over all n! hands, which is sound for every rule.

use super::algorithm::{Algorithm, Gives};
use super::context::Context;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::classes::question::FEW_CARDS;
use crate::classes::tables::{Labelling, Level, NodeGraph, Sweep};
use crate::job::RunningJob;
use crate::{Result, Rule};

pub(super) struct BySweep;

impl Algorithm for BySweep {
    fn objection_to(&self, _: &Rule) -> Option<&'static str> {
        None
    }

    fn gives(&self) -> Gives {
        Gives::Everything
    }

    fn is_quick(&self, n: usize, _: &Context) -> bool {
        n <= FEW_CARDS
    }

    fn is_hopeless(&self, bytes: u64, context: &mut Context, _: &RunningJob) -> Result<bool> {
        let n = context.question.last;
        Ok(n > 0 && Sweep::new(context.question.rule, n).shape().tally_bytes() > bytes)
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let figures = context.question.figures;
        let rule = context.question.rule;
        if figures.sizes || n == 0 {
            return Ok(level(n, rule, job)?.count(rule, Method::Sweep, figures.sizes));
        }
        let tally = Sweep::new(rule, n).tally(job)?;
        Ok(tally.count(n, rule, Method::Sweep))
    }

    fn label(&mut self, context: &mut Context, job: &RunningJob) -> Result<Labelling> {
        let level = level(context.question.last, context.question.rule, job)?;
        Labelling::new(Method::Sweep, vec![level], false, job)
    }
}

fn level(n: usize, rule: &Rule, job: &RunningJob) -> Result<Level> {
    if n == 0 {
        return Ok(Level::of_no_cards());
    }
    Sweep::new(rule, n).level(job)
}
