//! Naming the class of a hand of any size: by counting it where that fits, and otherwise by rewriting.

use num_bigint::BigUint;
use serde::Serialize;

use super::class::Class;
use super::decimal;
use super::forecast;
use super::limit::MAX_CARDS;
use super::one::class_within;
use super::order::Order;
use super::rewriting::{OrderSearch, Theorem};
use super::running::{RunningJob, unless_too_large};
use super::search;
use crate::{Hand, Job, Result, Rule};

/// A class is counted in this much memory before a theorem is sought.
const QUICK_BYTES: u64 = 1 << 24;

/// With more cards than this, listing the moves of each hand may be slow, so that first try has less.
const MOST_QUICK_CARDS: usize = 30;
const QUICK_BYTES_FOR_MORE_CARDS: u64 = 1 << 18;

/// What is known of one class: its least member and its size, or else its normal form.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClassSummary {
    /// The lexicographically least member, unless only a normal form in another order is known.
    pub least: Option<Hand>,
    /// The number of hands, unless they are too many to count.
    #[serde(with = "decimal::option")]
    pub size: Option<BigUint>,
    /// For a class that is too large to count, what names it.
    #[serde(flatten)]
    pub rewritten: Option<NormalForm>,
}

/// The member of a class that a [`Theorem`] picks out.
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
/// Otherwise the hand is rewritten, if the rule has a complete system.
///
/// ```
/// use seesaw_swap::{Hand, Job, classes};
///
/// let class = classes::summary_of(&Hand::sorted(100), &"123=132 adjacent".parse()?, &Job::new())?;
/// assert_eq!(class.size, None);
/// assert_eq!(class.rewritten.unwrap().order, classes::Order::Reverse);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn summary_of(hand: &Hand, rule: &Rule, job: &Job) -> Result<ClassSummary> {
    let job = RunningJob::start(job);
    let quick_bytes = if hand.len() <= MOST_QUICK_CARDS {
        QUICK_BYTES
    } else {
        QUICK_BYTES_FOR_MORE_CARDS
    };
    if let Some(class) = unless_too_large(class_within(hand, rule, job.within(quick_bytes)))? {
        return Ok(class.into());
    }
    let Some(theorem) = OrderSearch::for_rewriting(rule, job)? else {
        return Ok(class_within(hand, rule, job)?.into());
    };
    if let Some(class) = count_if_it_may_fit(hand, &theorem, job)? {
        return Ok(class.into());
    }
    let normal_form = theorem.normal_form_within(hand, job)?;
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

/// Counts the class by the methods that no forecast rules out.
fn count_if_it_may_fit(hand: &Hand, theorem: &Theorem, job: RunningJob) -> Result<Option<Class>> {
    let rule = theorem.rule();
    if hand.len() > MAX_CARDS {
        return Ok(None);
    }
    if !forecast::is_beyond_tables(hand.len(), theorem, job)? {
        return unless_too_large(class_within(hand, rule, job));
    }
    if !forecast::is_beyond_search(hand, rule, job)? {
        return unless_too_large(search::whole_class(hand, rule, job).map(|ball| ball.class()));
    }
    Ok(None)
}
