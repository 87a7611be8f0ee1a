//! The bar bet.
