//! See-Saw Swap Solitaire, and the family of pattern-replacement rules that it belongs to.
//!
//! A [`Hand`] is the cards 1 to n in a row. A [`Rule`] says which [`Move`]s it allows. Long work is
//! handed a [`Job`], which holds its threads, its budgets and a way to stop it. The library prints
//! nothing and keeps no global settings.
//!
//! Cards and places count from 1 in every public type, unless a name says `zero_based`.
//!
//! ```
//! use seesaw_swap::{Hand, Rule};
//!
//! let hand: Hand = "314652".parse()?;
//! let moves = Rule::seesaw().moves(&hand);
//! assert!(moves.iter().any(|swap| hand.after(swap).to_string() == "614352"));
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

pub mod census;
pub mod classes;
pub mod draw;
mod error;
pub mod explain;
pub mod explore;
pub mod game;
pub mod hand;
pub mod job;
mod names;
pub mod page;
pub mod read;
mod released;
pub mod report;
pub mod rule;
pub mod solve;
mod text;

pub use error::{Error, Result};
pub use hand::Hand;
pub use job::Job;
pub use released::request;
pub use rule::{Move, Rule};
