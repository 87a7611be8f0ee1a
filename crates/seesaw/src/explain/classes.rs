//! The figures of a class count, and theorems about classes, in words.

use std::fmt;

use itertools::Itertools;

use crate::classes::Quantity;
use crate::rewriting::{Order, Reduction, Theorem};
use crate::rule::Setting;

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

impl Order {
    /// How to tell which of two permutations is the smaller, as a phrase that can follow "the least".
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Lexicographic => "in lexicographic order",
            Self::Reverse => "when reverses are compared lexicographically",
            Self::Complement => "when complements are compared lexicographically",
            Self::ReverseComplement => "when reverse complements are compared lexicographically",
            Self::Inverse => "when inverses are compared lexicographically",
            Self::InverseReverse => "when the reverses of inverses are compared lexicographically",
            Self::InverseComplement => {
                "when the complements of inverses are compared lexicographically"
            }
            Self::InverseReverseComplement => {
                "when the reverse complements of inverses are compared lexicographically"
            }
        }
    }
}

/// The statement, in the words of a paper.
impl fmt::Display for Theorem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |reduction: &Reduction| {
            let [pattern, _] = reduction.spelt();
            pattern
        };
        let patterns = self.reductions().iter().map(spell).collect_vec();
        let (noun, list) = match &patterns[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                ("patterns", format!("{} and {last}", earlier.join(", ")))
            }
            _ => ("pattern", patterns.concat()),
        };
        let described = match self.rule().setting() {
            Setting::Anywhere => format!("classical {noun} {list}"),
            Setting::Adjacent => format!("consecutive {noun} {list}"),
            Setting::AdjacentValues => format!("{noun} {list} in consecutive values"),
            Setting::DoublyAdjacent => {
                format!("{noun} {list} in consecutive positions and consecutive values")
            }
            Setting::Dashed => format!("vincular {noun} {list}"),
        };
        write!(
            f,
            "Under {}, for every n, every class has exactly one permutation that avoids the {described}. \
             It is the least of its class {}.",
            self.rule(),
            self.order().meaning()
        )
    }
}
