//! A sure win in linear time: at most max(m, 8) + 1 moves for a hand with m cards away from home.
//!
//! While m > 8, grow a window of misplaced places along the hand's cycles until it holds a *macro*,
//! which is k swaps that bring at least k cards home, and play that. Then add cards that are home to
//! make eight, and finish by search. The [proof](super::proof) checks that this always works.
//!
//! A window is given to [`plan()`] as its order pattern: for each of its places, the place in the
//! window at which the card there belongs, or [`UNSEEN`]. Cards and places count from 0 here.

mod macros;
mod plan;
mod sorter;
mod window;

pub(super) use self::plan::plan;
pub(super) use self::sorter::win;
pub(super) use self::window::{MAX_WINDOW, UNSEEN};
