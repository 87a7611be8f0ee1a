//! Counting the hands that avoid some patterns, whether adjacent, anywhere or with dashes.
//!
//! The cards are laid from the left. All that matters of those laid is the *threats*: the occurrences
//! that have begun, each with the ranks among the unlaid cards that could finish it. So the number of
//! ways to go on depends only on a *state*, which is the number of unlaid cards and the set of threats.
//! One table of states serves every n.
//!
//! For example, a hand that must avoid 1-3-2 and begins with the card 4 of 9 has one threat: a falling
//! pair among the five highest of the eight unlaid cards.
//!
//! `threats` says what laying a card does to a state, and `table` finds the states and adds them up.

mod pattern;
mod table;
mod threats;

pub use pattern::Pattern;
pub(super) use table::AvoiderTable;
pub use table::count_avoiders;
