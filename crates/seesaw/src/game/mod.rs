//! Playing: legal moves, a game in progress, deals, strategies and the bar bet.

pub mod bet;
pub mod deal;
pub mod legality;
pub mod play;
pub mod strategy;
