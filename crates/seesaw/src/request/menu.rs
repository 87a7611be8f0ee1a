//! The hands and rules that the page offers by name.

use serde_json::{Value, json};

use crate::Hand;
use crate::game::deal::{MAX_CARDS, MAX_VARIATION_CARDS, MIN_CARDS};

/// A name, a rule in its canonical spelling, and the rule in one line. After the see-saw come two that
/// `survey` scores above it, and three of its best among those that swap two cards.
const VARIATIONS: [(&str, &str, &str); 6] = [
    ("See-saw", "123=321 anywhere", "Swap two cards if a card between them is also between them in size."),
    (
        "Tangle",
        "123=231,213=312=321 adjacent",
        "Among three neighbours, the orders 123 and 231 turn into each other, and so do 213, 312 and 321.",
    ),
    (
        "Shy giant",
        "123=132=213=231 adjacent",
        "Rearrange any three neighbours. The highest of the three may not start or end up on the left.",
    ),
    ("Close call", "1-23=3-21,12-3=32-1", "As See-saw, but the pivot must be next to one of the two cards."),
    (
        "Extremes",
        "123=321,132=312,213=231 adjacent",
        "Among any three neighbours, swap the highest and the lowest.",
    ),
    (
        "High wire",
        "123=321,132=231 anywhere",
        "Swap two cards if a card between them is higher than the lower of the two.",
    ),
];

/// The hands of a first visit, of par 1, 2 and 3.
const FIRST_HANDS: [&str; 3] = ["321", "52143", "546213"];

/// The talk's examples.
const TALK_HANDS: [(&str, &str); 3] =
    [("The authors’ example", "314652"), ("So near", "213456"), ("And yet so far", "124356")];

pub(super) fn menu() -> Value {
    let variations = VARIATIONS.iter().enumerate().map(|(index, (name, rule, line))| {
        let most = if index == 0 { MAX_CARDS } else { MAX_VARIATION_CARDS };
        json!({ "name": name, "rule": rule, "line": line, "most": most })
    });
    let talk = TALK_HANDS.iter().map(|(name, hand)| json!({ "name": name, "hand": hand }));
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
