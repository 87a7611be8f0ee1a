//! Rules of thumb for the see-saw game, and how they do against perfect play.
//!
//! [`explain::strategies`](crate::explain::strategies) has the best of them in words.

mod advice;
mod catalogue;
mod comparison;
mod player;
mod score;

pub use self::advice::{advice, card_scores};
pub use self::catalogue::MAX_CARDS;
pub use self::comparison::{Comparison, MAX_CARDS_FOR_ALL, Scorecard, compare, usual_sample};
