//! Shortest games, and sure wins.
//!
//! A [`Solver`] picks the method:
//!
//! | Rule | Cards | Method |
//! |---|---|---|
//! | see-saw | up to 7, towards the sorted hand | a table of every hand |
//! | see-saw | up to 1,000 | a search by the number of merges of cycles, from a sure win |
//! | see-saw | more, or [`quick`](Solver::quick) | the sure win, in linear time |
//! | any other | up to 64 | breadth-first search from both ends, or a table when there are many hands |

mod all_games;
mod all_hands;
mod any_rule;
mod cache;
mod crowded;
pub(crate) mod distances;
mod finding;
pub mod proof;
mod rewriting;
mod search;
mod solution;
mod solver;
mod sure;

pub use self::all_games::ShortestGames;
pub use self::solution::{Budget, Distance, Proof, Solution};
pub use self::solver::Solver;
