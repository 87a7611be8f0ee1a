//! Looking over many hands or many rules: surveys, diameters, graphs and posets.

pub mod diameter;
pub mod graph;
pub mod poset;
pub mod refined_census;
pub mod survey;
