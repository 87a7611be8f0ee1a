//! The class of one hand.

use crate::classes::class::Class;
use crate::classes::methods::FoundClass;
use crate::classes::planner::Driver;
use crate::classes::question::{Goal, Question};
use crate::classes::tables::Members;
use crate::job::RunningJob;
use crate::{Hand, Job, Result, Rule};

fn find(hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<FoundClass> {
    let n = hand.len();
    let hands = [hand];
    let mut driver = Driver::new(Question::new(Goal::Class, n, rule, &hands), job)?;
    Ok(driver.run(n, |method, context, job| method.class_of(context, job))??)
}

/// The least member and the size of a hand's class. [`summary_of`](super::summary_of) also names a class
/// that is too large to count.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// let class = classes::class_of(&"3124".parse()?, &"knuth".parse()?, &Job::new())?;
/// assert_eq!(class.least.to_string(), "1324");
/// assert_eq!(class.size, 3u32.into());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn class_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Class> {
    Ok(find(hand, rule, &job.start())?.class())
}

/// The hands that `hand` can reach, itself included.
pub fn members_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<Members> {
    members_during(hand, rule, &job.start())
}

/// What [`class_of`] and [`members_of`] give, for the work of one.
pub(crate) fn class_with_members(hand: &Hand, rule: &Rule, job: &Job) -> Result<(Class, Members)> {
    let job = &job.start();
    let found = find(hand, rule, job)?;
    Ok((found.class(), found.into_members(job)?))
}

pub(in crate::classes) fn members_during(
    hand: &Hand,
    rule: &Rule,
    job: &RunningJob,
) -> Result<Members> {
    find(hand, rule, job)?.into_members(job)
}
