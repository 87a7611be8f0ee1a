//! Things to look at: worksheets, and pictures of graphs.

pub(crate) mod graph;
pub mod worksheet;
