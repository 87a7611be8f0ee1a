//! The words that name a rule.

use super::definition::Rule;
use super::variation::Variation;

/// The nouns that may follow a name, as in "the plactic monoid".
const NOUNS: [&str; 7] = [
    "relation",
    "relations",
    "equivalence",
    "congruence",
    "monoid",
    "rule",
    "moves",
];

/// The spelling of the rule that these words name. Hyphens and spaces in a name do not matter.
pub(super) fn spelling_of(words: &[&str]) -> Option<&'static str> {
    let mut words = words.strip_prefix(&["the"]).unwrap_or(words);
    while let [name @ .., noun] = words
        && NOUNS.contains(noun)
    {
        words = name;
    }
    let letters = |name: &str| name.to_ascii_lowercase().replace(['-', ' '], "");
    let mut wanted = letters(&words.concat());
    for (alias, name) in Rule::ALIASES {
        if letters(alias) == wanted {
            wanted = letters(name);
        }
    }
    for (name, spelling) in Rule::NAMED {
        if letters(name) == wanted {
            return Some(spelling);
        }
    }
    for variation in Variation::ALL {
        if letters(variation.name()) == wanted {
            return Some(variation.spelling());
        }
    }
    None
}
