//! The best rule of thumb, in words.

/// The rule of thumb for a person at a table. It needs no looking ahead.
///
/// [`advice`](crate::game::strategy::advice()) plays by it.
pub const ADVICE: &[&str] = &[
    "Score each card: 0 at home, 5 if it is one place from home, and 2 anywhere else.",
    "The lowest and the highest card score 4, not 5; two neighbours in each other's places score 1 more each.",
    "Play the swap that leaves the lowest total, even when the total goes up.",
    "On a tie, swap the two cards that lie closest together, and then the leftmost.",
    "Never undo your last swap, unless it is the only one.",
];
