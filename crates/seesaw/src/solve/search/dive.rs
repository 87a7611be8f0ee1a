//! Depth-first search for a game with at most so many merges. Cards and places count from 0 here.

use rustc_hash::FxHashMap;

use super::Bound;
use super::cycles::{Cycles, Position};
use super::knots::Knots;
use crate::Hand;
use crate::hand::key::Key;
use crate::rule::swap::{for_each_partner, pivot};
use crate::solve::meter::{Meter, Stop};

/// The table of dead ends is emptied when it reaches this size. The size does not depend on the job's
/// memory, so that the game found does not either.
const DEAD_END_BYTES: u64 = 256 << 20;

/// The size of a dive into one block.
const BLOCK_NODES: u64 = 2000;

/// How a dive ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// It found a game.
    Won,
    /// It proved that there is none.
    Dead,
    /// It used up its nodes.
    GaveUp,
}

/// The kinds of legal swap. Each is listed only when those before it have failed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A merge that touches a knot.
    Rescue,
    /// A split that brings a card home.
    Homing,
    OtherSplit,
    OtherMerge,
}

/// A swap to try. The lowest cost goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    cost: i32,
    left: u16,
    right: u16,
}

/// The state that the dives for one hand share.
#[derive(Default)]
pub(super) struct Diver {
    position: Position,
    cycles: Cycles,
    knots: Knots,
    /// For each hand that was searched in vain, the most merges that it was allowed.
    dead_ends: FxHashMap<Key, usize>,
    /// The swaps still to try, at every depth.
    choices: Vec<Choice>,
    /// The game found, from its last swap to its first.
    game: Vec<(usize, usize)>,
    /// The node at which this dive gives up.
    last_node: u64,
    /// The number of dives before this one, which seeds its order of moves.
    dives: u64,
}

impl Diver {
    pub(super) fn new(position: Position) -> Self {
        Self {
            position,
            ..Self::default()
        }
    }

    /// What the hand's cycles and knots prove.
    pub(super) fn bound(&mut self) -> Bound {
        self.inspect(usize::MAX);
        self.read_bound()
    }

    /// The same, with a short dive into each block that is too long for the table.
    pub(super) fn bound_with_long_blocks(&mut self, meter: &mut Meter) -> Bound {
        self.inspect(usize::MAX);
        let (n, sorting) = (self.position.cards.len(), self.position.sorting);
        self.knots
            .tie_blocks(&self.position, &self.cycles, |block, _| {
                let (block, sorted) = (Hand::standardise(block), Hand::sorted(block.len()));
                let mut diver = Self::new(Position::new(block.zero_based(), sorted.zero_based()));
                sorting && block.len() < n && diver.dive(0, BLOCK_NODES, meter) == Ok(End::Dead)
            });
        self.read_bound()
    }

    fn read_bound(&self) -> Bound {
        let cards = &self.position.cards;
        let stuck = self
            .knots
            .places(&self.cycles)
            .map(|places| places.iter().map(|&at| cards[at] + 1).collect());
        Bound {
            cards: cards.len(),
            splits: self.cycles.splits,
            knots: self.knots.len(),
            stuck: stuck.collect(),
        }
    }

