//! Questions about the class of one hand.

use num_bigint::BigUint;
use serde::Serialize;
use serde_with::{As, DisplayFromStr};

use super::class::Class;
use super::methods::FoundClass;
use super::planner::Driver;
use super::question::{Goal, Question};
use super::tables::Members;
use crate::job::RunningJob;
use crate::rewriting::Order;
use crate::{Hand, Job, Result, Rule};

/// What is known of one class: its least member and its size, or else its normal form.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClassSummary {
    /// The lexicographically least member, unless only a normal form in another order is known.
    pub least: Option<Hand>,
    /// The number of hands, unless they are too many to count.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub size: Option<BigUint>,
    /// For a class that is too large to count, what names it.
    #[serde(flatten)]
    pub rewritten: Option<NormalForm>,
}

/// The member of a class that a [`Theorem`](crate::rewriting::Theorem) picks out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NormalForm {
    /// The hand.
    pub normal_form: Hand,
    /// The order in which it is the least of its class.
    pub order: Order,
}

impl From<Class> for ClassSummary {
    fn from(class: Class) -> Self {
        Self {
            least: Some(class.least),
            size: Some(class.size),
            rewritten: None,
        }
    }
}

fn find(hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<FoundClass> {
    let n = hand.len();
    let hands = [hand];
    let mut driver = Driver::new(Question::new(Goal::Class, n, rule, &hands), job)?;
    Ok(driver.run(n, |method, context, job| method.class_of(context, job))??)
}

/// The least member and the size of a hand's class. [`summary_of`] also names a class that is too large
/// to count.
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

pub(super) fn members_during(hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<Members> {
    find(hand, rule, job)?.into_members(job)
}

/// The class of a hand. It is counted, as by [`class_of`], wherever that fits in memory and does
/// not take a slow diagram. Otherwise the hand is rewritten, if a brief search finds a complete system for the rule.
///
/// ```
/// use seesaw_swap::{Hand, Job, classes, rewriting};
///
/// let class = classes::summary_of(&Hand::sorted(100), &"123=132 adjacent".parse()?, &Job::new())?;
/// assert_eq!(class.size, None);
/// assert_eq!(class.rewritten.unwrap().order, rewriting::Order::Reverse);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn summary_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<ClassSummary> {
    let job = &job.start();
    let n = hand.len();
    let hands = [hand];
    let mut driver = Driver::new(Question::new(Goal::Summary, n, rule, &hands), job)?;
    let theorem = match driver.run(n, |method, context, job| method.class_of(context, job))? {
        Ok(found) => return Ok(found.class().into()),
        Err(refusal) => driver.theorem_or(refusal)?,
    };
    let normal_form = theorem.rewrite(hand, job)?;
    let order = theorem.order();
    let mut least = None;
    if order == Order::Lexicographic {
        least = Some(normal_form.clone());
    }
    Ok(ClassSummary {
        least,
        size: None,
        rewritten: Some(NormalForm { normal_form, order }),
    })
}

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
