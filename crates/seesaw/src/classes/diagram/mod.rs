//! One class as a decision diagram, for rules on neighbouring cards.
//!
//! A hand is a path of *labels*, one for each card from the left. Under `adjacent` a label is the card's rank
//! among those not yet laid, so 3142 has the labels 2, 0, 1, 0. Under `doubly-adjacent` it is the card itself.
//! Either way, a move changes only the labels of its own places, and whether it is legal does not depend on
//! the labels before them. So equal sets of endings can share one node, whatever came before, and a class
//! of 10²⁰ hands may take a few thousand nodes.
//!
//! `sets` holds the nodes. `closure` adds all that moves can reach, from the last place up, as the saturation
//! of a model checker does. `hand` has the class of a given hand, and `monotone` follows that of the sorted or
//! the reversed hand as the cards grow.

mod closure;
mod hand;
mod monotone;
mod sets;

pub(super) use hand::HandClass;
pub(super) use monotone::MonotoneClass;
