//! Sets of the hands of one row.

/// The most lanes in a row: one for each order of six cards.
pub(super) const MAX_LANES: usize = 720;

/// The 64-bit words that hold a row.
pub(super) const WORDS: usize = MAX_LANES.div_ceil(64);

/// A set of lanes, one bit each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lanes(pub [u64; WORDS]);

impl Lanes {
    pub fn is_empty(&self) -> bool {
        // With no early exit, this compiles to a few vector instructions.
        let mut any = 0;
        for word in &self.0 {
            any |= word;
        }
        any == 0
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn insert_all(&mut self, other: &Self) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }

    /// Calls `visit` with each lane of the set, in rising order.
    #[inline]
    pub fn visit(&self, mut visit: impl FnMut(usize)) {
        for (number, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * number + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}
