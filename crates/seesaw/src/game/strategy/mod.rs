//! Rules of thumb for the see-saw game, and how they do against perfect play.
//!
//! [`explain::strategies`](crate::explain::strategies) has each of them in words.

mod advice;
mod catalogue;
mod comparison;
mod player;
mod score;

pub use self::advice::{advice, card_scores};
pub use self::catalogue::MAX_CARDS;
pub(crate) use self::catalogue::Strategy;
pub(crate) use self::comparison::play_all;
pub use self::comparison::{Comparison, MAX_CARDS_FOR_ALL, Scorecard, usual_sample};
