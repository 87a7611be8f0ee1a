//! The resources and the limits of long work.
//!
//! A [`Job`] holds the threads, the budgets of memory and time, a clock, a cancel flag, a function
//! that receives [`Progress`], and a checkpoint folder. The library reaches threads and clocks only
//! through it, since WebAssembly has neither.
//!
//! Inside the library, work that has begun holds a `RunningJob`, which knows what is left of those limits.

mod checkpoint;
mod definition;
mod flush;
mod folder;
#[cfg(target_os = "linux")]
mod linux_limits;
mod lock;
mod machine;
mod pages;
mod record;
mod running;
mod stop;
mod tasks;
mod threads;

pub(crate) use checkpoint::Checkpoint;
pub use definition::{Job, Progress};
pub(crate) use pages::Pages;
pub(crate) use running::{RunningJob, WORTH_A_NOTE};
pub(crate) use stop::{Fit, Stop, TooLarge};
pub(crate) use tasks::{PIECE, pieces};
pub(crate) use threads::lock;
