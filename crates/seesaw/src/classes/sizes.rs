//! The number of hands in each class, exactly.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;

use super::SizeCount;
use super::effort::{Effort, pieces};
use super::forest::atomics;
use super::table::Table;
use crate::Result;
use crate::hand::lex;
use crate::job::Pages;

pub(super) enum Sizes {
    /// This many classes of one hand each.
    Ones(u64),
    /// Up to 20 cards, where n! has 64 bits.
    Small(Pages<u64>),
    Big(Vec<BigUint>),
}

impl Sizes {
    /// The most memory that the sizes of this many classes of `n` cards take.
    pub(super) fn bytes(classes: u64, n: usize) -> u64 {
        let digits = |n: u64| n * u64::from(n.ilog2() + 1) / 8;
        classes.saturating_mul(if n <= lex::MAX_CARDS {
            8
        } else {
            56 + digits(n as u64)
        })
    }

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

    /// The sizes of the `classes` classes of `n` cards. These are the sizes for n − 1 cards, and `table`
    /// gives the class that each first card makes with each of them.
    pub(super) fn above(
        &self,
        table: &Table,
        n: usize,
        classes: usize,
        effort: Effort,
    ) -> Result<Self> {
        let below = self.len() as usize;
        let tasks = (0..n).cartesian_product(pieces(below));
        if n > lex::MAX_CARDS {
            let mut sizes = vec![BigUint::ZERO; classes];
            for (card, piece) in tasks {
                effort.check()?;
                piece
                    .for_each(|rest| self.add_to(&mut sizes[table.get(card * below + rest)], rest));
            }
            return Ok(Self::Big(sizes));
        }
        let mut sizes = Pages::<u64>::zeroed(classes)?;
        let sums = atomics::<AtomicU64>(bytemuck::cast_slice_mut(&mut sizes));
        effort.spread(
            (n, "adding sizes"),
            n * pieces(below).len(),
            tasks,
            |found, (card, piece)| {
                table.read(card * below + piece.start..card * below + piece.end, found);
                for (rest, &class) in piece.zip(found.iter()) {
                    sums[class].fetch_add(self.small(rest), Relaxed);
                }
                Ok(())
            },
        )?;
        Ok(Self::Small(sizes))
    }

    /// How many classes have each size, from the smallest up.
    pub(super) fn distribution(&self) -> Vec<SizeCount> {
        let counts: Vec<(BigUint, usize)> = match self {
            Self::Ones(classes) => vec![(BigUint::one(), *classes as usize)],
            Self::Small(sizes) => sizes
                .iter()
                .counts()
                .into_iter()
                .map(|(&s, n)| (s.into(), n))
                .collect(),
            Self::Big(sizes) => sizes
                .iter()
                .counts()
                .into_iter()
                .map(|(s, n)| (s.clone(), n))
                .collect(),
        };
        counts
            .into_iter()
            .sorted()
            .map(|(size, classes)| SizeCount {
                size,
                classes: classes.into(),
            })
            .collect()
    }
}
