//! The induction from the front, for one family of hands at a time.
//!
//! Under `123=321 adjacent` a card moves two places or none, so the set of cards in the odd places never
//! changes. In general the moves keep the places modulo some number, and each class lies within one
//! `family`. Its `table` follows from the tables of a few families of one card fewer, and so on down some
//! `layers`. The families are separate tasks, and those of the last layer are dropped as soon as they are
//! counted. Of two symmetric families, `count` takes only one. `docs/classes.md` gives the argument in full.

mod account;
mod count;
mod family;
mod layers;
mod table;

pub(super) use count::Families;
pub(super) use family::MAX_CARDS;
