//! Grouping the rules that symmetries of the square take to each other. Only one of each group is run.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::Rule;
use crate::rule::Symmetry;

/// The symmetries that leave a survey's result as it is.
#[derive(Clone, Copy)]
pub(super) enum Symmetries {
    All,
    /// Those that take the sorted hand to itself.
    KeepingSorted,
}

impl Symmetries {
    fn contains(self, symmetry: Symmetry) -> bool {
        match self {
            Self::All => true,
            Self::KeepingSorted => symmetry.keeps_sorted(),
        }
    }

    /// The least image of a rule, which is the same for all the rules of one type.
    fn least_image(self, rule: &Rule) -> Rule {
        let symmetries = Symmetry::all().filter(|&symmetry| self.contains(symmetry));
        let images = symmetries.filter_map(|symmetry| symmetry.of_rule(rule));
        images
            .min()
            .expect("every rule has an image under the identity")
    }
}

/// The rules of a list that are images of each other.
pub(super) struct SymmetryType {
    /// The first of them in the list.
    pub representative: Rule,
    pub others: Vec<Rule>,
}

/// The types of `rules`, in the order of their first members. A rule that is listed twice counts once.
pub(super) fn symmetry_types(rules: &[Rule], symmetries: Symmetries) -> Vec<SymmetryType> {
    let mut types: Vec<SymmetryType> = Vec::new();
    let mut places: FxHashMap<Rule, usize> = FxHashMap::default();
    for rule in rules.iter().unique() {
        let image = symmetries.least_image(rule);
        if let Some(&place) = places.get(&image) {
            types[place].others.push(rule.clone());
        } else {
            places.insert(image, types.len());
            types.push(SymmetryType {
                representative: rule.clone(),
                others: Vec::new(),
            });
        }
    }
    types
}
