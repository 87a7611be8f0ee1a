//! Classes by induction on n, at a cost that follows the number of classes and not n!.
//!
//! A move among the other cards stays legal when a slot's card is put back, so each node (see
//! [`super::level`]) lies within one class. There are two ways to supply the moves that remain.
//!
//! **From the front**, for `adjacent`. The only slot is the first place. A move that touches it rearranges
//! the first k cards, so it joins two nodes that depend only on those cards and on the class of the other
//! n − k. Under `123=321`, the hands 2 5 6 w and 6 5 2 w give one edge for each class of w.
//!
//! **By slots.** Choose slots so that every move on fewer than n cards leaves one alone: the first k + 1
//! places for `anywhere`, and both ends for `adjacent`. Each hand joins its node for the first place to its
//! node for each other slot, and that edge depends only on the two cards and on the class of the other n − 2.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::Method;
use super::effort::{Effort, PIECE, binomial, pieces};
use super::forest::Forest;
use super::level::{Level, Shape, Step, keeps_first_card};
use super::sizes::Sizes;
use super::table::Table;
use crate::job::Checkpoint;
use crate::rule::{Part, Setting};
use crate::{Error, Result, Rule};

/// The levels for 0, 1, 2, … cards, and the [`Step`] to the next.
pub(super) struct Tower {
    /// Its setting is `anywhere` or `adjacent`.
    rule: Rule,
    /// [`Method::Induction`] or [`Method::Ends`].
    method: Method,
    pub(super) levels: Vec<Level>,
}

impl Tower {
    pub(super) fn new(rule: Rule, method: Method) -> Self {
        debug_assert!(matches!(
            rule.setting(),
            Setting::Anywhere | Setting::Adjacent
        ));
        Self {
            rule,
            method,
            levels: vec![Level::ground()],
        }
    }

    /// Starts again from no cards.
    pub(super) fn restart(&mut self, method: Method) {
        *self = Self::new(self.rule.clone(), method);
    }

