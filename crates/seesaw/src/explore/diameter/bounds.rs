//! Clearing hands without a search from them.
//!
//! Let D be the greatest eccentricity so far. A hand is *cleared* once its own is known to be at most D.
//! There are three ways to know that without a search:
//!
//! - A symmetry of the rule exchanges it with a hand that is cleared.
//! - It lies d moves from a hand of eccentricity at most D − d.
//! - Its searched neighbours, of eccentricity D, have no hand at distance D in common. A hand at distance
//!   D + 1 from it would have to be one. Most see-saw hands have eccentricity D, so this clears the most.

use std::collections::BinaryHeap;

use itertools::Itertools;

use super::graph::{Graph, Reach};

use crate::hand::lex::lex_index;
use crate::rule::Symmetry;
use crate::{Hand, Job, Result, Rule};

/// What is known of the eccentricities. Hands are ranks; an *orbit* is a hand with its symmetric images.
pub(super) struct Bounds<'a> {
    n: usize,
    graph: &'a Graph,
    symmetries: Vec<Symmetry>,
    /// For each hand, the number of its orbit.
    orbits: Vec<u32>,
    /// For each orbit, its least hand.
    pub(super) leaders: Vec<u32>,
    /// For each orbit, a number that its eccentricity does not pass.
    ceilings: Vec<u32>,
    /// For each open orbit, the only hands that can lie at distance D + 1 from its leader, if they are known.
    suspects: Vec<Option<Vec<u32>>>,
    /// How many more suspects there is memory for.
    room: usize,
    /// The number of hands that were searched from.
    pub(super) searched: usize,
    /// For each orbit, whether one of those is in it.
    is_searched: Vec<bool>,
    /// The greatest eccentricity so far, and a hand that has it.
    pub(super) diameter: usize,
    pub(super) farthest_out: u32,
}

impl<'a> Bounds<'a> {
    const SUSPECTS_A_HAND: usize = 12;
    /// Enough for a rule with no symmetry, with the suspects and the heap that chooses sources.
    pub(super) const BYTES_A_HAND: u64 = 60 + 4 * Self::SUSPECTS_A_HAND as u64;

    pub(super) fn new(n: usize, rule: &Rule, graph: &'a Graph, job: &Job) -> Result<Self> {
        let symmetries: Vec<Symmetry> = Symmetry::all()
            .filter(|s| s.of_rule(rule).as_ref() == Some(rule))
            .collect();
        let (mut orbits, mut leaders) = (vec![u32::MAX; graph.hands], Vec::new());
        for leader in 0..graph.hands as u32 {
            if orbits[leader as usize] == u32::MAX {
                job.check()?;
                let hand = Hand::at_index(n, leader.into());
                for symmetry in &symmetries {
                    orbits[lex_index(symmetry.of_hand(&hand).zero_based()) as usize] =
                        leaders.len() as u32;
                }
                leaders.push(leader);
            }
        }
        // A hand with no move needs no search.
        let ceiling = |&hand: &u32| {
            if graph.neighbours(hand).is_empty() {
                0
            } else {
                u32::MAX
            }
        };
        let (ceilings, is_searched) = (
            leaders.iter().map(ceiling).collect(),
            vec![false; leaders.len()],
        );
        let suspects = vec![None; leaders.len()];
        Ok(Self {
            graph,
            orbits,
            leaders,
            ceilings,
            searched: 0,
            n,
            symmetries,
            suspects,
            room: graph.hands * Self::SUSPECTS_A_HAND,
            is_searched,
            diameter: 0,
            farthest_out: 0,
        })
    }

    fn orbit(&self, hand: u32) -> usize {
        self.orbits[hand as usize] as usize
    }

