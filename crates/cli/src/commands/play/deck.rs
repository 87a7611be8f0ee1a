//! The hands that `play` deals.

use seesaw_swap::game::deal::{Deal, Dealer};
use seesaw_swap::{Hand, Job};

use crate::failure::Outcome;
use crate::flags::DealFlags;

/// The deals of one seed, in turn.
pub struct Deck {
    dealer: Dealer,
    flags: DealFlags,
    /// It is chosen at the first deal, so that a game with no deal announces no seed.
    seed: Option<u64>,
    dealt: u64,
}

impl Deck {
    pub fn new(dealer: Dealer, flags: DealFlags) -> Self {
        Self {
            dealer,
            flags,
            seed: None,
            dealt: 0,
        }
    }

    pub fn next(&mut self, job: &Job) -> Outcome<Hand> {
        let seed = *self.seed.get_or_insert_with(|| self.flags.seed.or_new());
        let deal = self.dealer.deal(self.flags.pick(), seed, self.dealt, job)?;
        self.dealt += 1;
        Ok(deal.hand)
    }

    /// The par and the difficulty of any hand of the deck's size.
    pub fn grade(&self, hand: &Hand, job: &Job) -> Outcome<Deal> {
        Ok(self.dealer.grade(hand.clone(), job)?)
    }
}
