//! Things to look at: worksheets, and pictures of graphs.

mod frame;
mod geometry;
mod graph;
mod hasse;
mod picture;
mod qr;
pub mod worksheet;

pub use geometry::{Point, Size};
pub use graph::{Island, Layout};
pub use picture::{Picture, PictureOptions};
pub use qr::Qr;
