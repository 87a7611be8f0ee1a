//! The journey: forty see-saw hands, in eight chapters that each teach one idea.
//!
//! Each chapter's hands are chosen so that they need its idea. The comment above a chapter states the
//! criterion, and `tests/it/journey.rs` checks it by a plain search. The page keeps a player's stars by
//! hand, so a hand that is taken out takes its stars with it.

use serde::Serialize;

/// One idea, and the hands that need it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Chapter {
    idea: Idea,
    title: &'static str,
    /// The idea in a sentence or two.
    line: &'static str,
    picture: Illustration,
    /// In the order of play.
    hands: &'static [&'static str],
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Idea {
    Pivot,
    Home,
    Cycles,
    NearlyHome,
    Detour,
    Lost,
    Talk,
    Farthest,
}

/// A row of cards with marks on it. Places count from 1.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Illustration {
    hand: &'static [u32],
    /// The pairs of places that a curve joins.
    arcs: &'static [[usize; 2]],
    /// The place of the pivot, if the one curve is a legal swap.
    pivot: Option<usize>,
    /// Cards, each with a word to put on it.
    tags: &'static [(u32, &'static str)],
}

pub(crate) const CHAPTERS: &[Chapter] = &[
    // Sending cards home makes par, but at the start two cards or more have no pivot to get there.
    Chapter {
        idea: Idea::Pivot,
        title: "The pivot",
        line: "Every swap needs a pivot. If a card has none for its way home, another swap can bring it one.",
        picture: Illustration {
            hand: &[2, 5, 3, 1, 4],
            arcs: &[[1, 5]],
            pivot: Some(3),
            tags: &[(3, "pivot")],
        },
        hands: &["42513", "351426", "465132", "365412", "451623"],
    },
    // The best first moves are just those that send a card home, and they are fewer than half of all.
    // Sending any card home, again and again, makes par.
    Chapter {
        idea: Idea::Home,
        title: "Send a card home",
        line: "A card is home in the place of its own number. Of all the swaps on offer, look first for one that takes a card there.",
        picture: Illustration {
            hand: &[5, 2, 1, 4, 3],
            arcs: &[[1, 5]],
            pivot: Some(4),
            tags: &[],
        },
        hands: &["54321", "563214", "5276143", "4651723", "76518243"],
    },
    // There are two cycles and no detour. The best first moves are just those within a cycle, and there are
    // others. Every shortest game has a swap that sends no card home.
    Chapter {
        idea: Idea::Cycles,
        title: "Cycles",
        line: "Cards that lie in one another’s homes form a cycle, and share a letter. Swap two with the same letter, even if neither gets home.",
        picture: Illustration {
            hand: &[3, 5, 4, 1, 2],
            arcs: &[],
            pivot: None,
            tags: &[(3, "A"), (4, "A"), (1, "A"), (5, "B"), (2, "B")],
        },
        hands: &["246513", "435162", "256143", "4621357", "7426351"],
    },
    // Some first move sends a card home and still misses par. Every such move puts another card one
    // place from home, which no best first move does. The five lines of advice make par.
    Chapter {
        idea: Idea::NearlyHome,
        title: "One place from home",
        line: "A card next to its home cannot step there: neighbours have no pivot between them. Before you swap, see where both cards land.",
        picture: Illustration {
            hand: &[6, 5, 4, 1, 2, 3],
            arcs: &[],
            pivot: None,
            tags: &[(4, "1 away")],
        },
        hands: &["643152", "465231", "546132", "6452731", "4672135"],
    },
    // A shortest game has one detour, and every best first move takes a card away from home.
    Chapter {
        idea: Idea::Detour,
        title: "The detour",
        line: "When no swap leads forward, borrow a card that is already home. It costs two moves, and it comes back later.",
        picture: Illustration {
            hand: &[2, 1, 3, 4, 5, 6],
            arcs: &[[2, 4]],
            pivot: Some(3),
            tags: &[],
        },
        hands: &["14523", "341256", "245136", "431526", "4263715"],
    },
    // Every hand has a move. Three are lost, on different islands. Two only look it, since no first move
    // sends a card home, so giving up at once does not pay.
    Chapter {
        idea: Idea::Lost,
        title: "A lost hand",
        line: "With five cards or fewer, some rows can never be sorted: every move keeps them on one island. Sort the row, or say that it cannot be done.",
        picture: Illustration {
            hand: &[2, 4, 1, 3],
            arcs: &[],
            pivot: None,
            tags: &[(4, "no move")],
        },
        hands: &["1243", "41352", "1324", "21345", "21354"],
    },
    // These are the five hands that the talk plays.
    Chapter {
        idea: Idea::Talk,
        title: "The talk’s own hands",
        line: "The game’s authors played these five in their talk of 2012. Three of their games were longer than par, so you can beat them.",
        picture: Illustration {
            hand: &[7, 6, 5, 4, 3, 2, 1],
            arcs: &[[1, 7]],
            pivot: Some(4),
            tags: &[(4, "pivot")],
        },
        hands: &["7654321", "213456", "314652", "124356", "654321"],
    },
    // No hand of the same number of cards has a higher par.
    Chapter {
        idea: Idea::Farthest,
        title: "The farthest hand",
        line: "No row of as many cards takes longer than these. From eight cards up, one of them is the sorted row with its 1 moved to the end.",
        picture: Illustration {
            hand: &[2, 3, 4, 5, 6, 7, 8, 1],
            arcs: &[],
            pivot: None,
            tags: &[(1, "far")],
        },
        hands: &["31524", "214365", "2143657", "23456781", "234567891"],
    },
];
