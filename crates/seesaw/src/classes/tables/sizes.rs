//! The number of hands in each class, exactly.

use std::hash::Hash;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;

use super::forest::atomics;
use super::node_table::NodeTable;
use crate::Result;
use crate::classes::count::SizeCount;
use crate::hand::lex;
use crate::job::Pages;
use crate::job::{RunningJob, pieces};

pub(in crate::classes) enum Sizes {
    /// This many classes of one hand each.
    Ones(u64),
    /// Up to 20 cards, where n! has 64 bits.
    Small(Pages<u64>),
    /// Past 20 cards.
    Big(Vec<BigUint>),
}

impl Sizes {
    /// The number of classes.
    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Ones(classes) => *classes,
            Self::Small(sizes) => sizes.len() as u64,
            Self::Big(sizes) => sizes.len() as u64,
        }
    }

    pub(super) fn get(&self, class: usize) -> BigUint {
        let mut size = BigUint::ZERO;
        self.add_to(&mut size, class);
        size
    }

    /// Adds the size of a class to `sum`.
    #[inline]
    pub(super) fn add_to(&self, sum: &mut BigUint, class: usize) {
        match self {
            Self::Ones(_) => *sum += 1u32,
            Self::Small(sizes) => *sum += sizes[class],
            Self::Big(sizes) => *sum += &sizes[class],
        }
    }

    /// The size of a class, or `u64::MAX` past 20 cards for any but a single hand.
    #[inline]
    pub(super) fn small(&self, class: usize) -> u64 {
        match self {
            Self::Ones(_) => 1,
            Self::Small(sizes) => sizes[class],
            Self::Big(sizes) if sizes[class].is_one() => 1,
            Self::Big(_) => u64::MAX,
        }
    }

    /// The sizes of the `classes` classes of `n` cards. `self` is the sizes for n − 1 cards, and `table`
    /// gives the class that each first card makes with each of those classes.
    pub(super) fn above(
        &self,
        table: &NodeTable,
        n: usize,
        classes: usize,
        job: &RunningJob,
    ) -> Result<Self> {
        let below = self.len() as usize;
        let tasks = (0..n).cartesian_product(pieces(below));
        if n > lex::MAX_CARDS {
            let mut sizes = vec![BigUint::ZERO; classes];
            for (card, piece) in tasks {
                job.check()?;
                for rest in piece {
                    let class = table.get(card * below + rest);
                    self.add_to(&mut sizes[class], rest);
                }
            }
            return Ok(Self::Big(sizes));
        }
        let mut sizes = Pages::<u64>::zeroed(classes)?;
        let sums = atomics::<AtomicU64>(bytemuck::cast_slice_mut(&mut sizes));
        let total = n * pieces(below).len();
        job.spread(n, "adding sizes", total, tasks, |found, (card, piece)| {
            table.read(card * below + piece.start..card * below + piece.end, found);
            for (rest, &class) in piece.zip(found.iter()) {
                sums[class].fetch_add(self.small(rest), Relaxed);
            }
            Ok(())
        })?;
        Ok(Self::Small(sizes))
    }

    /// How many classes have each size, from the smallest up.
    pub(super) fn distribution(&self) -> Vec<SizeCount> {
        match self {
            Self::Ones(classes) => vec![SizeCount {
                size: BigUint::one(),
                classes: BigUint::from(*classes),
            }],
            Self::Small(sizes) => distribution_of(sizes),
            Self::Big(sizes) => distribution_of(sizes),
        }
    }
}

fn distribution_of<T: Clone + Ord + Hash + Into<BigUint>>(sizes: &[T]) -> Vec<SizeCount> {
    let mut counts = sizes.iter().counts().into_iter().collect_vec();
    counts.sort_unstable();
    let row = |(size, classes): (&T, usize)| SizeCount {
        size: size.clone().into(),
        classes: classes.into(),
    };
    counts.into_iter().map(row).collect()
}
