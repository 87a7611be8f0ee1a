//! See-Saw Swap Solitaire, and the family of pattern-replacement rules that it belongs to.
//!
//! A [`Hand`] is a permutation in one-line notation: the cards 1 to n in a row. A [`Rule`] says
//! which [`Move`]s it allows, by replacing one pattern with another. Hands that can reach each other
//! form an equivalence class.
//!
//! ```
//! use seesaw_swap::solve::Solver;
//! use seesaw_swap::{Hand, Job, Rule, census, classes};
//!
//! let job = Job::new();
//!
//! // A shortest game of the solitaire.
//! let hand: Hand = "314652".parse()?;
//! let solution = Solver::new(&Rule::seesaw()).solve(&hand, &job)?;
//! assert_eq!(solution.distance(), Some(6));
//!
//! // The number of Knuth classes of permutations of seven.
//! let knuth: Rule = "132=312,213=231 adjacent".parse()?;
//! assert_eq!(classes::count(7, &knuth, &job)?.classes, Some(232u32.into()));
//!
//! // How many hands of six cards lie at each distance from the sorted hand.
//! let six = census::Request::new(6, &Rule::seesaw()).run(&job)?;
//! assert_eq!(six.counts, [1, 10, 26, 42, 90, 141, 154, 139, 89, 28]);
//! # Ok::<(), seesaw_swap::Error>(())
//! ```
//!
//! # Where to go
//!
//! | To | Start at |
//! |---|---|
//! | Make, standardise, rank or unrank a permutation | [`Hand`] |
//! | Build a rule from classical, consecutive or vincular patterns | [`rule`] |
//! | Reverse, complement or invert a hand or a rule | [`rule::Symmetry`] |
//! | List a hand's moves, or learn why one is illegal | [`Rule::moves`], [`game::legality`] |
//! | Find a shortest game | [`solve::Solver`] |
//! | Learn all that can be said of a rule | [`study`] |
//! | Count, list or label the classes, or find normal forms | [`classes`] |
//! | Find or check a theorem about normal forms | [`rewriting`] |
//! | Count the permutations that avoid some patterns | [`avoiders`] |
//! | Prove or guess a formula | [`formula`] |
//! | Count the hands at each distance | [`census`] |
//! | Survey many rules, or find a diameter | [`explore`] |
//! | Deal hands, and keep a game with undo | [`game::deal`], [`game::play`] |
//! | Give a hint, review a game, or say a move in words | [`explain`] |
//! | Read a file of hands or of rules | [`read`] |
//! | Print a result as text, JSON, CSV, a b-file or LaTeX | [`report`] |
//! | Make a worksheet | [`draw::worksheet`] |
//! | Check the theorem that n + 1 moves are enough | [`solve::proof`] |
//!
//! # Conventions
//!
//! A function that may take long has a [`Job`] as an argument. The job gives it threads, limits on
//! time and memory, a place to report progress and a flag that cancels it. The library writes
//! nothing to the terminal and keeps no global settings.
//!
//! Cards and places count from 1 in every public type, unless a name says `zero_based`. A card's
//! *rank* is its value. A hand's number in lexicographic order is its *index*.

#![warn(missing_debug_implementations)]

pub mod avoiders;
mod bit_set;
pub mod census;
pub mod classes;
pub mod draw;
mod error;
mod estimate;
pub mod explain;
pub mod explore;
pub mod formula;
pub mod game;
mod growth;
pub mod hand;
pub mod job;
mod names;
pub mod read;
pub mod report;
pub mod rewriting;
pub mod rule;
mod search;
pub mod solve;
pub mod study;
pub mod text;

pub use error::{Error, Result};
pub use hand::Hand;
pub use job::Job;
pub use rule::{Move, Rule};
