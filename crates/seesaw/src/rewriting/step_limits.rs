//! Bounds on the search for a complete system, which need not end.
//!
//! Work is counted in steps and not in seconds, so that a search gives the same answer on every
//! machine. A step is about one comparison of a card with a pattern, and takes some nanoseconds.
//! The checker is plainer than the search, and takes about twice as long over the system found.

/// The most steps that the system of each order may take. No order depends on what another has taken,
/// which can vary with the threads when it fails.
#[derive(Debug, Clone, Copy)]
pub(crate) struct StepLimits {
    /// An order is given up if it still finds new patterns after this many steps. Most systems that
    /// never complete stop here.
    pub(super) for_new_patterns: u64,
    /// The steps in all, which leaves more for the long overlaps that end a proof.
    pub(super) in_all: u64,
}

impl StepLimits {
    /// For a theorem that would only add to a count that is finished: some milliseconds.
    pub(crate) const GLANCE: Self = Self {
        for_new_patterns: 100_000,
        in_all: 300_000,
    };

    /// For a search that the user did not ask for: a second or two at the most.
    pub(crate) const BRIEF: Self = Self {
        for_new_patterns: 3_000_000,
        in_all: 30_000_000,
    };

    /// For a search whose aim is the theorem: usually seconds, and sometimes minutes.
    pub(crate) const THOROUGH: Self = Self {
        for_new_patterns: 100_000_000,
        in_all: 1_000_000_000,
    };

    /// For a last try with a system that is not complete, which finds new patterns all the way.
    pub(crate) const BRIEF_WITHOUT_PROOF: Self = Self {
        for_new_patterns: 30_000_000,
        in_all: 30_000_000,
    };

    /// Only memory and time end the work.
    pub(crate) const UNBOUNDED: Self = Self {
        for_new_patterns: u64::MAX,
        in_all: u64::MAX,
    };
}
