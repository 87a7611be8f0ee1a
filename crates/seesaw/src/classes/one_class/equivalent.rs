//! Whether two hands are in one class.

use crate::classes::planner::Driver;
use crate::classes::question::{Goal, Question};
use crate::{Hand, Job, Result, Rule};

/// Whether some moves turn one hand into the other. Hands of different sizes never do.
///
/// Where neither a search nor a partition is quick, the hands are rewritten, if a brief search finds a
/// complete system for the rule.
///
/// ```
/// use seesaw_swap::{Hand, Job, classes};
///
/// let rule = "12=21 adjacent".parse()?;
/// assert!(classes::equivalent(&Hand::reversed(1001), &Hand::sorted(1001), &rule, &Job::new())?);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn equivalent(a: &Hand, b: &Hand, rule: &Rule, job: &Job) -> Result<bool> {
    if a == b {
        return Ok(true);
    }
    if a.len() != b.len() {
        return Ok(false);
    }
    let job = &job.start();
    let n = a.len();
    let hands = [a, b];
    let mut driver = Driver::new(Question::new(Goal::Equivalence, n, rule, &hands), job)?;
    let theorem = match driver.run(n, |method, context, job| method.connects(context, job))? {
        Ok(answer) => return Ok(answer),
        Err(refusal) => driver.theorem_or(refusal)?,
    };
    Ok(theorem.rewrite(a, job)? == theorem.rewrite(b, job)?)
}
