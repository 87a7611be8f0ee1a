//! The real binary, run as a user runs it.

mod census;
mod checkpoints;
mod classes;
mod files;
mod manual;
mod play;
mod proof;
mod run;
mod serve;
mod solve;
