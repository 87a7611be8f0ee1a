//! Classes by induction on n, at a cost that follows the number of classes and not n!.
//!
//! A move among the other cards stays legal when a slot's card is put back, so each node (see
//! [`super::node_graph`]) lies within one class. There are two ways to supply the moves that remain.
//!
//! **From the front**, for `adjacent`. The only slot is the first place. A move that touches it rearranges
//! the first k cards, so it joins two nodes that depend only on those cards and on the class of the other
//! n − k. Under `123=321`, the hands 2 5 6 w and 6 5 2 w give one edge for each class of w.
//!
//! **By slots.** Choose slots so that every move on fewer than n cards leaves one alone: the first k + 1
//! places for `anywhere`, and both ends for `adjacent`. Each hand joins its node for the first place to its
//! node for each other slot, and that edge depends only on the two cards and on the class of the other n − 2.
//!
//! Both ends also serve **patterns with one dash**. A move that touches both ends is then a block of cards at
//! the front and a block at the back, so its edge depends only on those k cards and on the class of the
//! n − k between them. Under `13-2=31-2`, the hands 2 6 w 5 and 6 2 w 5 give one edge for each class of w.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::forest::Forest;
use super::level::Level;
use super::node_graph::{NodeGraph, Shape, keeps_first_card};
use super::node_table::NodeTable;
use super::sizes::Sizes;
use crate::classes::method::Method;
use crate::estimate::{binomial, numbers_bytes};
use crate::job::Checkpoint;
use crate::job::{PIECE, RunningJob, pieces};
use crate::rule::{Part, Setting};
use crate::{Error, Result, Rule};

/// Which places are slots.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slots {
    /// The first place alone.
    Front,
    /// The first place and the last.
    BothEnds,
    /// The first k + 1 places, where k is the length of the longest pattern.
    Leading,
}

impl Slots {
    /// The slots of [`Method::Induction`] or [`Method::Ends`], which must be sound for `rule`.
    fn of(rule: &Rule, method: Method) -> Self {
        if method == Method::Ends {
            Self::BothEnds
        } else if rule.setting() == Setting::Anywhere {
            Self::Leading
        } else {
            Self::Front
        }
    }

    /// The shape of the graph for `n` cards, if there are `below` classes of n − 1.
    fn shape(self, rule: &Rule, n: usize, below: u64) -> Shape {
        let slots = match self {
            Self::Front => 1,
            Self::BothEnds => 2,
            Self::Leading => rule.longest_pattern() + 1,
        };
        Shape {
            n,
            slots: slots.min(n),
            below,
            by_card: self == Self::Front && keeps_first_card(rule),
        }
    }
}

/// The memory of an induction's table for `n` cards, if there are `below` classes of n − 1.
pub(in crate::classes) fn table_bytes(rule: &Rule, method: Method, n: usize, below: u64) -> u64 {
    NodeTable::bytes(Slots::of(rule, method).shape(rule, n, below).nodes())
}

/// The levels for 0, 1, 2, … cards, and the graph whose components are the next level.
pub(in crate::classes) struct Induction {
    rule: Rule,
    /// [`Method::Induction`] or [`Method::Ends`].
    method: Method,
    slots: Slots,
    levels: Vec<Level>,
}

/// The moves of one part that take their cards from the ends of a hand.
#[derive(Clone, Copy)]
struct OuterMoves<'a> {
    part: &'a Part,
    /// The number of cards at the front. The others are at the back.
    front: usize,
}

/// The lists that a thread reuses as it joins moves.
#[derive(Default)]
struct Scratch {
    /// The cards that a move rearranges.
    outer: Vec<usize>,
    /// The nodes of the hands in which they form a part's first pattern.
    from: Vec<usize>,
    /// The nodes of the hands in which they form another of its patterns.
    to: Vec<usize>,
}

impl Induction {
    /// The induction that knows only the hand of no cards. `method` must be sound for `rule`, and the
    /// patterns must have free ranks: `adjacent-values` is taken on inverse hands.
    pub(in crate::classes) fn new(rule: Rule, method: Method) -> Self {
        assert!(!rule.needs_adjacent_values());
        Self {
            slots: Slots::of(&rule, method),
            rule,
            method,
            levels: vec![Level::of_no_cards()],
        }
    }

