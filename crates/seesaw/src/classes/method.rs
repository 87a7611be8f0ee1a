//! The names of the methods.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{Error, Result, names, text};

/// A way to find the figures. Where two apply, each can confirm the other.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Method {
    /// From the classes of fewer cards. For `anywhere`, `adjacent` and `adjacent-values`.
    Induction,
    /// A second induction, from both ends of the hand. For `adjacent` and `adjacent-values`, and for
    /// patterns with at most one dash.
    Ends,
    /// A confluent rewriting system and the cluster method. For `doubly-adjacent`.
    Clusters,
    /// Union-find over all n! hands. For any rule.
    Sweep,
    /// One class as a decision diagram, which gives only that class's size. For `adjacent`,
    /// `adjacent-values` and `doubly-adjacent`.
    Diagram,
    /// A walk through one class, which gives only that class's size. For any rule.
    Search,
    /// From a proved generating function, where a brief search finds one. It gives no sizes.
    Formula,
    /// By counting the hands that avoid the patterns of a rewriting system, which gives no sizes. For any
    /// setting but `doubly-adjacent`.
    Avoiders,
    /// The induction, for one family of hands at a time. For `adjacent` and `adjacent-values` rules whose
    /// moves keep the places, or the ranks, modulo some number.
    Families,
}

impl Method {
    /// Every method. Of two that serve equally well, the earlier is tried first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The work on `n` cards, for a message.
    pub(super) fn counting(self, n: usize) -> String {
        format!("counting {} by {self}", text::count(n, "card"))
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::named(text, "methods", Self::ALL)
    }
}
