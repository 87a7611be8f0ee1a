//! The hands and rules that the page offers by name.

use serde_json::{Value, json};

use crate::Hand;
use crate::explain::variations::VARIATIONS;
use crate::game::deal::{MAX_CARDS, MAX_VARIATION_CARDS, MIN_CARDS};

/// The hands of a first visit, of par 1, 2 and 3.
const FIRST_HANDS: [&str; 3] = ["321", "52143", "546213"];

/// The talk's examples.
const TALK_HANDS: [(&str, &str); 3] = [
    ("The authors’ example", "314652"),
    ("So near", "213456"),
    ("And yet so far", "124356"),
];

pub(super) fn menu() -> Value {
    let variations = VARIATIONS
        .iter()
        .enumerate()
        .map(|(index, (name, rule, line))| {
            let most = if index == 0 {
                MAX_CARDS
            } else {
                MAX_VARIATION_CARDS
            };
            json!({ "name": name, "rule": rule, "line": line, "most": most })
        });
    let talk = TALK_HANDS
        .iter()
        .map(|(name, hand)| json!({ "name": name, "hand": hand }));
    let reversed = [(6, "six"), (7, "seven"), (8, "eight")].into_iter().map(
        |(cards, name)| json!({ "name": format!("Backwards {name}"), "hand": Hand::reversed(cards).to_string() }),
    );
    json!({
        "least": MIN_CARDS,
        "most_of_own_rule": MAX_VARIATION_CARDS,
        "variations": variations.collect::<Vec<_>>(),
        "first_hands": FIRST_HANDS,
        "challenges": talk.chain(reversed).collect::<Vec<_>>(),
    })
}