    /// The orbits of `hand` and of its neighbours that are not yet cleared.
    fn open_around(&self, hand: u32) -> impl Iterator<Item = usize> + '_ {
        let around = self
            .graph
            .neighbours(hand)
            .iter()
            .copied()
            .chain([hand])
            .map(|hand| self.orbit(hand));
        around.filter(|&orbit| self.ceilings[orbit] as usize > self.diameter)
    }

    pub(super) fn is_useful(&self, hand: u32) -> bool {
        !self.is_searched[self.orbit(hand)] && self.open_around(hand).next().is_some()
    }

    /// Takes in the eccentricities of some hands, and lowers the ceilings around them.
    pub(super) fn learn(&mut self, sources: &[u32], reaches: Vec<Reach>) {
        let before = self.diameter;
        for (&hand, &Reach { eccentricity, .. }) in sources.iter().zip(&reaches) {
            let orbit = self.orbit(hand);
            (self.ceilings[orbit], self.is_searched[orbit]) = (eccentricity as u32, true);
            if eccentricity > self.diameter {
                (self.diameter, self.farthest_out) = (eccentricity, hand);
            }
        }
        self.searched += sources.len();
        if self.diameter > before {
            // Every old ceiling now reaches farther, and the suspects are for a distance that no longer matters.
            self.suspects.fill(None);
            self.room = self.graph.hands * Self::SUSPECTS_A_HAND;
            return self.spread(self.leaders.clone());
        }
        self.spread(sources.to_vec());
        for (&source, reach) in sources.iter().zip(reaches) {
            if let Some(far) = reach.far {
                self.narrow(source, &far);
            }
        }
    }

    /// Keeps among the suspects of each neighbour of `source` only those that are `far` from it.
    fn narrow(&mut self, source: u32, far: &[u32]) {
        let (n, graph) = (self.n, self.graph);
        let image = |symmetry: Symmetry, hand: u32| {
            lex_index(
                symmetry
                    .of_hand(&Hand::at_index(n, hand.into()))
                    .zero_based(),
            ) as u32
        };
        let mut images = vec![None; self.symmetries.len()];
        for &next in graph.neighbours(source) {
            let orbit = self.orbit(next);
            if self.ceilings[orbit] as usize <= self.diameter {
                continue;
            }
            // The symmetry that takes the neighbour to its leader takes the far hands along.
            let leads = |&symmetry: &Symmetry| image(symmetry, next) == self.leaders[orbit];
            let turn = self
                .symmetries
                .iter()
                .position(leads)
                .expect("a leader is an image of its orbit's hands");
            let far: &Vec<u32> = images[turn].get_or_insert_with(|| {
                far.iter()
                    .map(|&hand| image(self.symmetries[turn], hand))
                    .sorted_unstable()
                    .collect()
            });
            let old = self.suspects[orbit].take();
            self.room += old.as_ref().map_or(0, Vec::len);
            let left = old.map_or_else(
                || far.clone(),
                |old| {
                    old.iter()
                        .copied()
                        .filter(|hand| far.binary_search(hand).is_ok())
                        .collect()
                },
            );
            if left.is_empty() {
                self.ceilings[orbit] = self.diameter as u32;
            } else if let Some(room) = self.room.checked_sub(left.len()) {
                (self.suspects[orbit], self.room) = (Some(left), room);
            }
        }
    }

    /// Lowers the ceilings around the hands of `wave`, as far as that clears any hand.
    fn spread(&mut self, mut wave: Vec<u32>) {
        while !wave.is_empty() {
            for hand in std::mem::take(&mut wave) {
                let ceiling = self.ceilings[self.orbit(hand)].saturating_add(1);
                for &next in self
                    .graph
                    .neighbours(hand)
                    .iter()
                    .filter(|_| ceiling as usize <= self.diameter)
                {
                    let orbit = self.orbits[next as usize] as usize;
                    if ceiling < self.ceilings[orbit] {
                        self.ceilings[orbit] = ceiling;
                        wave.push(next);
                    }
                }
            }
        }
    }

    /// Chooses sources greedily, so that each open orbit has one or lies next to one.
    pub(super) fn choose_sources(&self, job: &Job) -> Result<Vec<u32>> {
        let mut is_covered = vec![false; self.leaders.len()];
        let candidates = self.leaders.iter().filter(|&&hand| self.is_useful(hand));
        let mut heap: BinaryHeap<(u32, u32)> = candidates
            .map(|&hand| (self.open_around(hand).count() as u32, hand))
            .collect();
        let mut sources = Vec::new();
        while let Some((promised, hand)) = heap.pop() {
            job.check()?;
            let gain = self
                .open_around(hand)
                .filter(|&orbit| !is_covered[orbit])
                .count() as u32;
            if gain == promised {
                self.open_around(hand)
                    .for_each(|orbit| is_covered[orbit] = true);
                sources.push(hand);
            } else if gain > 0 {
                heap.push((gain, hand));
            }
        }
        Ok(sources)
    }
}
