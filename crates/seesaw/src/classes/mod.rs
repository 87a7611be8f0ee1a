//! Which hands can reach each other: the equivalence classes of permutations under a rule.
//!
//! Moves can be undone, so a rule parts the hands of n cards into *classes*. A [`Request`] counts them
//! over a range of n, a [`Partition`] names and lists them, [`class_of`] looks at one, and [`forms()`]
//! studies their least members. For most rules it finds a [`Theorem`]: a finite set of
//! patterns whose avoiders are exactly one hand of each class, for every n.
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

mod avoider_counter;
mod avoiders;
pub(crate) mod ball;
mod class;
mod clusters;
mod components;
mod confluence;
mod count;
mod counter;
pub(crate) mod decimal;
mod equivalences;
mod equivalent;
mod estimate;
mod forecast;
mod forest;
mod forms;
mod induction;
mod induction_counter;
mod interval_system;
mod intervals;
mod labelling;
mod level;
mod limit;
mod members;
mod method;
mod minimal_patterns;
mod node_graph;
mod node_table;
mod one;
mod order;
mod partition;
mod plan;
mod quantity;
mod reduction;
mod refined;
mod request;
mod rewriting;
mod running;
mod search;
mod sizes;
mod summary;
mod sweep;
mod turns;

pub use avoiders::{Pattern, count_avoiders};
pub use class::Class;
pub use clusters::count_interval_avoiders;
pub use confluence::Fork;
pub use count::{Count, SizeCount};
pub use equivalent::equivalent;
pub use forms::{CompleteSystem, Forms, forms};
pub use limit::MAX_CARDS;
pub(crate) use limit::require_cards;
pub use members::Members;
pub use method::Method;
pub use num_bigint::BigUint;
pub(crate) use one::members_within;
pub use one::{class_of, members_of};
pub use order::{Order, OrderChoice};
pub use partition::Partition;
pub use quantity::Quantity;
pub use reduction::Reduction;
pub use refined::{RefinedCount, count_by};
pub use request::{Request, count};
pub use rewriting::{Certificate, DerivedReduction, Flaw, Theorem, find_theorem};
pub use summary::{ClassSummary, NormalForm, summary_of};
