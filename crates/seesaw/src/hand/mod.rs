//! A row of cards, which is a permutation, and its notations.
//!
//! A [`Hand`] is checked once, when it is made. It prints in one way, and a [`Reading`] takes it
//! from the many ways in which people and programs write it. Files of hands are read by
//! [`read`](crate::read).

pub(crate) mod cards;
mod check;
mod cycle_notation;
pub(crate) mod cycles;
pub(crate) mod error;
pub(crate) mod key;
pub(crate) mod lex;
mod notation;
mod permutation;
mod reading;
mod row;
mod statistic;
pub(crate) mod syntax;
pub(crate) mod wrapping;

pub use error::{HandError, Remedy};
pub use lex::factorial;
pub use notation::Notation;
pub use permutation::Hand;
pub use reading::Reading;
pub use statistic::Statistic;
