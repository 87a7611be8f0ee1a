//! Counting the permutations that avoid some patterns.
//!
//! There are two ways, and [`count_avoiders`] takes the one that suits the patterns.
//!
//! - Patterns with free ranks, whether classical, consecutive or with dashes, are counted in a `table` of
//!   states. So are patterns with free places, by their inverses. `threats` says what a state is.
//! - Patterns whose places and ranks are all glued are counted by `clusters`.

mod clusters;
mod count;
mod table;
mod threats;

pub(crate) use clusters::ClusterSeries;
pub use count::{MAX_CARDS, count_avoiders};
pub(crate) use table::AvoiderTable;
