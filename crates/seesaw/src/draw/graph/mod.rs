//! Pictures of a [`Graph`]: its layout, and its SVG and DOT.
//!
//! Each class is drawn as an island. `stress` places the hands of one island, `packing` sets the
//! islands side by side, and `layout` joins the two. They use only arithmetic and square roots,
//! which every platform rounds alike, so a graph has the same picture everywhere.

mod dot;
mod layout;
mod packing;
mod stress;
mod style;
mod svg;

pub use layout::{Island, Layout};

use std::fmt::Display;

use super::picture::{Picture, PictureOptions};
use crate::explore::graph::Graph;
use crate::{Job, Result};

impl Picture for Graph {
    /// Each class of several hands is a cluster.
    fn to_dot(&self, options: PictureOptions) -> Result<String> {
        Ok(dot::Dot::new(self, options).to_string())
    }

    fn lazy_dot(&self, options: PictureOptions) -> Result<Box<dyn Display + '_>> {
        Ok(Box::new(dot::Dot::new(self, options)))
    }

    /// The picture holds 5,040 hands, and 1,000 of one class.
    fn to_svg(&self, options: PictureOptions, job: &Job) -> Result<String> {
        /// About the bytes of an edge's line and label, in text that may just have doubled.
        const EDGE_BYTES: u64 = 400;
        job.require_memory(self.edges.len() as u64 * EDGE_BYTES, || {
            "this picture".to_owned()
        })?;
        let mut layout = self.layout(job)?;
        if options.moves {
            layout.spread();
        }
        Ok(svg::picture(self, &layout, options))
    }
}
