//! The least members of the classes. This joins what `rewriting` proves with what the tables show.

mod confluence;
mod least_members;
mod minimal_patterns;

pub use confluence::Fork;
pub use least_members::{CompleteSystem, Forms, forms};
