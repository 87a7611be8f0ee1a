//! Hands grouped by the symmetries of a rule.
//!
//! An *orbit* is a hand together with its images under those symmetries, and all its hands have the same
//! eccentricity. A hand is named by its lexicographic index.

use crate::hand::lex::{factorial, lex_index};
use crate::rule::Symmetry;
use crate::{Hand, Job, Result, Rule};

/// The orbits of the hands of `n` cards, numbered in the order of their least hands.
pub(super) struct Orbits {
    n: usize,
    /// The symmetries that take the rule to itself.
    symmetries: Vec<Symmetry>,
    /// For each hand, the number of its orbit.
    orbit_numbers: Vec<u32>,
    /// For each orbit, its least hand.
    representatives: Vec<u32>,
}

impl Orbits {
    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        const UNSEEN: u32 = u32::MAX;

        let keeps_the_rule = |symmetry: &Symmetry| symmetry.of_rule(rule).as_ref() == Some(rule);
        let symmetries: Vec<Symmetry> = Symmetry::all().filter(keeps_the_rule).collect();
        let hands = factorial(n) as usize;
        let mut orbit_numbers = vec![UNSEEN; hands];
        let mut representatives = Vec::new();
        for index in 0..hands {
            if orbit_numbers[index] != UNSEEN {
                continue;
            }
            job.check()?;
            let hand = Hand::at_index(n, index as u64);
            for &symmetry in &symmetries {
                orbit_numbers[index_of_image(symmetry, &hand) as usize] =
                    representatives.len() as u32;
            }
            representatives.push(index as u32);
        }
        Ok(Self {
            n,
            symmetries,
            orbit_numbers,
            representatives,
        })
    }

    pub fn orbit_of(&self, hand: u32) -> usize {
        self.orbit_numbers[hand as usize] as usize
    }

    /// The least hand of each orbit.
    pub fn representatives(&self) -> &[u32] {
        &self.representatives
    }

    /// How many symmetries the rule has. The other methods number them from 0.
    pub fn symmetries(&self) -> usize {
        self.symmetries.len()
    }

    /// The first symmetry that takes `hand` to the representative of its orbit.
    pub fn symmetry_to_representative(&self, hand: u32) -> usize {
        let representative = self.representatives[self.orbit_of(hand)];
        (0..self.symmetries())
            .find(|&symmetry| self.image(symmetry, hand) == representative)
            .expect("the hands of an orbit are images of each other")
    }

    /// The images of some hands under one symmetry, in rising order.
    pub fn sorted_images(&self, symmetry: usize, hands: &[u32]) -> Vec<u32> {
        let mut images: Vec<u32> = hands
            .iter()
            .map(|&hand| self.image(symmetry, hand))
            .collect();
        images.sort_unstable();
        images
    }

    fn image(&self, symmetry: usize, hand: u32) -> u32 {
        let hand = Hand::at_index(self.n, hand.into());
        index_of_image(self.symmetries[symmetry], &hand)
    }
}

fn index_of_image(symmetry: Symmetry, hand: &Hand) -> u32 {
    lex_index(symmetry.of_hand(hand).zero_based()) as u32
}
