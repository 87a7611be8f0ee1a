//! Finding every class at once, as the components of a graph.
//!
//! `node_graph` says what the graph is, and `induction` and `sweep` each supply its edges. A `forest` in a
//! `node_table` joins them. The result is a `level`, with the `sizes` of its classes, or only the tally
//! that `components` makes. A `labelling` names the classes of some levels, and `members` lists one.

mod components;
mod forest;
mod induction;
mod labelling;
mod level;
mod members;
mod node_graph;
mod node_table;
mod sizes;
mod sweep;

pub(super) use induction::{Induction, table_bytes};
pub(super) use labelling::Labelling;
pub(super) use level::{Level, Tally};
pub use members::Members;
pub(super) use node_graph::{NodeGraph, keeps_first_card};
pub(super) use sweep::Sweep;
