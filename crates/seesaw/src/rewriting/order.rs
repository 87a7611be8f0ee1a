//! The eight orders on hands in which least members are sought.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::rule::Symmetry;
use crate::{Error, Hand, Result, names};

/// An order on the hands of n cards: the lexicographic order of their images under a [`Symmetry`].
///
/// In each of them, rearranging some of a hand's cards into a smaller pattern makes the whole hand
/// smaller. So the least members of the classes can be described by the patterns that they avoid.
///
/// ```
/// use seesaw_swap::Hand;
/// use seesaw_swap::rewriting::Order;
///
/// // Read from the right, 132 is 231 and 123 is 321.
/// let (smaller, larger): (Hand, Hand) = ("132".parse()?, "123".parse()?);
/// assert!(Order::Reverse.key(&smaller) < Order::Reverse.key(&larger));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// The lower first card comes first, then the lower second card, and so on.
    #[default]
    Lexicographic,
    /// The lower last card comes first.
    Reverse,
    /// The higher first card comes first.
    Complement,
    /// The higher last card comes first.
    ReverseComplement,
    /// The hand whose lowest card is further left comes first.
    Inverse,
    /// The hand whose highest card is further left comes first.
    InverseReverse,
    /// The hand whose lowest card is further right comes first.
    InverseComplement,
    /// The hand whose highest card is further right comes first.
    InverseReverseComplement,
}

impl Order {
    /// Every order. Of two that serve equally well, the earlier is chosen.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The symmetry that turns this order into the lexicographic one.
    pub fn symmetry(self) -> Symmetry {
        match self {
            Self::Lexicographic => Symmetry::Identity,
            Self::Reverse => Symmetry::Reverse,
            Self::Complement => Symmetry::Complement,
            Self::ReverseComplement => Symmetry::ReverseComplement,
            Self::Inverse => Symmetry::Inverse,
            Self::InverseReverse => Symmetry::InverseReverse,
            Self::InverseComplement => Symmetry::InverseComplement,
            Self::InverseReverseComplement => Symmetry::InverseReverseComplement,
        }
    }

    /// The image of a hand. Of two hands, the one with the smaller key comes first.
    pub fn key(self, hand: &Hand) -> Hand {
        self.symmetry().of_hand(hand)
    }

    /// The hand that has this key.
    pub(crate) fn hand_with_key(self, key: &Hand) -> Hand {
        // These two are quarter turns, which undo each other. Every other symmetry undoes itself.
        if self == Self::InverseReverse {
            Self::InverseComplement.key(key)
        } else if self == Self::InverseComplement {
            Self::InverseReverse.key(key)
        } else {
            self.key(key)
        }
    }
}

impl FromStr for Order {
    type Err = Error;

    /// Reads a name. `lex` is another name for `lexicographic`.
    fn from_str(text: &str) -> Result<Self> {
        if text.eq_ignore_ascii_case("lex") {
            return Ok(Self::Lexicographic);
        }
        names::named(text, "orders", Self::ALL)
    }
}

/// Which order to use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderChoice {
    /// The order that needs the fewest patterns, as far as a bounded search can tell.
    Auto,
    /// This order and no other.
    Only(Order),
}

impl From<Order> for OrderChoice {
    fn from(order: Order) -> Self {
        Self::Only(order)
    }
}

impl FromStr for OrderChoice {
    type Err = Error;

    /// Reads `auto`, or the name of an order.
    fn from_str(text: &str) -> Result<Self> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        text.parse().map(Self::Only).map_err(|_| {
            let names = Order::ALL.iter().join(", ");
            Error::Invalid(format!("the orders are auto, {names}"))
        })
    }
}

#[test]
fn a_key_names_its_hand() {
    for &order in Order::ALL {
        for hand in Hand::all(4) {
            assert_eq!(order.hand_with_key(&order.key(&hand)), hand);
        }
    }
}
