//! Families of rules.

use std::fmt;

use std::str::FromStr;

use itertools::Itertools;

use crate::rule::{Part, Setting};
use crate::{Error, Hand, Result, Rule, text};

/// A family of rules with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// The seven rules of Linton, Propp, Roby and West, which join 123 with some of 132, 213 and 321.
    Paper,
    /// The 202 ways to part the patterns of three so that some part has two.
    Threes,
    /// The 276 pairs of patterns of four.
    Fours,
}

impl Family {
    /// Every family.
    const ALL: [Self; 3] = [Self::Paper, Self::Threes, Self::Fours];

    /// The paper's settings. Each `adjacent-values` rule is symmetric to an `adjacent` one.
    pub const SETTINGS: &[Setting] = &[
        Setting::Anywhere,
        Setting::Adjacent,
        Setting::DoublyAdjacent,
    ];

    /// The family's rules in each of these settings. [`Setting::Dashed`] has none.
    pub fn rules(self, settings: &[Setting]) -> Vec<Rule> {
        let threes = Hand::all(3).collect_vec();
        let members: Vec<Vec<Vec<Hand>>> = match self {
            Self::Paper => {
                let others = [1, 2, 5]
                    .map(|index| threes[index].clone())
                    .into_iter()
                    .powerset()
                    .skip(1);
                others
                    .map(|others| vec![[vec![Hand::sorted(3)], others].concat()])
                    .collect()
            }
            Self::Threes => set_partitions(&threes),
            Self::Fours => Hand::all(4)
                .combinations(2)
                .map(|pair| vec![pair])
                .collect(),
        };
        let rules_in = |&setting: &Setting| {
            let part = |patterns: &Vec<Hand>| Part {
                patterns: patterns.clone(),
                glued: vec![true; patterns[0].len() - 1],
            };
            let parts = members
                .iter()
                .map(|parts| parts.iter().filter(|p| p.len() > 1).map(part).collect_vec());
            let rules = parts
                .filter(|parts| !parts.is_empty())
                .map(|parts| Rule::from_parts(parts, setting));
            rules.sorted_by_cached_key(|rule| (rule.to_string().len(), rule.clone()))
        };
        settings
            .iter()
            .filter(|&&setting| !setting.has_dashes())
            .unique()
            .flat_map(rules_in)
            .collect()
    }
}

fn set_partitions(items: &[Hand]) -> Vec<Vec<Vec<Hand>>> {
    let Some((last, earlier)) = items.split_last() else {
        return vec![Vec::new()];
    };
    let with_last = |parts: Vec<Vec<Hand>>| {
        (0..=parts.len()).map(move |chosen| {
            let mut parts = parts.clone();
            parts.resize(parts.len().max(chosen + 1), Vec::new());
            parts[chosen].push(last.clone());
            parts
        })
    };
    set_partitions(earlier)
        .into_iter()
        .flat_map(with_last)
        .collect()
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["paper", "threes", "fours"][*self as usize])
    }
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::named(text, "families", &Self::ALL)
    }
}
