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

use super::moves::MoveLists;
use super::orbits::Orbits;
use super::search::Finding;
use crate::{Job, Result};

/// The most candidates that are kept, on average, for each hand.
const CANDIDATES_PER_HAND: usize = 12;

/// What is known of the eccentricities. An orbit is *open* until its hands are cleared.
pub(super) struct Bounds<'a> {
    moves: &'a MoveLists,
    orbits: &'a Orbits,
    /// For each orbit, a number that its eccentricity does not pass.
    upper_bounds: Vec<u32>,
    /// For each open orbit, the only hands that can lie at distance D + 1 from its representative, if
    /// they are known.
    candidates: Vec<Option<Vec<u32>>>,
    /// How many more candidates there is memory for.
    room_for_candidates: usize,
    /// For each orbit, whether a search has started from one of its hands.
    is_searched: Vec<bool>,
    hands_searched: usize,
    /// D, the greatest eccentricity so far.
    diameter: u32,
    /// A hand that has that eccentricity.
    most_eccentric_hand: u32,
}

/// A hand that could be searched from. The greatest of these is the one that promises most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// The number of orbits that it was last found to cover.
    gain: u32,
    hand: u32,
}

impl<'a> Bounds<'a> {
    /// The memory for the orbits, the bounds and the choice of sources. It is enough for a rule with no
    /// symmetry, in which each hand is an orbit.
    pub const BYTES_PER_HAND: u64 = {
        const WITHOUT_CANDIDATES: usize = 60;
        (WITHOUT_CANDIDATES + CANDIDATES_PER_HAND * size_of::<u32>()) as u64
    };

    pub fn new(moves: &'a MoveLists, orbits: &'a Orbits) -> Self {
        let count = orbits.representatives().len();
        let mut upper_bounds = vec![u32::MAX; count];
        for (orbit, &hand) in orbits.representatives().iter().enumerate() {
            // A hand with no move needs no search.
            if moves.neighbours(hand).is_empty() {
                upper_bounds[orbit] = 0;
            }
        }
        Self {
            moves,
            orbits,
            upper_bounds,
            candidates: vec![None; count],
            room_for_candidates: moves.hands() * CANDIDATES_PER_HAND,
            is_searched: vec![false; count],
            hands_searched: 0,
            diameter: 0,
            most_eccentric_hand: 0,
        }
    }

    /// The greatest eccentricity so far.
    pub fn diameter(&self) -> usize {
        self.diameter as usize
    }

    pub fn most_eccentric_hand(&self) -> u32 {
        self.most_eccentric_hand
    }

    pub fn hands_searched(&self) -> usize {
        self.hands_searched
    }

    fn is_open(&self, orbit: usize) -> bool {
        self.upper_bounds[orbit] > self.diameter
    }

    /// The orbits of `hand` and of its neighbours that are open. One may come more than once.
    fn open_orbits_around(&self, hand: u32) -> impl Iterator<Item = usize> {
        let hands = self.moves.neighbours(hand).iter().copied().chain([hand]);
        let orbits = hands.map(|hand| self.orbits.orbit_of(hand));
        orbits.filter(|&orbit| self.is_open(orbit))
    }

    /// Whether a search from `hand` could clear it or a neighbour.
    pub fn is_useful(&self, hand: u32) -> bool {
        let is_searched = self.is_searched[self.orbits.orbit_of(hand)];
        !is_searched && self.open_orbits_around(hand).next().is_some()
    }

    /// Takes in what a search found, and clears all the hands that it can. The search must have listed
    /// the hands at distance D, as D stood before this call.
    pub fn record(&mut self, findings: &[Finding]) {
        let old_diameter = self.diameter;
        for finding in findings {
            let orbit = self.orbits.orbit_of(finding.source);
            let eccentricity = finding.eccentricity as u32;
            self.upper_bounds[orbit] = eccentricity;
            self.is_searched[orbit] = true;
            if eccentricity > self.diameter {
                self.diameter = eccentricity;
                self.most_eccentric_hand = finding.source;
            }
        }
        self.hands_searched += findings.len();

        if self.diameter > old_diameter {
            // Every old bound can clear hands that lie farther from it, and the candidates are for a
            // distance that no longer matters.
            self.candidates.fill(None);
            self.room_for_candidates = self.moves.hands() * CANDIDATES_PER_HAND;
            self.spread_bounds(self.orbits.representatives().to_vec());
            return;
        }
        self.spread_bounds(findings.iter().map(|finding| finding.source).collect());
        for finding in findings {
            if let Some(far_hands) = &finding.far_hands {
                self.narrow_around(finding.source, far_hands);
            }
        }
    }

