//! Depth-first search for a game with at most so many merges. Cards and places count from 0 here.

use rustc_hash::FxHashMap;

use super::bound::Bound;
use super::choices::{Choice, Kind, Lister, Noise};
use super::cycles::{Cycle, Cycles, Position};
use super::knots::Knots;
use crate::hand::key::Key;
use crate::job::{RunningJob, Stop};

/// The table of dead ends is emptied when it reaches this size. The size does not depend on the job's
/// memory, so that the game found does not either.
const DEAD_END_BYTES: u64 = 256 << 20;

/// The shortest dive looks at this many hands for each card.
pub(super) const NODES_PER_CARD: u64 = 8;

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

    /// Orders its swaps as if so many dives had gone before.
    pub(super) fn seeded(self, dives: u64) -> Self {
        Self { dives, ..self }
    }

    /// What the hand's cycles and knots prove.
    pub(super) fn bound(&mut self) -> Bound {
        self.inspect(usize::MAX);
        Bound::from_knots(&self.position, &self.cycles, &self.knots)
    }

    /// The cycles, other than cards at home, of the hand whose [`bound`](Self::bound) was just taken.
    pub(super) fn unsorted_cycles(&self) -> &[Cycle] {
        &self.cycles.unsorted
    }

    /// Looks at up to `nodes` hands for a game with at most `merges` merges.
    pub(super) fn dive(
        &mut self,
        merges: usize,
        nodes: u64,
        job: &mut RunningJob,
    ) -> Result<End, Stop> {
        self.game.clear();
        self.last_node = job.steps().saturating_add(nodes);
        let end = self.descend(merges, job);
        self.dives += 1;
        end
    }

    /// The swaps of the game that the last dive won.
    pub(super) fn game(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.game.iter().rev().copied()
    }

    fn descend(&mut self, merges: usize, job: &mut RunningJob) -> Result<End, Stop> {
        job.tick()?;
        if job.steps() > self.last_node {
            return Ok(End::GaveUp);
        }
        if self.is_known_dead_end(merges) || !self.inspect(merges) {
            return Ok(End::Dead);
        }
        if self.cycles.splits == 0 {
            return Ok(End::Won);
        }
        let first_choice = self.choices.len();
        let inspected_at = job.steps();
        for &kind in self.order_of_kinds(merges) {
            // Looking at deeper hands has overwritten this one's cycles and knots.
            if inspected_at != job.steps() {
                self.inspect_again(kind, merges);
            }
            self.list_choices(kind, merges, job.steps());
            job.hold(self.bytes())?;
            let merges_after = match kind {
                Kind::HomingSplit | Kind::OtherSplit => merges,
                Kind::KnotMerge | Kind::OtherMerge => merges - 1,
            };
            for at in first_choice..self.choices.len() {
                // The best choice usually wins, and then the others need no order.
                if at == first_choice + 1 {
                    self.choices[at..].sort_unstable();
                }
                let (left, right) = self.choices[at].places();
                self.position.swap(left, right);
                let end = self.descend(merges_after, job);
                self.position.swap(left, right);
                if end != Ok(End::Dead) {
                    self.game.push((left, right));
                    self.choices.truncate(first_choice);
                    return end;
                }
            }
            self.choices.truncate(first_choice);
        }
        self.record_dead_end(merges);
        Ok(End::Dead)
    }

    /// Reads the hand's cycles and knots, and tells whether `merges` merges may be enough.
    fn inspect(&mut self, merges: usize) -> bool {
        self.cycles.read(&self.position);
        self.knots.find(merges, &self.position, &self.cycles)
    }

    /// Reads as much of the hand as a list of this kind of swap needs.
    fn inspect_again(&mut self, kind: Kind, merges: usize) {
        match kind {
            Kind::HomingSplit => {}
            Kind::OtherSplit => self.cycles.read(&self.position),
            Kind::KnotMerge | Kind::OtherMerge => {
                self.inspect(merges);
            }
        }
    }

    /// The kinds of swap to try in the inspected hand, in turn.
    #[inline]
    fn order_of_kinds(&self, merges: usize) -> &'static [Kind] {
        use Kind::{HomingSplit, KnotMerge, OtherMerge, OtherSplit};
        if merges == 0 {
            return &[HomingSplit, OtherSplit];
        }
        // Knots that pair up can wait, and every other dive lets them. An odd knot needs a partner
        // while there are still cycles to spare.
        let kinds = if self.knots.len().is_multiple_of(2) && self.dives.is_multiple_of(2) {
            &[HomingSplit, OtherSplit, KnotMerge, OtherMerge]
        } else {
            &[KnotMerge, HomingSplit, OtherSplit, OtherMerge]
        };
        let can_spare_a_merge = self.knots.len().div_ceil(2) < merges;
        if can_spare_a_merge {
            kinds
        } else {
            &kinds[..3]
        }
    }

    fn list_choices(&mut self, kind: Kind, merges: usize, node: u64) {
        let lister = Lister {
            position: &self.position,
            cycles: &self.cycles,
            knots: &self.knots,
            noise: Noise::new(self.dives, node),
            choices: &mut self.choices,
        };
        lister.list(kind, merges);
    }

    /// Whether the hand has been searched in vain with at least this many merges.
    #[inline]
    fn is_known_dead_end(&self, merges: usize) -> bool {
        // An easy hand meets no dead end, and so never pays for a key.
        if self.dead_ends.is_empty() {
            return false;
        }
        let allowed = self.dead_ends.get(&Key::new(&self.position.cards));
        allowed.is_some_and(|&allowed| allowed >= merges)
    }

    #[inline]
    fn record_dead_end(&mut self, merges: usize) {
        if self.dead_end_bytes() > DEAD_END_BYTES {
            self.dead_ends.clear();
        }
        let key = Key::new(&self.position.cards);
        self.dead_ends.insert(key, merges);
    }

    fn dead_end_bytes(&self) -> u64 {
        self.dead_ends.len() as u64 * Key::bytes_in_table(self.position.cards.len())
    }

    pub(super) fn bytes(&self) -> u64 {
        self.dead_end_bytes() + (self.choices.capacity() * size_of::<Choice>()) as u64
    }
}
