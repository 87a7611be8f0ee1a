//! Naming the class of a hand of any size: by counting it where that fits, and otherwise by rewriting.

use num_bigint::BigUint;
use serde::Serialize;
use serde_with::{As, DisplayFromStr};

use crate::classes::class::Class;
use crate::classes::planner::Driver;
use crate::classes::question::{Goal, Question};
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

/// The class of a hand. It is counted, as by [`class_of`](super::class_of), wherever that fits in memory.
/// Otherwise the hand is rewritten, if a brief search finds a complete system for the rule.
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
