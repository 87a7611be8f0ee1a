//! Seeded deals.
