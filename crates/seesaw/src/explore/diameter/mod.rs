//! The greatest distance between any two hands.
//!
//! A hand's *eccentricity* is its greatest distance to another, and the diameter is the greatest
//! eccentricity. Few hands need a search of their own. Hands that a symmetry of the rule exchanges have
//! the same eccentricity; and a hand d moves from one of eccentricity e has at most e + d, so it is
//! *cleared* when that is no more than the greatest found so far. Sources are chosen to clear as many of
//! their neighbours as they can, and are [searched](graph) 512 at a time.

mod graph;

use std::collections::BinaryHeap;

use serde::Serialize;

use self::graph::{Graph, SOURCES};
use crate::error::show;
use crate::hand::rank::{factorial, rank, unrank};
use crate::rule::Symmetry;
use crate::{Error, Hand, Job, Result, Rule, census};

/// The most cards whose diameter is attempted.
pub const MAX_CARDS: usize = 11;

/// The greatest distance between two hands that can reach each other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diameter {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The distance.
    pub diameter: usize,
    /// Two hands that lie so far apart.
    pub between: [Hand; 2],
    /// Whether every hand can reach every other.
    pub connected: bool,
    /// The number of hands that were searched from.
    pub sources: usize,
}

/// Finds the diameter for `n` cards.
///
/// ```
/// use seesaw_swap::explore::diameter::diameter;
/// use seesaw_swap::{Job, Rule};
///
/// assert_eq!(diameter(6, &Rule::seesaw(), &Job::new())?.diameter, 11);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn diameter(n: usize, rule: &Rule, job: &Job) -> Result<Diameter> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!("the diameter is found for up to {MAX_CARDS} cards, not {n}")));
    }
    let needs = Graph::bytes(n, rule) + Bounds::BYTES_A_HAND * factorial(n);
    job.require_memory(needs, || format!("the diameter for {n} cards"))?;
    if n >= 10 {
        job.note(&format!("the diameter for {n} cards needs about {} of memory", show(needs)));
    }
    let graph = Graph::build(n, rule, job)?;
    let mut bounds = Bounds::new(n, rule, &graph, job)?;

    // Hands with few moves tend to lie far out, and an early large eccentricity clears the most.
    let mut sources = bounds.leaders.clone();
    sources.sort_by_key(|&hand| graph.neighbours(hand).len().wrapping_sub(1));
    sources.truncate(SOURCES);
    while !sources.is_empty() {
        let mut sources_left = sources.into_iter();
        loop {
            let batch: Vec<u32> =
                sources_left.by_ref().filter(|&hand| bounds.is_useful(hand)).take(SOURCES).collect();
            if batch.is_empty() {
                break;
            }
            let searched = bounds.searched.len();
            job.step("searching", searched as u64, (searched + batch.len() + sources_left.len()) as u64);
            bounds.learn(&batch, &graph.eccentricities(&batch, job)?);
        }
        sources = bounds.choose_sources(job)?;
    }

    // A census from the farthest-out hand names its partner, and checks its eccentricity by other code.
    let from = numbered(n, bounds.farthest_out);
    let census = census::Request::new(n, rule).from(from.clone()).farthest(1).run(&job.inner())?;
    assert_eq!(census.longest(), bounds.diameter, "the census from {from} and the search disagree");
    Ok(Diameter {
        n,
        rule: rule.clone(),
        diameter: bounds.diameter,
        between: [from, census.farthest[0].clone()],
        connected: census.unreachable == 0,
        sources: bounds.searched.len(),
    })
}

fn numbered(n: usize, rank: u32) -> Hand {
    let mut cards = vec![0; n];
    unrank(rank.into(), &mut cards);
    Hand::from_zero_based(&cards)
}

