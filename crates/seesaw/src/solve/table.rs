//! The answer for every hand of a few cards, by breadth-first search from the target.

use std::convert::Infallible;
use std::sync::OnceLock;

use crate::classes::Class;
use crate::hand::rank::{factorial, rank, unrank};
use crate::{Hand, Rule};

/// For each hand of n cards, its distance from one target or else its class.
pub(super) struct Table {
    /// By rank: a distance, or [`LOST`] plus an index into `classes`.
    entries: Vec<u32>,
    /// The rank of the least hand, and the size, of each class but the target's.
    classes: Vec<(u32, u32)>,
}

const LOST: u32 = 1 << 31;
const UNSEEN: u32 = u32::MAX;

impl Table {
    /// The most cards that a table is built for.
    pub(super) const MAX_CARDS: usize = 11;

    /// The most cards that [`Self::seesaw`] takes.
    pub(super) const SEESAW_CARDS: usize = 7;

    /// The most memory that building a table takes: entries, queue and classes.
    pub(super) fn bytes(n: usize) -> u64 {
        factorial(n).saturating_mul(24)
    }

    /// The table of the see-saw rule towards the sorted hand, which all solvers share.
    pub(super) fn seesaw(n: usize) -> &'static Self {
        static TABLES: [OnceLock<Table>; Table::SEESAW_CARDS + 1] = [const { OnceLock::new() }; _];
        TABLES[n].get_or_init(|| {
            let Ok(table) = Self::build(&Rule::seesaw(), &Hand::sorted(n), |_| {
                Ok::<_, Infallible>(())
            });
            table
        })
    }

    /// Visits every hand once. `progress` hears how many are done, now and then, and may end the work.
    pub(super) fn build<E>(
        rule: &Rule,
        target: &Hand,
        progress: impl Fn(u64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let hands = factorial(target.len()) as u32;
        let mut table = Self {
            entries: vec![UNSEEN; hands as usize],
            classes: Vec::new(),
        };
        let mut queue = Vec::with_capacity(hands as usize);
        let mut cards = vec![0; target.len()];
        for start in std::iter::once(rank(target.zero_based()) as u32).chain(0..hands) {
            if table.entries[start as usize] != UNSEEN {
                continue;
            }
            let first = queue.len();
            let (entry, step) = if first == 0 {
                (0, 1)
            } else {
                (LOST + table.classes.len() as u32, 0)
            };
            table.entries[start as usize] = entry;
            queue.push(start);
            let mut done = first;
            while let Some(&hand) = queue.get(done) {
                if done % 1024 == 0 {
                    progress(done as u64)?;
                }
                let next_entry = table.entries[hand as usize] + step;
                unrank(hand.into(), &mut cards);
                rule.for_each_neighbour(&cards, |next| {
                    let next = rank(next) as usize;
                    if table.entries[next] == UNSEEN {
                        table.entries[next] = next_entry;
                        queue.push(next as u32);
                    }
                });
                done += 1;
            }
            if first > 0 {
                table.classes.push((start, (done - first) as u32));
            }
        }
        Ok(table)
    }

    /// The distance of the pattern that `cards` form, unless it is lost.
    #[inline]
    pub(super) fn distance(&self, cards: &[u8]) -> Option<usize> {
        let entry = self.entries[rank(cards) as usize];
        (entry < LOST).then_some(entry as usize)
    }

    /// The class of `cards`, if they are lost.
    pub(super) fn class(&self, cards: &[u8]) -> Option<Class> {
        let (least, size) =
            self.classes[self.entries[rank(cards) as usize].checked_sub(LOST)? as usize];
        Some(Class {
            least: Hand::numbered(cards.len(), least.into()),
            size: size.into(),
        })
    }
}
