//! Breadth-first search from hand to hand, under any rule.
//!
//! Its cost follows the number of hands that it finds, whatever the rule and the number of cards. It
//! lists a class, tells whether two hands are in one class, and finds shortest games for the solver and
//! for the derivations of a certificate.

mod ball;
mod both_ends;
mod one_class;
mod walk;

pub(crate) use ball::{Ball, Distances};
pub(crate) use both_ends::Meeting;
pub(crate) use one_class::{can_reach, capacity, has_few_moves, sets_of_places, whole_class};
pub(crate) use walk::Walk;
