//! Looking over many hands or many rules: surveys, sequence guesses, diameters and graphs.

pub mod answers;
pub mod diameter;
pub mod graph;
pub mod guess;
pub mod survey;
