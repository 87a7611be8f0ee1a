//! The methods of counting, and the one table of the rules for which each is sound.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::rule::Setting;
use crate::{Error, Result, Rule, names, text};

/// A way to find the figures. Where two apply, each can confirm the other.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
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
    /// Union-find over all n! hands. For any rule.
    Sweep,
    /// A confluent rewriting system and the cluster method. For `doubly-adjacent`.
    Clusters,
    /// A walk through one class, which gives only that class's size. For any rule.
    Search,
    /// By counting the hands that avoid the patterns of a rewriting system, which gives no sizes. For any
    /// setting but `doubly-adjacent`.
    Avoiders,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name, as the command line and JSON spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this method is sound for `rule`. A request for any other is refused.
    ///
    /// ```
    /// use seesaw_swap::classes::Method;
    ///
    /// assert!(Method::Ends.is_sound_for(&"13-2=31-2".parse()?));
    /// assert!(!Method::Ends.is_sound_for(&"2-14-3=2-41-3".parse()?));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn is_sound_for(self, rule: &Rule) -> bool {
        self.objection_to(rule).is_none()
    }

    /// Refuses this method unless it is sound for `rule`.
    pub(super) fn require_sound(self, rule: &Rule) -> Result<()> {
        match self.objection_to(rule) {
            Some(objection) => Err(self.refusal(objection)),
            None => Ok(()),
        }
    }

    /// Why this method may not be used for `rule`, or `None` if it is sound there.
    ///
    /// This table must have no wildcard, so that a new setting or method does not compile until each
    /// of its pairs is decided. `docs/classes.md` gives the argument for each.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn objection_to(self, rule: &Rule) -> Option<&'static str> {
        use Setting::{Adjacent, AdjacentValues, Anywhere, Dashed, DoublyAdjacent};

        const DOUBLY_ADJACENT: &str = "is unsound for doubly-adjacent rules; use clusters or sweep";
        let setting = rule.setting();
        let has_one_dash_at_most = rule.parts().iter().all(|part| part.runs() <= 2);
        match self {
            Self::Induction => match setting {
                Anywhere | Adjacent | AdjacentValues => None,
                DoublyAdjacent => Some(DOUBLY_ADJACENT),
                Dashed if has_one_dash_at_most => {
                    Some("is unsound with dashes; use ends, the induction from both ends")
                }
                Dashed => Some("is unsound with dashes; use avoiders or sweep"),
            },
            Self::Ends => match setting {
                Adjacent | AdjacentValues => None,
                Anywhere => Some("is not for anywhere rules; use induction"),
                DoublyAdjacent => Some(DOUBLY_ADJACENT),
                Dashed if has_one_dash_at_most => None,
                Dashed => Some("is unsound with two dashes in a pattern; use avoiders or sweep"),
            },
            Self::Clusters => match setting {
                DoublyAdjacent => None,
                Anywhere | Adjacent | AdjacentValues | Dashed => {
                    Some("is only for doubly-adjacent rules")
                }
            },
            Self::Avoiders => match setting {
                Anywhere | Adjacent | AdjacentValues | Dashed => None,
                DoublyAdjacent => Some(DOUBLY_ADJACENT),
            },
            Self::Sweep | Self::Search => match setting {
                Anywhere | Adjacent | AdjacentValues | DoublyAdjacent | Dashed => None,
            },
        }
    }

    /// The error that refuses this method. `objection` follows the method's name in the sentence.
    pub(super) fn refusal(self, objection: &str) -> Error {
        Error::Invalid(format!("the method {self} {objection}"))
    }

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
