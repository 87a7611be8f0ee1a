//! What can be drawn, and the choices about how.

use std::fmt::Display;

use crate::{Job, Result};

/// How to draw a [`Picture`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct PictureOptions {
    /// Whether to write the title, and the words above each class. A paper has captions of its own.
    pub caption: bool,
    /// Whether to write each edge's move on it.
    pub moves: bool,
}

impl PictureOptions {
    /// The options with these values.
    pub fn new(caption: bool, moves: bool) -> Self {
        Self { caption, moves }
    }
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            caption: true,
            moves: false,
        }
    }
}

/// A graph or a diagram.
pub trait Picture {
    /// The picture in Graphviz's language.
    fn to_dot(&self, options: PictureOptions) -> Result<String>;

    /// The same text, made only as it is written. A large graph's would not fit in memory.
    fn lazy_dot(&self, options: PictureOptions) -> Result<Box<dyn Display + '_>> {
        Ok(Box::new(self.to_dot(options)?))
    }

    /// The picture as SVG that needs nothing from outside.
    fn to_svg(&self, options: PictureOptions, job: &Job) -> Result<String>;
}
