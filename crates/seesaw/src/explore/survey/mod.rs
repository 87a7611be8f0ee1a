//! One sequence, or one score as a game, for each rule of a family.
//!
//! ```
//! use seesaw_swap::Job;
//! use seesaw_swap::explore::survey::{Family, Survey};
//!
//! let rows = Survey::new(1..=7, Family::Paper.rules(Family::SETTINGS)).run(&Job::new())?;
//! assert_eq!(rows.iter().map(|row| 1 + row.symmetric.len()).sum::<usize>(), 21);
//! assert_eq!(rows[0].rule.to_string(), "123=132 anywhere");
//! assert_eq!(rows[0].guess.as_ref().unwrap().formula, "Catalan(n)");
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

mod batch;
mod family;
mod games;
mod groups;
mod sequences;
mod stop;
mod symmetry_types;

pub use family::Family;
pub use games::{GameScore, games};
pub use sequences::{Row, SavedRows, Survey};
pub use stop::Stop;