    /// Passes bounds outwards from the hands of `frontier`, for as far as that clears any hand. A
    /// neighbour's eccentricity is at most one more than a hand's own.
    fn spread_bounds(&mut self, mut frontier: Vec<u32>) {
        while !frontier.is_empty() {
            let mut next_frontier = Vec::new();
            for hand in frontier {
                let own_bound = self.upper_bounds[self.orbits.orbit_of(hand)];
                if own_bound >= self.diameter {
                    continue;
                }
                for &neighbour in self.moves.neighbours(hand) {
                    let bound = &mut self.upper_bounds[self.orbits.orbit_of(neighbour)];
                    if own_bound + 1 < *bound {
                        *bound = own_bound + 1;
                        next_frontier.push(neighbour);
                    }
                }
            }
            frontier = next_frontier;
        }
    }

    /// Narrows the candidates of each open neighbour of `source` to those that are far from `source`.
    fn narrow_around(&mut self, source: u32, far_hands: &[u32]) {
        let orbits = self.orbits;
        let mut far_by_symmetry: Vec<Option<Vec<u32>>> = vec![None; orbits.symmetries()];
        for &neighbour in self.moves.neighbours(source) {
            let orbit = orbits.orbit_of(neighbour);
            if !self.is_open(orbit) {
                continue;
            }
            // Candidates are kept for the representative. The symmetry that takes the neighbour there
            // must take the far hands along.
            let symmetry = orbits.symmetry_to_representative(neighbour);
            let far_images = far_by_symmetry[symmetry]
                .get_or_insert_with(|| orbits.sorted_images(symmetry, far_hands));
            self.narrow(orbit, far_images);
        }
    }

    /// Keeps only those of an orbit's candidates that are `allowed`, which is a sorted list. With none
    /// left, the orbit is cleared. Candidates for which there is no room are forgotten.
    fn narrow(&mut self, orbit: usize, allowed: &[u32]) {
        let remaining = match self.candidates[orbit].take() {
            None => allowed.to_vec(),
            Some(mut candidates) => {
                self.room_for_candidates += candidates.len();
                candidates.retain(|hand| allowed.binary_search(hand).is_ok());
                candidates.shrink_to_fit();
                candidates
            }
        };
        if remaining.is_empty() {
            self.upper_bounds[orbit] = self.diameter;
        } else if remaining.len() <= self.room_for_candidates {
            self.room_for_candidates -= remaining.len();
            self.candidates[orbit] = Some(remaining);
        }
    }

    /// Chooses sources greedily until every open orbit is *covered*: it has one, or lies next to one.
    pub fn choose_sources(&self, job: &Job) -> Result<Vec<u32>> {
        let mut prospects = Vec::new();
        for &hand in self.orbits.representatives() {
            if self.is_useful(hand) {
                let gain = self.open_orbits_around(hand).count() as u32;
                prospects.push(Prospect { gain, hand });
            }
        }

        // Gains only fall, so the top of the heap is the best choice if its gain is still up to date.
        let mut prospects = BinaryHeap::from(prospects);
        let mut is_covered = vec![false; self.upper_bounds.len()];
        let mut sources = Vec::new();
        while let Some(best) = prospects.pop() {
            job.check()?;
            let hand = best.hand;
            let uncovered = self
                .open_orbits_around(hand)
                .filter(|&orbit| !is_covered[orbit]);
            let gain = uncovered.count() as u32;
            if gain == best.gain {
                for orbit in self.open_orbits_around(hand) {
                    is_covered[orbit] = true;
                }
                sources.push(hand);
            } else if gain > 0 {
                prospects.push(Prospect { gain, hand });
            }
        }
        Ok(sources)
    }
}
