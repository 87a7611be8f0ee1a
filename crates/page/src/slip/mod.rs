//! What a pupil hands in: the games that were played on a set of hands.
//!
//! A slip travels as a code, through mail or chat. The code holds moves and no results, so whoever reads
//! it replays the games and marks them afresh. Nothing stops a pupil from making a code of games that were
//! found with help.

mod code;
mod finder;
mod marking;
mod work;

pub(crate) use self::finder::{FIRST_WORDS, Flaw, FlawKind, FoundSlip, TITLE_WORDS, find_slips};
pub(crate) use self::marking::{Mark, Outcome, pars_of};
pub(crate) use self::work::{Attempt, Slip};
