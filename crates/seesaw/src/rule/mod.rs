//! Patterns, settings and named rules, and the moves that they allow.
//!
//! A [`Rule`] is a pattern-replacement relation on permutations. It has one or more [`Part`]s, each
//! a set of [`Pattern`]s. A [`Move`] finds cards that form one pattern of a part and rearranges them, in
//! the same places, into another pattern of that part. The [`Setting`] says which cards count: the
//! patterns may be classical, consecutive, or vincular (written with dashes).
//!
//! A rule is read from text, or built from its patterns:
//!
//! ```
//! use seesaw_swap::rule::{Part, Setting};
//! use seesaw_swap::{Hand, Rule};
//!
//! // The Knuth relations, on consecutive patterns.
//! let first = Part::new([Hand::new([1, 3, 2])?, Hand::new([3, 1, 2])?])?;
//! let second = Part::new([Hand::new([2, 1, 3])?, Hand::new([2, 3, 1])?])?;
//! let knuth = Rule::new([first, second], Setting::Adjacent)?;
//! assert_eq!(knuth, "acb ~ cab, bac ~ bca adjacent".parse()?);
//!
//! let permutation: Hand = "3124".parse()?;
//! let moves = knuth.moves(&permutation);
//! assert_eq!(permutation.after(&moves[0]).to_string(), "1324");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod definition;
mod error;
pub(crate) mod intervals;
mod moves;
mod names;
mod notation;
mod occurrence;
mod parser;
mod part;
mod pattern;
mod pattern_text;
mod setting;
pub(crate) mod swap;
mod symmetry;
mod tokens;
mod variation;
mod word_letters;
mod written;

pub use definition::Rule;
pub use error::{MoveError, RuleError, RuleErrorKind};
pub use moves::Move;
pub use part::Part;
pub use pattern::Pattern;
pub(crate) use pattern_text::spell_with_dashes;
pub use setting::Setting;
pub use symmetry::Symmetry;
pub use variation::Variation;
