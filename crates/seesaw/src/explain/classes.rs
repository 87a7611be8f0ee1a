//! The figures of a class count, in words.

use crate::classes::Quantity;

impl Quantity {
    /// What the quantity is, in words.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Classes => "the number of classes",
            Self::Nontrivial => "the number of classes with two hands or more",
            Self::Singletons => "the number of hands with no legal move",
            Self::Identity => "the size of the sorted hand's class",
            Self::Reversed => "the size of the reversed hand's class",
        }
    }
}