    /// The level with the most cards so far.
    pub(in crate::classes) fn top(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    /// The number of cards in the next level.
    fn next_cards(&self) -> usize {
        self.levels.len()
    }

    /// The memory of a tally of `n` cards, apart from the levels, if there are `below` classes of n − 1.
    pub(in crate::classes) fn tally_bytes(&self, n: usize, below: u64) -> u64 {
        self.slots.shape(&self.rule, n, below).tally_bytes()
    }

    pub(in crate::classes) fn into_levels(self) -> Vec<Level> {
        self.levels
    }

    /// Adds the next level, from the checkpoint if it is there.
    pub(in crate::classes) fn add_level(
        &mut self,
        checkpoint: Option<&Checkpoint>,
        job: &RunningJob,
    ) -> Result<()> {
        let level = match checkpoint {
            Some(checkpoint) => self.stored_level(checkpoint, job)?,
            None => self.level(job)?,
        };
        // Only the top level's sizes are read again.
        if let Some(old) = self.levels.last_mut() {
            old.sizes = Sizes::Ones(0);
        }
        self.levels.push(level);
        Ok(())
    }

    /// Reads the next level from the checkpoint, or finds it and writes it there. A level's record is
    /// its number of classes and then its table, in this machine's order of bytes.
    fn stored_level(&self, checkpoint: &Checkpoint, job: &RunningJob) -> Result<Level> {
        let name = format!("{}-{}", self.method, self.next_cards());
        if checkpoint.length(&name)?.is_none() {
            let level = self.level(job)?;
            let classes = (level.classes as u64).to_ne_bytes();
            checkpoint.write(&name, &[&classes, level.table.as_bytes()])?;
            return Ok(level);
        }
        let nodes = self.shape().nodes();
        let needs = self.bytes_held().saturating_add(NodeTable::bytes(nodes));
        job.announce(needs, || self.describe())?;
        let mut classes = [0; size_of::<u64>()];
        let mut table = NodeTable::zeroed(nodes as usize)?;
        checkpoint.read(&name, &mut [&mut classes, table.as_bytes_mut()])?;
        let classes = u64::from_ne_bytes(classes);
        if classes > nodes || (0..nodes as usize).any(|node| table.get(node) as u64 >= classes) {
            return Err(checkpoint.damaged(&name, "its numbers are out of range on this machine"));
        }
        self.level_from(table, classes as usize, job)
    }

    /// Frees the tables that no later step reads. After that, hands cannot be looked up.
    pub(in crate::classes) fn free_old_tables(&mut self) {
        let longest = self.rule.longest_pattern();
        // Joining moves of k cards reads k − 1 tables, and joining slots reads only the top one.
        let will_join_moves = self.slots == Slots::Front
            || self.rule.setting().has_dashes()
            || self.next_cards() <= longest;
        let kept = if will_join_moves { longest - 1 } else { 1 };
        for old in self.levels.iter_mut().rev().skip(kept) {
            old.table = NodeTable::Empty;
        }
    }

    /// The error that says what the step after the next would need, if the next level has this many classes.
    pub(in crate::classes) fn refusal_after(&self, classes: u64, job: &RunningJob) -> Error {
        let n = self.next_cards();
        let next_level = NodeTable::bytes(self.shape().nodes()) + numbers_bytes(classes, n);
        let after = self.slots.shape(&self.rule, n + 1, classes);
        Error::Memory {
            what: self.method.counting(n + 1),
            needs: self.bytes_held() + next_level + after.tally_bytes(),
            budget: job.memory(),
        }
    }

    /// Puts in `classes` the class of all but the first card, for some hands. They begin with the first
    /// `front` of the cards `outer`, go on with a hand of each of the classes `rests`, and end with the
    /// other cards of `outer`.
    fn classes_after_first_card(
        &self,
        outer: &[usize],
        front: usize,
        rests: &Range<usize>,
        classes: &mut Vec<usize>,
    ) {
        // The cards are put back from the inside out, first at the back and then at the front. Each takes
        // the hands up a level.
        let lowest_level = self.next_cards() - outer.len() + 1;
        let at_the_back = front..outer.len();
        for (done, place) in at_the_back.chain((1..front).rev()).enumerate() {
            let card = outer[place];
            let count_lower =
                |absent: &[usize]| absent.iter().filter(|&&other| other < card).count();
            let level = &self.levels[lowest_level + done];
            let start = if place < front {
                level.first_node(0, card - count_lower(&outer[..place]))
            } else {
                let lower_absent = count_lower(&outer[..front]) + count_lower(&outer[place + 1..]);
                level.first_node(1, card - lower_absent)
            };
            if done == 0 {
                level
                    .table
                    .read(start + rests.start..start + rests.end, classes);
            } else {
                level.table.look_up(start, classes);
            }
        }
    }

    /// How many of a pattern's cards lie at the front of the hand, in the moves of `part` that are joined
    /// one by one. The others lie at the back. `None` means that the slots account for all its moves.
    fn cards_at_the_front(&self, part: &Part) -> Option<usize> {
        let n = self.next_cards();
        if part.cards() > n {
            return None;
        }
        // A move on all n cards leaves no slot alone, whatever the slots are.
        if part.cards() == n || self.slots == Slots::Front {
            return Some(part.cards());
        }
        if self.rule.setting().has_dashes() {
            return part.dashes().first().copied();
        }
        None
    }

    /// Joins the hands that differ by one of `moves`.
    fn join_moves(
        &self,
        moves: OuterMoves,
        first_cards: &Range<usize>,
        forest: Forest,
        job: &RunningJob,
    ) -> Result<()> {
        let part = moves.part;
        let n = self.next_cards();
        let k = part.cards();
        let rests = self.levels[n - k].classes;
        // Which of a set of cards, counting up, the part's first pattern begins with.
        let leading = part.patterns[0].zero_based()[0] as usize;

        // A task fixes all but the highest of the k cards and takes every choice of that one, so that
        // two threads seldom meet in one cache line.
        let lower_sets = (0..n - 1).combinations(k - 1).filter(|set| {
            set.get(leading)
                .is_none_or(|card| first_cards.contains(card))
        });
        let set_count = if first_cards.len() < n {
            lower_sets.clone().count()
        } else {
            binomial(n - 1, k - 1) as usize
        };
        let total = set_count.saturating_mul(rests.div_ceil(PIECE));
        let tasks = lower_sets.flat_map(|set| pieces(rests).map(move |piece| (set.clone(), piece)));
        job.spread(n, "joining", total, tasks, |scratch, (mut set, piece)| {
            for highest in set[k - 2] + 1..n {
                set.truncate(k - 1);
                set.push(highest);
                if first_cards.contains(&set[leading]) {
                    self.join_patterns(moves, &set, &piece, first_cards.start, forest, scratch);
                }
            }
            Ok(())
        })
    }

    /// Joins the hands whose outer cards are the rising cards `set` in each pattern, and whose other
    /// cards lie in one of the classes `rests`. The forest begins with the nodes of `lowest_first_card`.
    #[inline]
    fn join_patterns(
        &self,
        moves: OuterMoves,
        set: &[usize],
        rests: &Range<usize>,
        lowest_first_card: usize,
        forest: Forest,
        scratch: &mut Scratch,
    ) {
        let Scratch { outer, from, to } = scratch;
        for (at, pattern) in moves.part.patterns.iter().enumerate() {
            outer.clear();
            outer.extend(
                pattern
                    .zero_based()
                    .iter()
                    .map(|&letter| set[letter as usize]),
            );
            let nodes = if at == 0 { &mut *from } else { &mut *to };
            self.classes_after_first_card(outer, moves.front, rests, nodes);
            let start = (outer[0] - lowest_first_card) * self.top().classes;
            for node in nodes {
                *node += start;
            }
            if at > 0 {
                for (&a, &b) in from.iter().zip(to.iter()) {
                    forest.join(a, b);
                }
            }
        }
    }

    /// Joins each hand's node for the first place to its nodes for the other slots.
    fn join_slots(&self, forest: Forest, job: &RunningJob) -> Result<()> {
        let Shape { n, slots, .. } = self.shape();
        let top = self.top();
        let tasks = iproduct!(1..slots, 0..n, pieces(top.below));
        let total = (slots - 1) * n * top.below.div_ceil(PIECE);
        job.spread(n, "joining", total, tasks, |(), (slot, first, piece)| {
            // Once the first card is gone, the last place is still last, and any other moves up.
            let shifted_slot = if self.slots == Slots::BothEnds && n > 2 {
                1
            } else {
                slot - 1
            };
            for other in 0..n {
                if other == first {
                    continue;
                }
                let without_first = top.first_node(shifted_slot, rank_without(other, first));
                let without_other = top.first_node(0, rank_without(first, other));
                let first_nodes = first * top.classes;
                let other_nodes = (slot * n + other) * top.classes;
                for rest in piece.clone() {
                    forest.join(
                        first_nodes + top.table.get(without_first + rest),
                        other_nodes + top.table.get(without_other + rest),
                    );
                }
            }
            Ok(())
        })
    }
}

/// The rank of `card` once the card `removed` is taken from the hand.
fn rank_without(card: usize, removed: usize) -> usize {
    if card > removed { card - 1 } else { card }
}

impl NodeGraph for Induction {
    fn method(&self) -> Method {
        self.method
    }

    fn shape(&self) -> Shape {
        self.slots
            .shape(&self.rule, self.next_cards(), self.top().classes as u64)
    }

    fn sizes_below(&self) -> &Sizes {
        &self.top().sizes
    }

    fn reversed_below(&self) -> usize {
        self.top().reversed
    }

    fn bytes_held(&self) -> u64 {
        self.levels.iter().map(Level::bytes).sum()
    }

    fn join(&self, first_cards: Range<usize>, forest: Forest, job: &RunningJob) -> Result<()> {
        for part in self.rule.parts() {
            if let Some(front) = self.cards_at_the_front(part) {
                self.join_moves(OuterMoves { part, front }, &first_cards, forest, job)?;
            }
        }
        if self.slots != Slots::Front {
            self.join_slots(forest, job)?;
        }
        Ok(())
    }
}
