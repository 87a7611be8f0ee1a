//! Things to look at: worksheets, and pictures of graphs.

mod frame;
mod graph;
mod hasse;
mod picture;
mod qr;
pub mod worksheet;

pub use graph::{Island, Layout, Point, Size};
pub use picture::{Picture, PictureOptions};
pub use qr::Qr;
