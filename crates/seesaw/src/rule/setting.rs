//! Which cards may form a pattern.
//!
//! Code that depends on the setting asks one of the questions here, or matches on every variant, so
//! that the compiler names each place where a new setting needs a decision.

use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::Error;
use crate::names::named;

/// Which cards may form a pattern.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Setting {
    /// Any cards: classical patterns.
    Anywhere,
    /// Cards in neighbouring places: consecutive patterns.
    Adjacent,
    /// Cards of consecutive ranks.
    AdjacentValues,
    /// Cards of consecutive ranks in neighbouring places.
    DoublyAdjacent,
    /// Cards that are neighbours wherever no dash parts them, as in `13-2=31-2`: vincular patterns.
    Dashed,
}

/// In which places a setting lets the cards of a pattern lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Places {
    /// In any places.
    Any,
    /// Side by side.
    Neighbouring,
    /// As the dashes of each part say.
    ByDashes,
}

impl Setting {
    /// The settings that have names. [`Setting::Dashed`] is written with dashes instead.
    pub const NAMED: &[Self] = match Self::VARIANTS {
        [named @ .., Self::Dashed] => named,
        _ => panic!("declare each named setting before Dashed"),
    };

    /// The name, as a rule spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The names, for a message.
    pub(super) fn choices() -> String {
        Self::NAMED.iter().join(", ")
    }

    /// In which places the cards of a pattern may lie.
    pub(crate) fn places(self) -> Places {
        match self {
            Self::Anywhere | Self::AdjacentValues => Places::Any,
            Self::Adjacent | Self::DoublyAdjacent => Places::Neighbouring,
            Self::Dashed => Places::ByDashes,
        }
    }

    /// Whether a rule in this setting is written with dashes, and without the setting's name.
    pub fn has_dashes(self) -> bool {
        match self.places() {
            Places::ByDashes => true,
            Places::Any | Places::Neighbouring => false,
        }
    }

    /// Whether the cards of a pattern must have consecutive ranks.
    #[inline]
    pub fn needs_adjacent_values(self) -> bool {
        match self {
            Self::AdjacentValues | Self::DoublyAdjacent => true,
            Self::Anywhere | Self::Adjacent | Self::Dashed => false,
        }
    }

    /// The setting that this one becomes when hands are reversed or complemented.
    pub(crate) fn mirrored(self) -> Option<Self> {
        match self {
            Self::Anywhere
            | Self::Adjacent
            | Self::AdjacentValues
            | Self::DoublyAdjacent
            | Self::Dashed => Some(self),
        }
    }

    /// The setting that this one becomes on inverse hands, where places and ranks trade roles.
    pub(crate) fn inverse(self) -> Option<Self> {
        match self {
            Self::Anywhere => Some(Self::Anywhere),
            Self::Adjacent => Some(Self::AdjacentValues),
            Self::AdjacentValues => Some(Self::Adjacent),
            Self::DoublyAdjacent => Some(Self::DoublyAdjacent),
            Self::Dashed => None,
        }
    }
}

impl FromStr for Setting {
    type Err = Error;

    /// Reads one of [`Self::NAMED`], in any letter case, with a space or `_` for its hyphen.
    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().replace([' ', '_'], "-");
        named(&name, "settings", Self::NAMED)
    }
}
