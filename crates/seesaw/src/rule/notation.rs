//! Rules as text: their names, their settings and their canonical spelling.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{Part, Rule, RuleError, Setting, parser};
use crate::text::named;
use crate::{Error, Hand};

impl Setting {
    /// The settings that have names. [`Setting::Dashed`] is written with dashes instead.
    pub const NAMED: &[Self] = &[
        Self::Anywhere,
        Self::Adjacent,
        Self::AdjacentValues,
        Self::DoublyAdjacent,
    ];

    /// The name, as a rule spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anywhere => "anywhere",
            Self::Adjacent => "adjacent",
            Self::AdjacentValues => "adjacent-values",
            Self::DoublyAdjacent => "doubly-adjacent",
            Self::Dashed => "dashed",
        }
    }

    /// The names, for a message.
    pub(super) fn choices() -> String {
        Self::NAMED.iter().join(", ")
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(
            &text.trim().replace([' ', '_'], "-"),
            "settings",
            Self::NAMED,
        )
    }
}

impl Rule {
    /// The rules that have names, each with its canonical spelling.
    pub const NAMED: &[(&str, &str)] = &[
        ("seesaw", "123=321 anywhere"),
        ("knuth", "132=312,213=231 adjacent"),
        ("dual-knuth", "132=231,213=312 adjacent-values"),
        ("chinese", "231=312=321 adjacent"),
        ("forgotten", "132=213,231=312 adjacent"),
        ("sylvester", "13-2=31-2"),
        ("baxter", "2-14-3=2-41-3,3-14-2=3-41-2"),
        (
            "hypoplactic",
            "132=312,213=231,1324=3142,2413=4231 adjacent",
        ),
    ];

    /// The rule's name, if it is one of [`Self::NAMED`], however it was spelt.
    ///
    /// ```
    /// let rule: seesaw_swap::Rule = "acb ~ cab, bac ~ bca Adjacent".parse()?;
    /// assert_eq!(rule.name(), Some("knuth"));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        let text = self.to_string();
        Self::NAMED
            .iter()
            .find(|(_, spelling)| *spelling == text)
            .map(|&(name, _)| name)
    }

    /// One of a part's patterns, with its dashes if the rule has any.
    pub(crate) fn spell(&self, part: &Part, pattern: &Hand) -> String {
        let dash = |at| self.setting == Setting::Dashed && part.glued.get(at) == Some(&false);
        let cards = pattern.cards().enumerate();
        cards
            .map(|(at, card)| format!("{card}{}", if dash(at) { "-" } else { "" }))
            .collect()
    }
}

/// Reads a rule as papers write it: `123=321`, `abc ~ cba adjacent`, `{123,132}{213,231} anywhere`,
/// `13-2=31-2`, `cyclic(1234)`, `one-first(4)` or a name.
impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        parser::read(text)
    }
}

/// The canonical spelling, which reads back as the same rule.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |part: &Part| {
            part.patterns
                .iter()
                .map(|pattern| self.spell(part, pattern))
                .join("=")
        };
        let parts = self.parts.iter().map(spell).join(",");
        match self.setting {
            Setting::Dashed => f.pad(&parts),
            setting => f.pad(&format!("{parts} {setting}")),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
