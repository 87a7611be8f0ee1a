//! What is asked about the classes of a rule.

use super::method::Method;
use super::quantity::Quantity;
use crate::{Error, Hand, Result, Rule};

/// The most cards whose classes are counted or named.
pub const MAX_CARDS: usize = 1000;

/// Up to this many cards every method is quick.
pub(super) const FEW_CARDS: usize = 8;

/// Refuses more than [`MAX_CARDS`] cards.
pub(crate) fn require_cards(n: usize) -> Result<()> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "classes are found for at most {MAX_CARDS} cards, not {n}"
        )));
    }
    Ok(())
}

/// All that the choice of method depends on, before any work is done.
#[derive(Debug, Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) rule: &'a Rule,
    /// The number of cards: of the last term, if there are several.
    pub(super) last: usize,
    pub(super) goal: Goal,
    /// The hand whose class is wanted, or the two that are compared. Other goals have none.
    pub(super) hands: &'a [&'a Hand],
    /// These matter only to [`Goal::Counts`].
    pub(super) figures: Figures,
}

impl<'a> Question<'a> {
    pub(super) fn new(goal: Goal, last: usize, rule: &'a Rule, hands: &'a [&'a Hand]) -> Self {
        Self {
            rule,
            last,
            goal,
            hands,
            figures: Figures::default(),
        }
    }
}

/// What the answer to a question is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Figures for each number of cards in a range.
    Counts,
    /// Every class, by name.
    Partition,
    /// The class of one hand.
    Class,
    /// The same, where a normal form will do if the class is too large.
    Summary,
    /// Whether two hands are in one class.
    Equivalence,
}

/// What is asked of each term of a range.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Figures {
    /// The method that the request insists on, if any.
    pub(super) method: Option<Method>,
    pub(super) quantity: Quantity,
    /// Whether the distribution of sizes is wanted.
    pub(super) sizes: bool,
    /// Whether only `quantity` will be read, so that the other figures may be left out.
    pub(super) only_quantity: bool,
}
