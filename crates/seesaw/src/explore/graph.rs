//! The graph of hands and moves.