    /// Looks at up to `nodes` hands for a game with at most `merges` merges.
    pub(super) fn dive(
        &mut self,
        merges: usize,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<End, Stop> {
        self.game.clear();
        self.last_node = meter.nodes().saturating_add(nodes);
        let end = self.descend(merges, meter);
        self.dives += 1;
        end
    }

    /// The swaps of the game that the last dive won.
    pub(super) fn game(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.game.iter().rev().copied()
    }

    fn descend(&mut self, merges: usize, meter: &mut Meter) -> Result<End, Stop> {
        meter.tick()?;
        if meter.nodes() > self.last_node {
            return Ok(End::GaveUp);
        }
        if !self.dead_ends.is_empty()
            && self.dead_ends.get(&Key::new(&self.position.cards)) >= Some(&merges)
        {
            return Ok(End::Dead);
        }
        if !self.inspect(merges) {
            return Ok(End::Dead);
        }
        if self.cycles.splits == 0 {
            return Ok(End::Won);
        }
        // Knots that pair up can wait, but an odd one needs a partner while there are cycles to spare.
        let kinds: &[Kind] = match (merges, self.knots.len() % 2) {
            (0, _) => &[Kind::Homing, Kind::OtherSplit],
            (_, 0) if self.dives.is_multiple_of(2) => &[
                Kind::Homing,
                Kind::OtherSplit,
                Kind::Rescue,
                Kind::OtherMerge,
            ],
            _ => &[
                Kind::Rescue,
                Kind::Homing,
                Kind::OtherSplit,
                Kind::OtherMerge,
            ],
        };
        let (first, mut inspected_at) = (self.choices.len(), meter.nodes());
        for &kind in kinds {
            if inspected_at != meter.nodes() {
                self.inspect(merges);
                inspected_at = meter.nodes();
            }
            self.list(kind, merges, meter.nodes());
            meter.hold(self.bytes())?;
            let merges_after =
                merges - usize::from(matches!(kind, Kind::Rescue | Kind::OtherMerge));
            for at in first..self.choices.len() {
                let (left, right) = (self.choices[at].left.into(), self.choices[at].right.into());
                self.position.cards.swap(left, right);
                let end = self.descend(merges_after, meter);
                self.position.cards.swap(left, right);
                if end != Ok(End::Dead) {
                    self.game.push((left, right));
                    self.choices.truncate(first);
                    return end;
                }
            }
            self.choices.truncate(first);
        }
        if self.dead_end_bytes() > DEAD_END_BYTES {
            self.dead_ends.clear();
        }
        self.dead_ends
            .insert(Key::new(&self.position.cards), merges);
        Ok(End::Dead)
    }

    /// Reads the hand's cycles and knots, and tells whether `merges` merges may be enough.
    fn inspect(&mut self, merges: usize) -> bool {
        self.cycles.read(&self.position);
        self.knots.allow(merges, &self.position, &self.cycles)
    }

    fn dead_end_bytes(&self) -> u64 {
        self.dead_ends.len() as u64 * Key::bytes_in_table(self.position.cards.len())
    }

    fn bytes(&self) -> u64 {
        self.dead_end_bytes() + (self.choices.capacity() * size_of::<Choice>()) as u64
    }

    /// Adds the legal swaps of one kind to the choices, the most promising first.
    fn list(&mut self, kind: Kind, merges: usize, node: u64) {
        let Self {
            position,
            cycles: Cycles { names, .. },
            knots,
            choices,
            ..
        } = self;
        let (cards, first) = (&position.cards[..], choices.len());
        let mut noise = Noise::new(self.dives, node);
        let mut add = |left: usize, right: usize, bonus: i32| {
            let cost = cost(position, left, right) - bonus + noise.next();
            choices.push(Choice {
                cost,
                left: left as u16,
                right: right as u16,
            });
        };
        // A merge leaves one merge fewer for the knots that it does not touch.
        let must_touch = (knots.len() + 2).saturating_sub(2 * merges);
        let is_possible = if kind == Kind::Rescue {
            knots.len() > 0
        } else {
            must_touch == 0
        };
        for place in 0..cards.len() {
            let home = position.next(place);
            match kind {
                Kind::Homing => {
                    let (left, right) = (place.min(home), place.max(home));
                    let listed = home < place && position.next(home) == place;
                    if !listed && pivot(cards, left, right).is_some() {
                        add(left, right, 0);
                    }
                }
                Kind::OtherSplit if home != place => for_each_partner(cards, place, |right| {
                    if names[place] == names[right]
                        && right != home
                        && position.next(right) != place
                    {
                        add(place, right, 0);
                    }
                }),
                Kind::Rescue | Kind::OtherMerge if is_possible => {
                    for_each_partner(cards, place, |right| {
                        let touched = knots.touched_by(names[place], names[right]);
                        let wanted =
                            touched >= must_touch && (touched > 0) == (kind == Kind::Rescue);
                        if wanted && names[place] != names[right] {
                            add(place, right, touched as i32 * 4 * POINT);
                        }
                    });
                }
                _ => {}
            }
        }
        choices[first..].sort_unstable();
    }
}

/// One point of the score, in units of cost.
const POINT: i32 = 1 << 12;

/// What a swap does to the score of 0 for a card at home, 3 for one next to home and 1 for any other.
/// Among equals the shortest swap is best, since long ones find pivots more easily later.
fn cost(position: &Position, left: usize, right: usize) -> i32 {
    let score = |place: usize, home: usize| [0, 3, 1][place.abs_diff(home).min(2)];
    let (one, other) = (position.next(left), position.next(right));
    let change = score(right, one) + score(left, other) - score(left, one) - score(right, other);
    change * POINT + (right - left) as i32
}

/// Random additions to the costs, so that each dive after the first goes another way.
struct Noise {
    state: u64,
    spread: u64,
}

impl Noise {
    fn new(dives: u64, node: u64) -> Self {
        Self {
            state: node,
            spread: if dives == 0 { 0 } else { 6 * POINT as u64 },
        }
    }

    /// One step of Knuth's linear congruential generator.
    fn next(&mut self) -> i32 {
        self.state = self
            .state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (((self.state >> 32) * self.spread) >> 32) as i32
    }
}
