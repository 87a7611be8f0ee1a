//! Rules as text.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{Part, Rule, Setting};
use crate::Hand;

/// Why some text is not a rule.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

const SETTINGS: [(&str, Setting); 4] = [
    ("anywhere", Setting::Anywhere),
    ("adjacent", Setting::Adjacent),
    ("adjacent-values", Setting::AdjacentValues),
    ("doubly-adjacent", Setting::DoublyAdjacent),
];

const NAMED: [(&str, &str); 8] = [
    ("seesaw", "123=321 anywhere"),
    ("knuth", "132=312,213=231 adjacent"),
    ("dual-knuth", "132=231,213=312 adjacent-values"),
    ("chinese", "231=312=321 adjacent"),
    ("forgotten", "132=213,231=312 adjacent"),
    ("sylvester", "13-2=31-2"),
    ("baxter", "2-14-3=2-41-3,3-14-2=3-41-2"),
    ("hypoplactic", "132=312,213=231,1324=3142,2413=4231 adjacent"),
];

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = NAMED.iter().find(|(name, _)| *name == text).map_or(text, |(_, rule)| rule);
        let bad = || RuleError(format!("{text:?} is not a rule"));
        let (parts, setting) = match text.split_once(' ') {
            Some((parts, name)) => (parts, SETTINGS.iter().find(|s| s.0 == name).ok_or_else(bad)?.1),
            None => (text, if text.contains('-') { Setting::Dashed } else { Setting::Anywhere }),
        };
        let read = |part: &str| {
            let patterns: Vec<Hand> =
                part.split('=').map(|p| p.replace('-', "").parse().ok()).collect::<Option<_>>()?;
            let glued = match setting {
                Setting::Dashed => (part.split('=').next()?.chars().tuple_windows())
                    .filter_map(|(a, b)| (a != '-').then_some(b != '-'))
                    .collect(),
                Setting::Adjacent | Setting::DoublyAdjacent => vec![true; patterns[0].len() - 1],
                _ => vec![false; patterns[0].len() - 1],
            };
            Some(Part { patterns, glued })
        };
        Ok(Self::from_parts(parts.split(',').map(read).collect::<Option<_>>().ok_or_else(bad)?, setting))
    }
}

/// The canonical spelling, which reads back as the same rule.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |part: &Part, pattern: &Hand| -> String {
            let dash = |at| self.setting == Setting::Dashed && part.glued.get(at) == Some(&false);
            pattern
                .cards()
                .enumerate()
                .map(|(at, card)| format!("{card}{}", if dash(at) { "-" } else { "" }))
                .collect()
        };
        let parts =
            self.parts.iter().map(|part| part.patterns.iter().map(|p| spell(part, p)).join("=")).join(",");
        match SETTINGS.iter().find(|(_, setting)| *setting == self.setting) {
            Some((name, _)) => f.pad(&format!("{parts} {name}")),
            None => f.pad(&parts),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