/// What is known of the eccentricities. Hands are ranks; an *orbit* is a hand with its symmetric images.
struct Bounds<'a> {
    graph: &'a Graph,
    /// For each hand, the number of its orbit.
    orbits: Vec<u32>,
    /// For each orbit, its least hand.
    leaders: Vec<u32>,
    /// For each orbit, a number that its eccentricity does not pass.
    ceilings: Vec<u32>,
    /// The hands that were searched from.
    searched: Vec<u32>,
    /// For each orbit, whether one of those is in it.
    is_searched: Vec<bool>,
    /// The greatest eccentricity so far, and a hand that has it.
    diameter: usize,
    farthest_out: u32,
}

impl<'a> Bounds<'a> {
    /// Enough for a rule with no symmetry, with the heap that chooses sources.
    const BYTES_A_HAND: u64 = 36;

    fn new(n: usize, rule: &Rule, graph: &'a Graph, job: &Job) -> Result<Self> {
        let symmetries: Vec<Symmetry> =
            Symmetry::all().filter(|s| s.of(rule).as_ref() == Some(rule)).collect();
        let (mut orbits, mut leaders) = (vec![u32::MAX; graph.hands], Vec::new());
        for leader in 0..graph.hands as u32 {
            if orbits[leader as usize] == u32::MAX {
                job.check()?;
                let hand = numbered(n, leader);
                for symmetry in &symmetries {
                    orbits[rank(symmetry.of_hand(&hand).zero_based()) as usize] = leaders.len() as u32;
                }
                leaders.push(leader);
            }
        }
        // A hand with no move needs no search.
        let ceiling = |&hand: &u32| if graph.neighbours(hand).is_empty() { 0 } else { u32::MAX };
        let (ceilings, is_searched) = (leaders.iter().map(ceiling).collect(), vec![false; leaders.len()]);
        Ok(Self {
            graph,
            orbits,
            leaders,
            ceilings,
            searched: Vec::new(),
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
        let around = self.graph.neighbours(hand).iter().copied().chain([hand]).map(|hand| self.orbit(hand));
        around.filter(|&orbit| self.ceilings[orbit] as usize > self.diameter)
    }

    fn is_useful(&self, hand: u32) -> bool {
        !self.is_searched[self.orbit(hand)] && self.open_around(hand).next().is_some()
    }

    /// Takes in the eccentricities of some hands, and lowers the ceilings around them.
    fn learn(&mut self, sources: &[u32], eccentricities: &[usize]) {
        let before = self.diameter;
        for (&hand, &eccentricity) in sources.iter().zip(eccentricities) {
            let orbit = self.orbit(hand);
            (self.ceilings[orbit], self.is_searched[orbit]) = (eccentricity as u32, true);
            if eccentricity > self.diameter {
                (self.diameter, self.farthest_out) = (eccentricity, hand);
            }
        }
        self.searched.extend(sources);
        // A greater diameter lets every old ceiling reach farther.
        let mut wave = if self.diameter > before { self.leaders.clone() } else { sources.to_vec() };
        while !wave.is_empty() {
            for hand in std::mem::take(&mut wave) {
                let ceiling = self.ceilings[self.orbit(hand)].saturating_add(1);
                for &next in self.graph.neighbours(hand).iter().filter(|_| ceiling as usize <= self.diameter)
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
    fn choose_sources(&self, job: &Job) -> Result<Vec<u32>> {
        let mut is_covered = vec![false; self.leaders.len()];
        let candidates = self.leaders.iter().filter(|&&hand| self.is_useful(hand));
        let mut heap: BinaryHeap<(u32, u32)> =
            candidates.map(|&hand| (self.open_around(hand).count() as u32, hand)).collect();
        let mut sources = Vec::new();
        while let Some((promised, hand)) = heap.pop() {
            job.check()?;
            let gain = self.open_around(hand).filter(|&orbit| !is_covered[orbit]).count() as u32;
            if gain == promised {
                self.open_around(hand).for_each(|orbit| is_covered[orbit] = true);
                sources.push(hand);
            } else if gain > 0 {
                heap.push((gain, hand));
            }
        }
        Ok(sources)
    }
}
