//! The swaps that a dive tries in a hand, and their order. Cards and places count from 0 here.

use itertools::Itertools;

use super::cycles::{Cycles, Position};
use super::knots::Knots;
use crate::rule::swap::{for_each_partner, pivot};

/// One point of the score, in units of cost. It outweighs the span of any swap.
const POINT: i32 = 1 << 12;

/// What each knot that a merge touches takes off its cost.
const KNOT_BONUS: i32 = 4 * POINT;

/// The most that chance adds to a cost.
const NOISE: u64 = 6 * POINT as u64;

/// The kinds of legal swap. A dive lists each only when those before it have failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A split that brings a card home.
    HomingSplit,
    OtherSplit,
    /// A merge that touches a knot.
    KnotMerge,
    OtherMerge,
}

/// A swap to try. The lowest cost goes first. The cost and the two places share one number, which is far
/// quicker to compare than three.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(i64);

impl Choice {
    #[inline]
    pub(super) fn new(cost: i32, left: usize, right: usize) -> Self {
        Self(i64::from(cost) << 32 | (left as i64) << 16 | right as i64)
    }

    #[inline]
    pub(super) fn places(self) -> (usize, usize) {
        let left = (self.0 >> 16) as u16;
        let right = self.0 as u16;
        (left.into(), right.into())
    }
}

/// Adds the swaps of one position to a list of choices.
pub(super) struct Lister<'a> {
    pub(super) position: &'a Position,
    pub(super) cycles: &'a Cycles,
    pub(super) knots: &'a Knots,
    pub(super) noise: Noise,
    pub(super) choices: &'a mut Vec<Choice>,
}

impl Lister<'_> {
    /// Adds the legal swaps of one kind, when `merges` merges are left. The most promising comes first.
    #[inline]
    pub(super) fn list(mut self, kind: Kind, merges: usize) {
        let first = self.choices.len();
        match kind {
            Kind::HomingSplit => self.add_homing_splits(),
            Kind::OtherSplit => self.add_other_splits(),
            Kind::KnotMerge | Kind::OtherMerge => self.add_merges(kind, merges),
        }
        let listed = &mut self.choices[first..];
        if let Some(best) = listed.iter().position_min() {
            listed.swap(0, best);
        }
    }

    #[inline]
    fn add_homing_splits(&mut self) {
        let position = self.position;
        for place in 0..position.cards.len() {
            let home = position.home(place);
            // Two cards in each other's places make one swap, which is added at the lower place.
            if home <= place && position.home(home) == place {
                continue;
            }
            let left = place.min(home);
            let right = place.max(home);
            if pivot(&position.cards, left, right).is_some() {
                self.add(left, right, 0);
            }
        }
    }

    #[inline]
    fn add_other_splits(&mut self) {
        let position = self.position;
        let names = &self.cycles.names[..];
        for left in 0..position.cards.len() {
            let home = position.home(left);
            // In a cycle of up to three cards, every split brings one home.
            let second = position.home(home);
            if second == left || position.home(second) == left {
                continue;
            }
            for_each_partner(&position.cards, left, |right| {
                if names[left] == names[right] && right != home && position.home(right) != left {
                    self.add(left, right, 0);
                }
            });
        }
    }

    #[inline]
    fn add_merges(&mut self, kind: Kind, merges: usize) {
        let cards = &self.position.cards[..];
        let names = &self.cycles.names[..];
        let knots = self.knots;
        // Each later merge touches at most two knots, so this one must touch any that are left over.
        let must_touch = (knots.len() + 2).saturating_sub(2 * merges);
        let wanted_touches = if kind == Kind::KnotMerge {
            must_touch.max(1)..=knots.len()
        } else {
            must_touch..=0
        };
        if wanted_touches.is_empty() {
            return;
        }
        for left in 0..cards.len() {
            for_each_partner(cards, left, |right| {
                let touched = knots.touched_by(names[left], names[right]);
                if wanted_touches.contains(&touched) && names[left] != names[right] {
                    self.add(left, right, touched as i32 * KNOT_BONUS);
                }
            });
        }
    }

    #[inline(always)]
    fn add(&mut self, left: usize, right: usize, bonus: i32) {
        let homes = [self.position.home(left), self.position.home(right)];
        let cost = cost([left, right], homes) - bonus + self.noise.next();
        self.choices.push(Choice::new(cost, left, right));
    }
}

/// What the swap of the cards at two places, which have these homes, does to the score, plus its span.
///
/// Among equals the shortest swap is best, since long ones find pivots more easily later.
pub(super) fn cost([left, right]: [usize; 2], [left_home, right_home]: [usize; 2]) -> i32 {
    let before = score(left, left_home) + score(right, right_home);
    let after = score(right, left_home) + score(left, right_home);
    (after - before) * POINT + (right - left) as i32
}

/// The score of a card: 0 at home, 3 next to home, where it needs two more moves, and 1 elsewhere.
#[inline]
fn score(place: usize, home: usize) -> i32 {
    const BY_DISTANCE: [i32; 3] = [0, 3, 1];
    BY_DISTANCE[place.abs_diff(home).min(2)]
}

/// Random additions to the costs, so that each dive after the first goes another way.
pub(super) struct Noise {
    state: u64,
    spread: u64,
}

impl Noise {
    /// The noise at one node of the search, when `dives` dives have gone before.
    pub(super) fn new(dives: u64, node: u64) -> Self {
        Self {
            state: node,
            spread: if dives == 0 { 0 } else { NOISE },
        }
    }

    /// A number below the spread, from one step of Knuth's linear congruential generator.
    pub(super) fn next(&mut self) -> i32 {
        self.state = self
            .state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        let high_bits = self.state >> 32;
        ((high_bits * self.spread) >> 32) as i32
    }
}
