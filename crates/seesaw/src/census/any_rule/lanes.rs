//! Sets of the hands of one row.

use crate::bit_set::BitSet;

/// The most lanes in a row: one for each order of six cards.
pub(super) const MAX_LANES: usize = 720;

/// The 64-bit words that hold a row.
pub(super) const WORDS: usize = MAX_LANES.div_ceil(64);

/// A set of lanes.
pub(super) type Lanes = BitSet<WORDS>;
