//! Choosing among the methods, for every question about classes.
//!
//! [`plan`](plan::plan) is a pure function from a question to a list of choices: a method, the memory that
//! it may have, and the conditions under which it is tried. The [`Driver`] goes down that list, and asks
//! the methods for the forecasts that the conditions name. It also watches how each method's memory
//! grows, and drops one that is far from fitting.

mod driver;
mod plan;

pub(super) use driver::Driver;
