//! The computations that several answers share.

use itertools::Itertools;

use crate::census::{self, Census};
use crate::classes::{self, Quantity};
use crate::game::bet::{Bet, bet};
use crate::game::strategy::{Comparison, compare};
use crate::solve::proof;
use crate::{Job, Result, Rule};

/// The most cards whose census is taken.
pub(super) const MOST_CARDS_COUNTED: usize = 11;

/// The seed for the strategies that make random choices.
const SEED: u64 = 1;

/// What is known of the see-saw game.
pub(super) struct Facts {
    /// The census of n cards is at index n.
    pub censuses: Vec<Census>,
    pub strategies_with_six: Comparison,
    pub strategies_with_seven: Comparison,
    /// Whether the checker accepts the proof that n + 1 moves win every hand from eight cards up.
    pub theorem_holds: bool,
    pub bet: Bet,
}

impl Facts {
    pub fn compute(job: &Job) -> Result<Self> {
        let mut censuses = Vec::new();
        for n in 0..=MOST_CARDS_COUNTED {
            censuses.push(census::Request::new(n, &Rule::seesaw()).run(job)?);
        }
        Ok(Self {
            censuses,
            strategies_with_six: compare(6, None, SEED, job)?,
            strategies_with_seven: compare(7, None, SEED, job)?,
            theorem_holds: proof::is_proved(&proof::prove(job)?),
            bet: bet(job)?,
        })
    }
}

/// One quantity of the classes under `rule` for 1 to 8 cards, as a list with commas.
pub(super) fn first_terms(rule: &str, quantity: Quantity, job: &Job) -> Result<String> {
    let counts = classes::Request::new(1..=8, &rule.parse()?).run(job)?;
    let mut terms = counts.iter().filter_map(|count| count.get(quantity));
    Ok(terms.join(", "))
}
