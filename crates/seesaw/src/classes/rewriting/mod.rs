//! Theorems about a rule, found by machine: finite sets of patterns whose avoiders are exactly one
//! hand of each class, for every n.
//!
//! A *reduction* replaces a pattern with an equivalent one that is smaller in some
//! [`Order`](super::Order). A set of them is a rewriting system, and a hand that holds none of its
//! patterns is a *normal form*. The system is *complete* if each class has only one normal form.
//!
//! | File | Job |
//! |---|---|
//! | `completion` | Adds reductions, length by length, by Knuth–Bendix completion. It works on the `row`s that `overlaps` makes, and matches them with a `trie`. |
//! | `order_search` | Runs a completion for each order, within its `step_limits`, to find the smallest system |
//! | `derivation` | Finds the rule's own moves behind each reduction, to make a `certificate` |
//! | `checker` | Accepts or rejects a certificate. It uses none of the above. |
//! | `theorem` | A certificate that the checker has accepted |
//! | `normal_form` | Rewrites a hand of any size, with each pattern prepared by `sought` |
//!
//! Only the checker need be trusted for a theorem. A system that is not complete has no
//! certificate, so the counts that it gives rest on `completion`.

mod certificate;
mod checker;
mod completion;
mod derivation;
mod normal_form;
mod order_search;
mod overlaps;
mod row;
mod sought;
mod step_limits;
mod system;
mod theorem;
mod trie;

pub use certificate::{Certificate, DerivedReduction, Flaw};
pub(super) use derivation::prove;
pub(super) use order_search::OrderSearch;
pub use order_search::find_theorem;
pub(super) use step_limits::StepLimits;
pub use theorem::Theorem;
