//! The solver's arguments and budgets in words.

use std::fmt;

use itertools::Itertools;

use crate::solve::{Budget, Proof};
use crate::text::count;

/// The argument as a clause that can follow "because".
impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CycleBound { cycles } => {
                let cycles = count(*cycles, "cycle");
                write!(
                    f,
                    "the hand has {cycles}, and a swap adds at most one (the cycle bound)"
                )
            }
            Self::ForcedMerges {
                cycles,
                merges,
                stuck,
            } => {
                let each = if *merges == 1 { "" } else { " each" };
                let cycles = count(*cycles, "cycle");
                let merges = count(*merges, "merge");
                let stuck = name_stuck_cards(stuck);
                write!(
                    f,
                    "the hand has {cycles}, and {stuck} force {merges}, \
                     which adds 2 moves{each} to the cycle bound"
                )
            }
            Self::Search => f.write_str("a search ruled out every shorter game"),
            Self::NormalForms { order } => write!(
                f,
                "the two hands have different normal forms in the {order} order"
            ),
        }
    }
}

/// Names the sets of cards that force merges, or the first three of them if there are many.
fn name_stuck_cards(sets: &[Vec<u32>]) -> String {
    let mut named = sets.iter().map(|cards| name_set(cards));
    match sets.len() {
        0 => "cards one place or rank from home".to_owned(),
        1..=4 => format!("the cards {}", named.join(" and ")),
        all => {
            let first_three = named.take(3).join(", ");
            format!("the cards {first_three} and {} more sets", all - 3)
        }
    }
}

/// Writes a set as "{4, 5}", or a long one as "{2, 3, 4, … (52 cards)}".
fn name_set(cards: &[u32]) -> String {
    if cards.len() <= 8 {
        return format!("{{{}}}", cards.iter().join(", "));
    }
    let first_three = cards[..3].iter().join(", ");
    format!("{{{first_three}, … ({} cards)}}", cards.len())
}

/// The budget as a noun, such as "the time limit".
impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit",
            Self::Memory => "the memory limit",
            Self::Size => "the limit of 1,000 cards on a search",
            Self::Breadth => "the limit on the size of a search",
        })
    }
}
