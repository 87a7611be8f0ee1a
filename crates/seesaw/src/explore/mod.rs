//! Looking over many hands or many rules: surveys, sequence guesses, diameters and graphs.

pub mod diameter;
pub mod graph;
pub mod guess;
pub mod survey;

pub use crate::released::explore::*;
