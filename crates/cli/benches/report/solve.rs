//! The `solve` section.

pub fn run(_: &crate::frame::Bench) {}
