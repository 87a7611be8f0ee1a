//! A rule for a player who knows no notation: in a line of words, and in pictures.

use serde::Serialize;

use crate::rule::{Pattern, Variation};
use crate::{Hand, Rule};

/// The rule in one line of ordinary words, if it is one of those that players choose by name.
///
/// ```
/// use seesaw_swap::explain::variations::rule_in_words;
///
/// let line = rule_in_words(&"Extremes".parse()?);
/// assert_eq!(line, Some("Among any three neighbours, swap the highest and the lowest."));
/// assert_eq!(rule_in_words(&"knuth".parse()?), None);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn rule_in_words(rule: &Rule) -> Option<&'static str> {
    Variation::of(rule).map(line)
}

/// A variation in one line of ordinary words.
pub fn line(variation: Variation) -> &'static str {
    match variation {
        Variation::Seesaw => "Swap two cards if a card between them is also between them in size.",
        Variation::Tangle => {
            "Three neighbours that begin with a step down may take any order that does. \
             Of three that rise, the lowest may jump to the right end, or back."
        }
        Variation::ShyGiant => {
            "Rearrange any three neighbours. The highest of the three may not start or end up on the left."
        }
        Variation::CloseCall => {
            "Swap two cards if a card between them, and next to one of them, is also between them in size."
        }
        Variation::Extremes => "Among any three neighbours, swap the highest and the lowest.",
        Variation::HighWire => {
            "Swap two cards if a card between them is higher than the lower of the two."
        }
    }
}

/// A rule's moves, to be drawn as cards that have heights and no numbers.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RulePicture {
    /// A group for each part of the rule.
    pub groups: Vec<ShapeGroup>,
    /// How to read the picture.
    pub caption: String,
}

/// Shapes of which any may turn into any other.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShapeGroup {
    /// The heights of each shape's cards, from left to right.
    pub shapes: Vec<Hand>,
    /// The places, from 1, after which other cards may lie.
    pub gaps: Vec<usize>,
}

impl RulePicture {
    /// The picture of a rule.
    pub fn of(rule: &Rule) -> Self {
        let mut groups = Vec::new();
        for part in rule.parts() {
            groups.push(ShapeGroup {
                shapes: part
                    .patterns()
                    .iter()
                    .map(Pattern::cards)
                    .cloned()
                    .collect(),
                gaps: part.dashes(),
            });
        }

        let mut caption = "Find cards that rise and fall as in one picture, and rearrange them as in another of its box.".to_owned();
        if groups.iter().all(|group| group.gaps.is_empty()) {
            caption += " They must lie side by side.";
        } else {
            caption += " Other cards may lie at the dots.";
        }
        if rule.needs_adjacent_values() {
            caption += " Their numbers must follow one another, as 4, 5 and 6 do.";
        }
        Self { groups, caption }
    }
}
