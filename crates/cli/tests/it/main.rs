//! The real binary, run as a user runs it.

mod census;
mod classes;
mod files;
mod play;
mod proof;
mod run;
mod serve;
mod solve;
