//! The limits on the numbers of cards and of reductions.

use crate::{Error, Result};

/// The most cards whose classes are counted or named.
pub const MAX_CARDS: usize = 1000;

/// The most reductions that a rewriting system may have.
pub(super) const MOST_REDUCTIONS: usize = 20_000;

/// Refuses more than [`MAX_CARDS`] cards.
pub(crate) fn require_cards(n: usize) -> Result<()> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "classes are found for at most {MAX_CARDS} cards, not {n}"
        )));
    }
    Ok(())
}
