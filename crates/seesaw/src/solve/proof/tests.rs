//! The checker with the sure win as its plan: the cases cover every hand, and tampering is noticed.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Card, Swap, cases, cases_of_plan, sure_win_plan};
use crate::{Hand, Job};

type Swaps = Option<Vec<Swap>>;

/// The error that listing the cases gives when `tamper` changes the true plan's answers.
fn flaw(misplaced: usize, tamper: impl Fn(&[Card], Swaps) -> Swaps) -> String {
    let tampered = |window: &[Card], misplaced| tamper(window, sure_win_plan(window, misplaced));
    let error = cases_of_plan(misplaced, tampered, &Job::new()).unwrap_err();
    error.to_string()
}

/// The error when the plan gives `swaps` for one window, and its true answer for every other.
fn flaw_with(misplaced: usize, case: &[Card], swaps: Swaps) -> String {
    flaw(misplaced, |window, true_swaps| {
        if window == case {
            swaps.clone()
        } else {
            true_swaps
        }
    })
}

#[test]
fn a_missing_case_is_rejected() {
    assert_eq!(
        flaw_with(8, &[7, 6, 5, 4, 3, 2, 0, 1].map(Some), None),
        "the proof has a flaw: in the window [8 7 6 5 4 3 1 2], the plan has no game"
    );
    assert!(flaw_with(9, &[1, 2, 3, 4, 5, 6, 7, 8, 0].map(Some), None).contains("has no game"));
    assert!(flaw(100, |_, _| None).contains("too many places"));
}

#[test]
fn an_illegal_swap_is_rejected() {
    let cases: [(&[Card], Swap, &str); 7] = [
        (&[Some(1), Some(0)], [0, 1], "no pivot"),
        (&[Some(1), Some(2), Some(0)], [0, 2], "no pivot"),
        (&[Some(1), None, Some(0)], [0, 2], "no pivot"),
        (&[Some(1), None], [0, 1], "unseen card"),
        (&[Some(2), Some(0), None], [0, 2], "unseen card"),
        (&[Some(1), Some(0)], [0, 7], "does not name"),
        (&[Some(1), Some(0)], [1, 0], "does not name"),
    ];
    for (window, swap, reason) in cases {
        let flaw = flaw_with(10, window, Some(vec![swap]));
        assert!(flaw.contains("illegal swap"), "{flaw}");
        assert!(flaw.contains(reason), "{flaw}");
    }
}

#[test]
fn a_macro_that_does_not_pay_is_rejected() {
    let plays_the_first_swap_thrice = |_: &[Card], swaps: Swaps| {
        let swaps = swaps?;
        Some([&[swaps[0]; 2], &swaps[..]].concat())
    };
    assert!(flaw(16, plays_the_first_swap_thrice).contains("too long"));
    assert!(flaw_with(16, &[Some(1), Some(0)], Some(vec![])).contains("no move"));
    // These macros are sound, but would leave fewer than eight cards with too few moves for them.
    assert!(flaw(9, |window, _| sure_win_plan(window, 16)).contains("more than m − 8"));
}

/// A window as a [`Case`](super::Case) gives it.
type Pattern = Vec<Option<u32>>;

/// The order pattern of some places of a hand, counted from 1, without the card at `unseen`.
fn pattern(cards: &[u32], places: &[u32], unseen: Option<u32>) -> Pattern {
    let places = places.iter().copied().sorted().collect_vec();
    let mut pattern = Vec::new();
    for &place in &places {
        if Some(place) == unseen {
            pattern.push(None);
        } else {
            let home = places.binary_search(&cards[place as usize]).unwrap();
            pattern.push(Some(home as u32 + 1));
        }
    }
    pattern
}

/// Looks at a real hand as the proof says, until the window is one of those `listed`.
fn first_listed_window(hand: &Hand, listed: &HashSet<Pattern>) -> Pattern {
    let cards = hand.zero_based();
    let places = hand.inverse();
    let mut window: Vec<u32> = Vec::new();
    loop {
        let start = (0..).find(|place| !window.contains(place)).unwrap();
        window.push(start);
        let mut head = start;
        let mut tail = start;
        for length in 1.. {
            let closes = cards[tail as usize] == head;
            if !closes && length % 2 == 1 {
                tail = cards[tail as usize];
                window.push(tail);
            } else if !closes {
                head = places.zero_based()[head as usize];
                window.push(head);
            }
            let unseen = if closes { None } else { Some(tail) };
            let pattern = pattern(cards, &window, unseen);
            if listed.contains(&pattern) {
                return pattern;
            }
            if closes {
                break;
            }
        }
    }
}

#[test]
fn the_cases_cover_every_hand_of_nine_misplaced_cards() {
    let cases = cases(9, &Job::new()).unwrap();
    let listed: HashSet<Pattern> = cases.into_iter().map(|case| case.window).collect();
    let mut met = HashSet::new();
    for hand in Hand::all(9) {
        if hand.cards().zip(1..).all(|(card, place)| card != place) {
            met.insert(first_listed_window(&hand, &listed));
        }
    }
    // The checker lists a few cases that no hand meets. It does not notice that whole cycles of
    // eight places would leave the ninth card at home.
    for window in listed.difference(&met) {
        assert_eq!(window.len(), 8);
        assert!(!window.contains(&None));
    }
}
