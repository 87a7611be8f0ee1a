//! Families of rules.

use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, VariantArray};

use crate::rule::{Part, Setting};
use crate::{Error, Hand, Result, Rule, names};

/// A family of rules with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    /// The paper's settings. Each `adjacent-values` rule is symmetric to an `adjacent` one.
    pub const SETTINGS: &[Setting] = &[
        Setting::Anywhere,
        Setting::Adjacent,
        Setting::DoublyAdjacent,
    ];

    /// The family's rules in each of these settings. [`Setting::Dashed`] has none.
    pub fn rules(self, settings: &[Setting]) -> Vec<Rule> {
        let members = self.members();
        let mut rules = Vec::new();
        for &setting in settings.iter().unique() {
            if setting.has_dashes() {
                continue;
            }
            let mut in_setting: Vec<Rule> = members
                .iter()
                .map(|parts| Rule::from_parts(parts.clone(), setting))
                .collect();
            // The rules that are shortest to write come first.
            in_setting.sort_by_cached_key(|rule| (rule.to_string().len(), rule.clone()));
            rules.extend(in_setting);
        }
        rules
    }

    /// The parts of each of the family's rules.
    fn members(self) -> Vec<Vec<Part>> {
        match self {
            Self::Paper => joined_with_sorted(),
            Self::Threes => partitions_of_threes(),
            Self::Fours => pairs_of_fours(),
        }
    }
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::named(text, "families", Self::VARIANTS)
    }
}

/// The part that holds `patterns`, which must be two or more different hands of one size.
fn part_of(patterns: Vec<Hand>) -> Part {
    Part::new(patterns).expect("a family's parts are well formed")
}

/// Each way to join 123 with some of 132, 213 and 321.
fn joined_with_sorted() -> Vec<Vec<Part>> {
    // These are the three hands that one swap takes to 123.
    let one_swap_away = Hand::all(3).filter(|hand| {
        let at_home = hand.cards().zip(1..).filter(|(card, place)| card == place);
        at_home.count() == 1
    });
    let mut members = Vec::new();
    for mut patterns in one_swap_away.powerset() {
        if !patterns.is_empty() {
            patterns.push(Hand::sorted(3));
            members.push(vec![part_of(patterns)]);
        }
    }
    members
}

fn partitions_of_threes() -> Vec<Vec<Part>> {
    let mut members = Vec::new();
    for mut blocks in set_partitions(Hand::all(3)) {
        // A pattern that is alone in its block has no move.
        blocks.retain(|block| block.len() > 1);
        if !blocks.is_empty() {
            members.push(blocks.into_iter().map(part_of).collect());
        }
    }
    members
}

fn pairs_of_fours() -> Vec<Vec<Part>> {
    let pairs = Hand::all(4).combinations(2);
    pairs.map(|pair| vec![part_of(pair)]).collect()
}

/// A set of patterns, cut into blocks.
type SetPartition = Vec<Vec<Hand>>;

/// Every way to cut `patterns` into blocks. Each pattern in turn joins a block, or begins a new one.
fn set_partitions(patterns: impl Iterator<Item = Hand>) -> Vec<SetPartition> {
    let mut partitions = vec![SetPartition::new()];
    for pattern in patterns {
        let mut extended = Vec::new();
        for mut blocks in partitions {
            for chosen in 0..blocks.len() {
                let mut joined = blocks.clone();
                joined[chosen].push(pattern.clone());
                extended.push(joined);
            }
            blocks.push(vec![pattern.clone()]);
            extended.push(blocks);
        }
        partitions = extended;
    }
    partitions
}
