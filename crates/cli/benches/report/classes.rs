//! The `classes` section.

pub fn run(_: &crate::frame::Bench) {}
