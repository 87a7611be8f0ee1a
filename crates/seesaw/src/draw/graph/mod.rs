//! Pictures of a [`Graph`](crate::explore::graph::Graph): its layout, and its SVG and DOT.
//!
//! Each class is drawn as an island. `stress` places the hands of one island, `packing` sets the
//! islands side by side, and `layout` joins the two. They use only arithmetic and square roots,
//! which every platform rounds alike, so a graph has the same picture everywhere.

mod dot;
mod geometry;
mod layout;
mod packing;
mod stress;
mod style;
mod svg;

pub(crate) use layout::Layout;