    pub(super) fn top(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    fn works_from_the_front(&self) -> bool {
        self.method == Method::Induction && self.rule.setting() == Setting::Adjacent
    }

    fn shape_of(&self, n: usize, below: u64) -> Shape {
        let slots = match (self.method, self.rule.setting()) {
            (_, Setting::Anywhere) => self.rule.longest_pattern() + 1,
            (Method::Ends, _) => 2,
            _ => 1,
        };
        Shape {
            n,
            slots: slots.min(n),
            below,
            by_card: slots == 1 && keeps_first_card(&self.rule),
        }
    }

    /// Adds the next level, from the checkpoint if it is there.
    pub(super) fn grow(&mut self, checkpoint: Option<&Checkpoint>, effort: Effort) -> Result<()> {
        let level = match checkpoint {
            Some(checkpoint) => self.stored_level(checkpoint, effort)?,
            None => self.level(effort)?,
        };
        // Only the top level's sizes are read again.
        if let Some(old) = self.levels.last_mut() {
            old.sizes = Sizes::Ones(0);
        }
        self.levels.push(level);
        Ok(())
    }

    /// A level's record is its number of classes and then its table, in this machine's order of bytes.
    fn stored_level(&self, checkpoint: &Checkpoint, effort: Effort) -> Result<Level> {
        let (name, nodes) = (
            format!("{}-{}", self.method, self.levels.len()),
            self.shape().nodes(),
        );
        if checkpoint.length(&name)?.is_none() {
            let level = self.level(effort)?;
            checkpoint.write(
                &name,
                &[
                    &(level.classes as u64).to_ne_bytes(),
                    level.table.as_bytes(),
                ],
            )?;
            return Ok(level);
        }
        effort.announce(self.held().saturating_add(Table::bytes(nodes)), || {
            self.describe()
        })?;
        let (mut classes, mut table) = ([0; 8], Table::zeroed(nodes as usize)?);
        checkpoint.read(&name, &mut [&mut classes, table.as_bytes_mut()])?;
        let classes = u64::from_ne_bytes(classes);
        if classes > nodes || (0..nodes as usize).any(|node| table.get(node) as u64 >= classes) {
            return Err(checkpoint.damaged(&name, "its numbers are out of range on this machine"));
        }
        self.level_from(table, classes as usize, effort)
    }

    /// Frees the tables that no later step reads. After that, hands cannot be looked up.
    pub(super) fn shed(&mut self) {
        let (n, k) = (self.levels.len(), self.rule.longest_pattern());
        let read = if self.works_from_the_front() || n <= k {
            k - 1
        } else {
            1
        };
        self.levels
            .iter_mut()
            .rev()
            .skip(read)
            .for_each(|old| old.table = Table::Empty);
    }

    /// Whether the next step has far fewer edges from both ends, as it has when the classes grow slowly.
    pub(super) fn is_better_from_the_ends(&self) -> bool {
        let n = self.levels.len();
        if !self.works_from_the_front() || n <= 9 {
            return false;
        }
        let classes = |fewer: usize| self.levels[n - fewer].classes as f64;
        let edges = |part: &Part| {
            binomial(n, part.cards()) * (part.patterns.len() - 1) as f64 * classes(part.cards())
        };
        self.rule.parts().iter().map(edges).sum::<f64>()
            > 3.0 * n as f64 * (n as f64 * classes(2) + classes(1))
    }

    /// What the step after the next would need, if the next level has this many classes.
    pub(super) fn refusal_after(&self, classes: u64, effort: Effort) -> Error {
        let (n, table) = (self.levels.len(), Table::bytes(self.shape().nodes()));
        let needs = self.held()
            + table
            + Sizes::bytes(classes, n)
            + self.shape_of(n + 1, classes).tally_bytes();
        Error::Memory {
            what: self.method.counting(n + 1),
            needs,
            budget: effort.memory,
        }
    }

    /// For the hands that begin with `front` and go on with each of `rests`, finds the class of all but the
    /// first card.
    fn behind_the_first(&self, front: &[usize], rests: &Range<usize>, classes: &mut Vec<usize>) {
        for place in (1..front.len()).rev() {
            let lower_before = front[..place]
                .iter()
                .filter(|&&earlier| earlier < front[place])
                .count();
            let level = &self.levels[self.levels.len() - place];
            let start = level.start(0, front[place] - lower_before);
            if place + 1 == front.len() {
                level
                    .table
                    .read(start + rests.start..start + rests.end, classes);
            } else {
                level.table.look_up(start, classes);
            }
        }
    }

    /// Joins the hands that differ by a move of `part` in their first places.
    fn join_fronts(
        &self,
        part: &Part,
        cards: &Range<usize>,
        forest: Forest,
        effort: Effort,
    ) -> Result<()> {
        let (n, k) = (self.levels.len(), part.cards());
        let rests = self.levels[n - k].classes;
        let first = part.patterns[0].zero_based()[0] as usize;
        // A task takes every choice of the highest card, so that two threads seldom meet in one cache line.
        let lower = (0..n - 1)
            .combinations(k - 1)
            .filter(|set| set.get(first).is_none_or(|card| cards.contains(card)));
        let total = if cards.len() < n {
            lower.clone().count()
        } else {
            binomial(n - 1, k - 1) as usize
        };
        let tasks = lower.flat_map(|set| pieces(rests).map(move |piece| (set.clone(), piece)));
        let work = |[from, to, front]: &mut [Vec<usize>; 3],
                    (mut set, piece): (Vec<usize>, Range<usize>)| {
            for highest in set[k - 2] + 1..n {
                set.truncate(k - 1);
                set.push(highest);
                for (index, pattern) in part
                    .patterns
                    .iter()
                    .enumerate()
                    .filter(|_| cards.contains(&set[first]))
                {
                    front.clear();
                    front.extend(
                        pattern
                            .zero_based()
                            .iter()
                            .map(|&letter| set[letter as usize]),
                    );
                    let nodes = if index == 0 { &mut *from } else { &mut *to };
                    self.behind_the_first(front, &piece, nodes);
                    let start = (front[0] - cards.start) * self.top().classes;
                    nodes.iter_mut().for_each(|node| *node += start);
                    if index > 0 {
                        from.iter()
                            .zip(to.iter())
                            .for_each(|(&a, &b)| forest.join(a, b));
                    }
                }
            }
            Ok(())
        };
        effort.spread(
            (n, "joining"),
            total.saturating_mul(rests.div_ceil(PIECE)),
            tasks,
            work,
        )
    }

    /// Joins each hand's node for the first place to its nodes for the other slots.
    fn join_slots(&self, forest: Forest, effort: Effort) -> Result<()> {
        let (Shape { n, slots, .. }, top) = (self.shape(), self.top());
        let tasks = iproduct!(1..slots, 0..n, pieces(top.below));
        let total = (slots - 1) * n * top.below.div_ceil(PIECE);
        effort.spread((n, "joining"), total, tasks, |(), (slot, first, piece)| {
            // Where the slot lies once the first card is gone.
            let shifted = if self.method == Method::Ends && n > 2 {
                1
            } else {
                slot - 1
            };
            for other in (0..n).filter(|&other| other != first) {
                let without_first = top.start(shifted, other - usize::from(other > first));
                let without_other = top.start(0, first - usize::from(first > other));
                for rest in piece.clone() {
                    forest.join(
                        first * top.classes + top.table.get(without_first + rest),
                        (slot * n + other) * top.classes + top.table.get(without_other + rest),
                    );
                }
            }
            Ok(())
        })
    }
}

impl Step for Tower {
    fn method(&self) -> Method {
        self.method
    }

    fn shape(&self) -> Shape {
        self.shape_of(self.levels.len(), self.top().classes as u64)
    }

    fn below(&self) -> (&Sizes, usize) {
        (&self.top().sizes, self.top().reversed)
    }

    fn held(&self) -> u64 {
        self.levels.iter().map(Level::bytes).sum()
    }

    fn join(&self, cards: Range<usize>, forest: Forest, effort: Effort) -> Result<()> {
        let (n, front) = (self.levels.len(), self.works_from_the_front());
        for part in self
            .rule
            .parts()
            .iter()
            .filter(|part| part.cards() == n || front && part.cards() < n)
        {
            self.join_fronts(part, &cards, forest, effort)?;
        }
        if front {
            Ok(())
        } else {
            self.join_slots(forest, effort)
        }
    }
}
