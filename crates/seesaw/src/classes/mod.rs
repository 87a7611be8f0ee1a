//! Which hands can reach each other: the equivalence classes of permutations under a rule.
//!
//! Moves can be undone, so a rule parts the hands of n cards into *classes*. A [`Request`] counts them
//! over a range of n, a [`Partition`] names and lists them, [`class_of`] looks at one, and [`forms()`]
//! studies their least members. For most rules it finds a [`Theorem`](crate::rewriting::Theorem): a finite
//! set of patterns whose avoiders are exactly one hand of each class, for every n.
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
//!
//! Each of those puts a `question` to the `planner`, which chooses among the `methods` and runs them. The
//! inductions and the sweep keep their classes in `tables`, unless they go by `families`. One class may be held
//! in a `diagram`.

mod class;
mod count;
mod diagram;
mod families;
mod forms;
mod method;
mod methods;
mod one_class;
mod openings;
mod partition;
mod planner;
mod quantity;
mod question;
mod request;
mod tables;

pub use class::Class;
pub use count::{Count, SizeCount};
pub use forms::{CompleteSystem, Fork, Forms, forms};
pub use method::Method;
pub use num_bigint::BigUint;
pub(crate) use one_class::class_with_members;
pub use one_class::{ClassSummary, NormalForm, class_of, equivalent, members_of, summary_of};
pub use partition::{Partition, RefinedCount, count_by};
pub use quantity::Quantity;
pub use question::MAX_CARDS;
pub(crate) use question::require_cards;
pub use request::{Request, count};
pub use tables::Members;
