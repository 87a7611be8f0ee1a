//! The rules that are offered to players by name.

/// A name, a rule in its canonical spelling, and the rule in one line. After the see-saw come two that
/// `survey` scores above it, and three of its best among those that swap two cards.
pub(crate) const VARIATIONS: [(&str, &str, &str); 6] = [
    (
        "See-saw",
        "123=321 anywhere",
        "Swap two cards if a card between them is also between them in size.",
    ),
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
    (
        "Close call",
        "1-23=3-21,12-3=32-1",
        "Swap two cards if a card between them, and next to one of them, is also between them in size.",
    ),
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
