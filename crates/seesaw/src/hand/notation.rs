//! Hands as text.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Hand;

/// Why some text or some numbers are not a hand.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct HandError(String);

/// Checks that `cards` are 1 to n, each once.
pub(super) fn validate(cards: &[u32]) -> Result<(), HandError> {
    let mut seen = vec![false; cards.len()];
    for &card in cards {
        match seen.get_mut((card as usize).wrapping_sub(1)) {
            Some(slot) if !*slot => *slot = true,
            _ => return Err(HandError(format!("card {card} is repeated or out of range"))),
        }
    }
    Ok(())
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let cards: Option<Vec<u32>> = if text.contains(' ') {
            text.split_whitespace().map(|card| card.parse().ok()).collect()
        } else {
            text.chars().map(|card| card.to_digit(10)).collect()
        };
        Self::new(cards.ok_or_else(|| HandError(format!("{text:?} is not a hand")))?)
    }
}

/// Digits run together up to nine cards, and parted by spaces from ten.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cards().join(if self.len() < 10 { "" } else { " " }))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
