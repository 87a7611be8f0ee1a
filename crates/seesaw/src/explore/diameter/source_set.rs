//! Sets of the sources of one search.

use bytemuck::{Pod, Zeroable};

const WORDS: usize = 8;

/// A set of sources, by their numbers, with one bit for each. It fills a cache line, which is what a look
/// at a neighbour costs anyway.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct SourceSet([u64; WORDS]);

impl SourceSet {
    /// The most sources in a set.
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline]
    pub fn is_empty(&self) -> bool {
        // With no early exit, this compiles to a few vector instructions.
        let mut any = 0;
        for word in &self.0 {
            any |= word;
        }
        any == 0
    }

    pub fn insert(&mut self, source: usize) {
        self.0[source / 64] |= 1 << (source % 64);
    }

    pub fn remove(&mut self, source: usize) {
        self.0[source / 64] &= !(1 << (source % 64));
    }

    #[inline]
    pub fn union(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn difference(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Calls `visit` with each source of the set, in rising order.
    #[inline]
    pub fn visit(self, mut visit: impl FnMut(usize)) {
        for (number, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * number + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}
