//! The checker of the theorem: it covers every hand, and it rejects bad proofs.

use std::collections::HashSet;

use itertools::Itertools;

use super::{UNSEEN, check, plan};
use crate::{Hand, Job};

type Swaps = Vec<(u8, u8)>;

/// The flaw that the checker finds when `tamper` changes the true plan.
fn flaw(misplaced: usize, tamper: impl Fn(&[u8], Option<Swaps>) -> Option<Swaps>) -> String {
    let mut tampered = |window: &[u8], misplaced| tamper(window, plan(window, misplaced));
    check(misplaced, &mut tampered, &Job::new())
        .unwrap()
        .flaw
        .unwrap_or_default()
}

/// The same, when only one window's plan is replaced.
fn flaw_with(misplaced: usize, case: &[u8], swaps: Option<Swaps>) -> String {
    flaw(
        misplaced,
        |window, plan| if window == case { swaps.clone() } else { plan },
    )
}

#[test]
fn a_missing_case_is_rejected() {
    assert_eq!(flaw(9, |_, plan| plan), "");
    assert!(
        flaw_with(8, &[7, 6, 5, 4, 3, 2, 0, 1], None)
            .contains("[8 7 6 5 4 3 1 2], the plan has no game")
    );
    assert!(flaw_with(9, &[1, 2, 3, 4, 5, 6, 7, 8, 0], None).contains("has no game"));
    assert!(flaw(100, |_, _| None).contains("too many places"));
}

#[test]
fn an_illegal_swap_is_rejected() {
    // No place between; no rank between; the unseen card; places that are not there, or not in order.
    let cases: [(&[u8], _); 6] = [
        (&[1, 0], (0, 1)),
        (&[1, 2, 0], (0, 2)),
        (&[1, UNSEEN, 0], (0, 2)),
        (&[1, UNSEEN], (0, 1)),
        (&[1, 0], (0, 7)),
        (&[1, 0], (1, 0)),
    ];
    for (window, swap) in cases {
        assert!(
            flaw_with(10, window, Some(vec![swap])).contains("illegal swap"),
            "{window:?}"
        );
    }
    let moves_the_unseen_card = |window: &[u8], plan| match window {
        [low, pivot, .., UNSEEN] if low < pivot => Some(vec![(0, window.len() as u8 - 1)]),
        _ => plan,
    };
    assert!(flaw(10, moves_the_unseen_card).contains("illegal swap"));
}

#[test]
fn a_macro_that_does_not_pay_is_rejected() {
    let wasteful =
        |_: &[u8], plan: Option<Swaps>| plan.map(|swaps| [&[swaps[0]; 2], &swaps[..]].concat());
    assert!(flaw(16, wasteful).contains("too long"));
    assert!(flaw_with(16, &[1, 0], Some(vec![])).contains("too long"));
    // These macros are sound, but would leave fewer than eight cards with too few moves for them.
    assert!(flaw(9, |window, _| plan(window, 16)).contains("too long"));
}

/// Looks at real hands as the proof says, by other code, and always meets a case that the checker lists.
#[test]
fn the_cases_cover_every_hand_of_nine_misplaced_cards() {
    let mut listed = HashSet::new();
    let mut recorded = |window: &[u8], misplaced| {
        plan(window, misplaced).inspect(|_| _ = listed.insert(window.to_vec()))
    };
    assert_eq!(check(9, &mut recorded, &Job::new()).unwrap().flaw, None);

    let case = |hand: Hand| {
        let (cards, places) = (hand.zero_based(), hand.inverse());
        let mut window: Vec<u32> = Vec::new();
        loop {
            let start = (0..9).find(|place| !window.contains(place)).unwrap();
            let mut path = vec![start];
            let mut closed = false;
            while !closed {
                let (head, tail) = (path[0], path[path.len() - 1]);
                closed = cards[tail as usize] == head;
                match (closed, path.len() % 2) {
                    (true, _) => {}
                    (_, 1) => path.push(cards[tail as usize]),
                    _ => path.insert(0, places.zero_based()[head as usize]),
                }
                let seen = window.iter().chain(&path).copied().sorted().collect_vec();
                let card = |&place: &u32| match seen.binary_search(&cards[place as usize]) {
                    Ok(rank) if closed || Some(&place) != path.last() => rank as u8,
                    _ => UNSEEN,
                };
                let pattern = seen.iter().map(card).collect_vec();
                if listed.contains(&pattern) {
                    return pattern;
                }
            }
            window.extend(path);
        }
    };
    let deranged =
        Hand::all(9).filter(|hand| hand.cards().zip(1..).all(|(card, place)| card != place));
    let met: HashSet<Vec<u8>> = deranged.map(case).collect();
    // The checker does not notice that whole cycles of eight places would leave the ninth card at home.
    assert!(
        listed
            .difference(&met)
            .all(|window| window.len() == 8 && !window.contains(&UNSEEN))
    );
}
