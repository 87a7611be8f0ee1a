//! The grades of hands, and the choice of which hands to deal.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Error, Result};

/// How hard a hand is. See the [module](super) for the definition.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Difficulty {
    /// No detour.
    Easy,
    /// One detour.
    Medium,
    /// Two detours or more.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The grade of a see-saw hand whose shortest game has this many detours.
    pub(super) fn from_detours(detours: usize) -> Self {
        match detours {
            0 => Self::Easy,
            1 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// The grade of a hand under another rule: the third of the range from 1 to `longest` that its
    /// par lies in. The sorted hand is easy.
    pub(super) fn from_par(par: usize, longest: usize) -> Self {
        if par == 0 {
            return Self::Easy;
        }
        match 3 * (par - 1) / longest {
            0 => Self::Easy,
            1 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        crate::names::named(text, "difficulties", Self::ALL)
    }
}

/// The hands to deal from. Each of them is equally likely.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pick {
    /// The unsorted hands that can be won.
    #[default]
    Winnable,
    /// All unsorted hands, lost ones too.
    Any,
    /// The unsorted hands of one difficulty.
    #[serde(untagged)]
    Graded(Difficulty),
}

impl Pick {
    /// The one difficulty that is asked for, if any.
    pub(super) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Graded(difficulty) => Some(difficulty),
            Self::Winnable | Self::Any => None,
        }
    }
}
