//! Which hands can reach each other.
//!
//! Moves can be undone, so a rule parts the hands of n cards into *classes*. A [`Request`] counts them
//! over a range of n, a [`Partition`] names and lists them, [`class_of`] looks at one, and [`forms()`]
//! studies their least members.
//!
//! ```
//! use seesaw_swap::classes::{self, Quantity};
//! use seesaw_swap::{Job, Rule};
//!
//! let five = classes::count(5, &Rule::seesaw(), &Job::new())?;
//! assert_eq!(five.get(Quantity::Classes), Some(&3u32.into()));
//! assert_eq!(five.get(Quantity::Identity), Some(&24u32.into()));
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

pub(crate) mod ball;
mod class;
mod clusters;
mod count;
mod counter;
pub(crate) mod decimal;
mod effort;
mod forest;
mod forms;
mod induction;
mod intervals;
mod level;
mod members;
mod one;
mod partition;
mod request;
mod rewriting;
mod search;
mod sizes;
mod sweep;
mod table;
mod tally;

pub use class::Class;
pub use count::{Count, Method, Quantity, SizeCount};
pub use forms::{Fork, Forms, Reduction, forms};
pub use members::Members;
pub use num_bigint::BigUint;
pub(crate) use one::members_within;
pub use one::{class_of, equivalent, members_of};
pub use partition::Partition;
pub use request::{Request, count};

use crate::{Error, Result};

/// The most cards whose classes are counted or named.
pub const MAX_CARDS: usize = 1000;

pub(crate) fn require_cards(n: usize) -> Result<()> {
    if n <= MAX_CARDS {
        Ok(())
    } else {
        Err(Error::Limit(format!(
            "classes are found for at most {MAX_CARDS} cards, not {n}"
        )))
    }
}
