//! Pictures of a [`Graph`](crate::explore::graph::Graph): its layout, and its SVG and DOT.

mod layout;
mod picture;
mod stress;
