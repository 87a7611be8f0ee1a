//! Which cards may form a pattern.
//!
//! Code that depends on the setting asks one of the questions here, or matches on every variant, so
//! that the compiler names each place where a new setting needs a decision.

use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::Error;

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

    /// The field's words for the settings, as the glossary gives them.
    const OTHER_NAMES: &[(&str, Self)] = &[
        ("classical", Self::Anywhere),
        ("consecutive", Self::Adjacent),
        ("factors", Self::Adjacent),
        ("adjacent-positions", Self::Adjacent),
        ("consecutive-values", Self::AdjacentValues),
        ("consecutive-in-value", Self::AdjacentValues),
        ("in-consecutive-values", Self::AdjacentValues),
        ("hertzsprung", Self::DoublyAdjacent),
        ("dashes", Self::Dashed),
        ("vincular", Self::Dashed),
    ];

    /// The most words in any of the names, with "patterns" after it.
    pub(super) const MOST_WORDS: usize = 4;

    /// The setting that `text` names, in our words or in the field's, such as `consecutive patterns`.
    pub(crate) fn called(text: &str) -> Option<Self> {
        let words = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let name = words.strip_suffix("-patterns").unwrap_or(&words);
        let own_names = Self::VARIANTS
            .iter()
            .map(|&setting| (setting.name(), setting));
        let mut names = own_names.chain(Self::OTHER_NAMES.iter().copied());
        let (_, setting) = names.find(|(known, _)| *known == name)?;
        Some(setting)
    }

    /// The name, as a rule spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The names, for a message.
    pub(crate) fn choices() -> String {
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

    /// Reads one of [`Self::NAMED`] or the field's word for it, in any letter case, with a space or `_` for
    /// its hyphen.
    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::called(text) {
            Some(setting) if !setting.has_dashes() => Ok(setting),
            _ => Err(Error::Invalid(format!(
                "the settings are {}",
                Self::choices()
            ))),
        }
    }
}
