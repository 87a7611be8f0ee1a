//! How a rule's classes lie in the weak order.
//!
//! The order is the right weak order: a hand is covered by those that come from swapping two neighbours
//! that rise. So one hand is below another when every pair of cards that it inverts, the other inverts too.
//! It is a lattice. A rule is a *congruence* of it when equivalent hands have equivalent meets, and
//! equivalent joins, with every third hand.
//!
//! ```
//! use seesaw_swap::Job;
//! use seesaw_swap::explore::poset::poset;
//!
//! let tamari = poset(4, &"sylvester".parse()?, &Job::new())?;
//! assert!(tamari.congruence);
//! assert_eq!(tamari.diagram.unwrap().covers.len(), 21);
//!
//! let knuth = poset(6, &"knuth".parse()?, &Job::new())?;
//! assert_eq!((knuth.classes, knuth.non_intervals), (76, 44));
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

mod counterexample;
mod inversions;
mod quotient;
mod scan;

use serde::Serialize;
use serde_with::{As, DisplayFromStr};

pub use counterexample::{NotAnInterval, NotCompatible, Operation};
pub use quotient::{Diagram, Element, MAX_CLASSES};

use crate::{Error, Job, Result, Rule};
use scan::LabelledOrder;

/// The most cards. Every hand is looked at, and its inversions must fit in 64 bits.
pub const MAX_CARDS: usize = 11;

/// What the classes of `n` cards are to the weak order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Poset {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The number of classes.
    #[serde(with = "As::<DisplayFromStr>")]
    pub classes: usize,
    /// Whether every class is an interval.
    pub intervals: bool,
    /// The number of classes that are not intervals.
    #[serde(with = "As::<DisplayFromStr>")]
    pub non_intervals: usize,
    /// Why the first such class is not one.
    pub interval_counterexample: Option<NotAnInterval>,
    /// Whether the rule is a lattice congruence.
    pub congruence: bool,
    /// Why it is not.
    pub congruence_counterexample: Option<NotCompatible>,
    /// Whether the weak order gives the classes an order: whether no chain of covers leads out of a class
    /// and back. It is not known for more than [`MAX_CLASSES`] classes, unless the rule is a congruence.
    pub partial_order: Option<bool>,
    /// The Hasse diagram of that order, if there is one of at most [`MAX_CLASSES`] classes.
    pub diagram: Option<Diagram>,
}

/// Sets the classes of `n` cards, up to 11, against the weak order.
pub fn poset(n: usize, rule: &Rule, job: &Job) -> Result<Poset> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "a poset has at most {MAX_CARDS} cards, not {n}"
        )));
    }
    let order = LabelledOrder::new(n, rule, job)?;
    let (non_intervals, interval_counterexample) = order.non_intervals()?;
    let congruence_counterexample = match &interval_counterexample {
        Some(flaw) => Some(flaw.as_incompatibility()),
        None => order.incompatibility_of_intervals()?,
    };
    let congruence = congruence_counterexample.is_none();

    let mut diagram = None;
    let mut partial_order = None;
    if order.classes() <= MAX_CLASSES {
        diagram = Diagram::new(&order.partition, &order.covers_between_classes()?, job)?;
        partial_order = Some(diagram.is_some());
    } else if congruence {
        partial_order = Some(true);
    }
    Ok(Poset {
        n,
        rule: rule.clone(),
        classes: order.classes(),
        intervals: non_intervals == 0,
        non_intervals,
        interval_counterexample,
        congruence,
        congruence_counterexample,
        partial_order,
        diagram,
    })
}
