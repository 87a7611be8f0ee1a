//! The meanings that a list of cards can have.

/// What a list of cards means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// One-line notation, the cards from left to right: `(3,1,2)` is 312.
    Row,
    /// Cycles, which count from 1 unless they hold a 0: `(3,1,2)` is 231.
    Cycles,
    /// Cycles that count from 0, as SymPy's do: `(3,1,2)` is 1342.
    CyclesFromZero,
}
