//! The rules that are offered to players by name.

/// A rule that players can choose by name.
pub(crate) struct Variation {
    pub(crate) name: &'static str,
    /// The rule in its canonical spelling.
    pub(crate) rule: &'static str,
    /// The rule in one line of ordinary words.
    pub(crate) line: &'static str,
}

/// The see-saw, then two rules that `survey` scores above it, then three of the survey's best among
/// those that swap two cards.
pub(crate) const VARIATIONS: [Variation; 6] = [
    Variation {
        name: "See-saw",
        rule: "123=321 anywhere",
        line: "Swap two cards if a card between them is also between them in size.",
    },
    Variation {
        name: "Tangle",
        rule: "123=231,213=312=321 adjacent",
        line: "Among three neighbours, the orders 123 and 231 turn into each other, and so do 213, 312 and 321.",
    },
    Variation {
        name: "Shy giant",
        rule: "123=132=213=231 adjacent",
        line: "Rearrange any three neighbours. The highest of the three may not start or end up on the left.",
    },
    Variation {
        name: "Close call",
        rule: "1-23=3-21,12-3=32-1",
        line: "Swap two cards if a card between them, and next to one of them, is also between them in size.",
    },
    Variation {
        name: "Extremes",
        rule: "123=321,132=312,213=231 adjacent",
        line: "Among any three neighbours, swap the highest and the lowest.",
    },
    Variation {
        name: "High wire",
        rule: "123=321,132=231 anywhere",
        line: "Swap two cards if a card between them is higher than the lower of the two.",
    },
];
