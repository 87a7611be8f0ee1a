//! Rules as text: reading, the canonical spelling, and names.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::definition::Rule;
use super::error::RuleError;
use super::parser;
use super::part::Part;

impl Rule {
    /// The rule's name, if it is one of [`Self::NAMED`], however it was spelt.
    ///
    /// ```
    /// let rule: seesaw_swap::Rule = "acb ~ cab, bac ~ bca Adjacent".parse()?;
    /// assert_eq!(rule.name(), Some("knuth"));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        let text = self.to_string();
        let (name, _) = Self::NAMED.iter().find(|(_, spelling)| *spelling == text)?;
        Some(name)
    }

    /// Whether `text` is a rule that gives no setting, name or dash, and so is `anywhere` by default.
    pub(crate) fn has_default_setting(text: &str) -> bool {
        parser::read(text).is_ok_and(|reading| reading.has_default_setting)
    }

    /// One of this rule's parts as text, with its dashes if the rule has any.
    fn spell(&self, part: &Part) -> String {
        let spell = |pattern| self.setting().spell(pattern);
        part.patterns.iter().map(spell).join("=")
    }
}

/// Reads a rule as papers write it: `123=321`, `abc ~ cba adjacent`, `{123,132}{213,231} anywhere`,
/// `13-2=31-2`, `\underline{13}2=\underline{31}2`, `cyclic(1234)`, `one-first(4)` or a name.
impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Ok(parser::read(text)?.rule)
    }
}

/// The canonical spelling, which reads back as the same rule.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts().iter().map(|part| self.spell(part)).join(",");
        if self.setting().has_dashes() {
            f.pad(&parts)
        } else {
            f.pad(&format!("{parts} {}", self.setting()))
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}
