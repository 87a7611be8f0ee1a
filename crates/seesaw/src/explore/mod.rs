//! Looking over many hands or many rules: surveys, sequence guesses, diameters, graphs and posets.

pub mod diameter;
pub mod graph;
pub mod guess;
pub mod poset;
pub mod refined_census;
pub mod survey;
