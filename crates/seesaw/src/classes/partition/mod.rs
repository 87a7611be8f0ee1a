//! All the classes of n cards: by name, and counted by a statistic.

mod all_classes;
mod refined;

pub use all_classes::Partition;
pub(super) use all_classes::labelling;
pub use refined::{RefinedCount, count_by};
