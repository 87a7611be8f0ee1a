//! A game in progress, for the terminal and the page alike.
//!
//! A [`Game`] is one line of history with a cursor in it. Deals and restarts are steps of that history,
//! just as moves are, so they too can be undone.

mod history;
mod link;
mod round;
mod saved;
mod split;

pub use self::history::Game;
pub use self::link::Link;
