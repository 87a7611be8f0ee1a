//! Which hands can reach each other: the equivalence classes of permutations under a rule.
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
mod components;
mod count;
mod counter;
pub(crate) mod decimal;
mod estimate;
mod forest;
mod forms;
mod induction;
mod induction_counter;
mod intervals;
mod labelling;
mod level;
mod limit;
mod members;
mod method;
mod node_graph;
mod node_table;
mod one;
mod partition;
mod plan;
mod quantity;
mod request;
mod rewriting;
mod running;
mod search;
mod sizes;
mod sweep;

pub use class::Class;
pub use count::{Count, SizeCount};
pub use forms::{Fork, Forms, Reduction, forms};
pub use limit::MAX_CARDS;
pub(crate) use limit::require_cards;
pub use members::Members;
pub use method::Method;
pub use num_bigint::BigUint;
pub(crate) use one::members_within;
pub use one::{class_of, equivalent, members_of};
pub use partition::Partition;
pub use quantity::Quantity;
pub use request::{Request, count};
