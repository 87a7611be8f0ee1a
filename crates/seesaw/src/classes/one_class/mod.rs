//! Questions about the class of one hand.

mod equivalent;
mod find;
mod summary;

pub use equivalent::equivalent;
pub(crate) use find::class_with_members;
pub(super) use find::members_during;
pub use find::{class_of, members_of};
pub use summary::{ClassSummary, NormalForm, summary_of};
