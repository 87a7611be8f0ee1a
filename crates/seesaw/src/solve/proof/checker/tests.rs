//! Each of the checker's conditions, and the tree of windows.
//!
//! Like the checker, these tests use nothing from the rest of the library. Windows and swaps are
//! written as `seesaw prove --cases` prints them, with places counted from 1.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;

use super::{Card, Fault, Outcome, Swap, Tally, Window, check, check_case, is_proved};

/// Reads a window such as `3 1 ?`.
fn window(text: &str) -> Vec<Card> {
    let card = |word: &str| Some(word.parse::<usize>().ok()? - 1);
    text.split_whitespace().map(card).collect()
}

/// Reads swaps such as `1:3 2:5`.
fn swaps(text: &str) -> Vec<Swap> {
    let mut swaps = Vec::new();
    for pair in text.split_whitespace() {
        let (left, right) = pair.split_once(':').unwrap();
        swaps.push([left, right].map(|place| place.parse::<usize>().unwrap() - 1));
    }
    swaps
}

fn case(m: usize, cards: &str, played: &str) -> Result<Outcome, Fault> {
    check_case(&window(cards), m, Some(&swaps(played)))
}

/// Checks a plan that cannot be interrupted.
fn tally(misplaced: usize, mut plan: impl FnMut(&[Card]) -> Option<Vec<Swap>>) -> Tally {
    let mut questions = 0;
    let bounded = |window: &[Card], _| {
        questions += 1;
        if questions > 100_000 {
            return Err("the tree does not end");
        }
        Ok(plan(window))
    };
    check(misplaced, bounded).unwrap()
}

fn legal_swaps(cards: &[Card]) -> Vec<Swap> {
    let mut swaps = Vec::new();
    for right in 0..cards.len() {
        for left in 0..right {
            let (Some(one), Some(other)) = (cards[left], cards[right]) else {
                continue;
            };
            let is_pivot = |&card: &usize| one.min(other) < card && card < one.max(other);
            if cards[left..right].iter().flatten().any(is_pivot) {
                swaps.push([left, right]);
            }
        }
    }
    swaps
}

/// A shortest game for every hand of eight cards, by breadth-first search from the sorted hand.
fn games_of_eight() -> HashMap<Vec<Card>, Vec<Swap>> {
    let sorted = window("1 2 3 4 5 6 7 8");
    let mut games = HashMap::from([(sorted.clone(), Vec::new())]);
    let mut queue = VecDeque::from([sorted]);
    while let Some(cards) = queue.pop_front() {
        for [left, right] in legal_swaps(&cards) {
            let mut before = cards.clone();
            before.swap(left, right);
            if !games.contains_key(&before) {
                let game = [&[[left, right]], &games[&cards][..]].concat();
                games.insert(before.clone(), game);
                queue.push_back(before);
            }
        }
    }
    games
}

#[test]
fn a_swap_needs_two_places_of_the_window() {
    for played in ["1:4", "3:1", "2:1", "2:2"] {
        assert_eq!(case(9, "3 2 1", played), Err(Fault::NotTwoPlaces));
    }
}

#[test]
fn a_swap_may_not_move_the_unseen_card() {
    assert_eq!(case(9, "2 3 ?", "1:3"), Err(Fault::MovesUnseenCard));
    assert_eq!(case(9, "? 1 2", "1:3"), Err(Fault::MovesUnseenCard));
}

#[test]
fn a_swap_needs_a_seen_pivot_between_its_cards_in_place_and_in_rank() {
    assert_eq!(case(9, "4 3 2 1", "1:4"), Ok(Outcome::Macro));
    assert_eq!(case(9, "2 1", "1:2"), Err(Fault::NoPivot));
    assert_eq!(case(9, "3 4 1 2", "1:3"), Err(Fault::NoPivot));
    assert_eq!(case(9, "3 4 1 2", "2:4"), Err(Fault::NoPivot));
    assert_eq!(case(9, "3 ? 1", "1:3"), Err(Fault::NoPivot));
    // The first swap is legal, and the second is not.
    assert_eq!(case(16, "4 3 2 1", "1:4 2:3"), Err(Fault::NoPivot));
}

#[test]
fn a_macro_has_a_move() {
    assert_eq!(case(16, "2 1", ""), Err(Fault::EmptyMacro));
}

#[test]
fn a_macro_brings_home_as_many_cards_as_it_has_moves() {
    // One move brings one card home, and then none.
    assert_eq!(
        case(16, "2 3 4 1", "1:3"),
        Err(Fault::MacroBringsTooFewHome)
    );
    assert_eq!(case(16, "3 4 2 1", "1:4"), Ok(Outcome::Macro));
    // Two moves bring two cards home, and so do three.
    assert_eq!(case(16, "2 3 4 1", "1:3 1:4"), Ok(Outcome::Macro));
    assert_eq!(
        case(16, "4 3 2 1", "1:4 1:4 1:4"),
        Err(Fault::MacroBringsTooFewHome)
    );
}

#[test]
fn a_macro_has_at_most_m_minus_eight_moves() {
    assert_eq!(case(10, "2 3 4 1", "1:3 1:4"), Ok(Outcome::Macro));
    assert_eq!(case(9, "2 3 4 1", "1:3 1:4"), Err(Fault::MacroTooLong));
    // The base has no macros, so a game that leaves a hand of eight unsorted fails.
    assert_eq!(case(8, "4 3 2 1 5 6 7 8", "1:4"), Err(Fault::MacroTooLong));
}

#[test]
fn a_whole_game_has_at_most_m_plus_one_moves() {
    // Each repeat of this pair of swaps adds two moves, and changes nothing.
    let idle = |pairs: usize| " 1:3 1:3".repeat(pairs);
    let nine_moves = format!("1:3{}", idle(4));
    assert_eq!(
        case(8, "3 2 1 4 5 6 7 8", &nine_moves),
        Ok(Outcome::WholeGame)
    );
    let ten_moves = idle(5);
    assert_eq!(
        case(8, "1 2 3 4 5 6 7 8", &ten_moves),
        Err(Fault::GameTooLong)
    );
    assert_eq!(
        case(9, "1 2 3 4 5 6 7 8 9", &ten_moves),
        Ok(Outcome::WholeGame)
    );
    let eleven_moves = format!("1:3{}", idle(5));
    assert_eq!(
        case(9, "3 2 1 4 5 6 7 8 9", &eleven_moves),
        Err(Fault::GameTooLong)
    );
}

#[test]
fn a_plan_may_look_again_only_while_a_card_is_unseen() {
    let without_swaps = |cards: &str| check_case(&window(cards), 9, None);
    assert_eq!(without_swaps("2 1"), Ok(Outcome::LookAgain));
    assert_eq!(without_swaps("2 3 4 5 6 7 8 9 ?"), Ok(Outcome::LookAgain));
    assert_eq!(without_swaps("2 3 4 5 6 7 8 9 1"), Err(Fault::NoGame));
}

#[test]
fn no_window_may_reach_sixteen_places_even_with_a_macro() {
    let fifteen = "4 3 2 1 6 7 8 9 10 11 12 13 14 15 5";
    assert_eq!(case(16, fifteen, "1:4"), Ok(Outcome::Macro));
    let sixteen = format!("{fifteen} ?");
    assert_eq!(case(16, &sixteen, "1:4"), Err(Fault::TooManyPlaces));

    let endless = tally(100, |_| None);
    assert_eq!(endless.misplaced, 16);
    assert_eq!(endless.widest, 16);
    assert!(endless.flaw.unwrap().ends_with("there are too many places"));
}

#[test]
fn the_first_looks_are_those_of_the_proof() {
    let mut windows = vec![Window::default()];
    for expected in ["[?]", "[2 ?]", "[2 1] [3 1 ?] [2 ? 1]"] {
        windows = windows[0].after_one_look(16);
        assert_eq!(windows.iter().join(" "), expected);
    }
    // A new cycle starts in any gap to the right of the last one's start.
    let after_a_cycle = windows[0].after_one_look(16);
    assert_eq!(after_a_cycle.iter().join(" "), "[3 ? 1] [2 1 ?]");
    // A path of three places goes on from its tail.
    let after_three = windows[1].after_one_look(16);
    assert_eq!(
        after_three.iter().join(" "),
        "[3 1 2] [4 ? 1 2] [4 1 ? 3] [3 1 4 ?]"
    );
}

#[test]
fn the_whole_tree_ends_in_each_hand_of_misplaced_cards_once() {
    for m in 2..=7 {
        let mut level = vec![Window::default()];
        let mut hands = Vec::new();
        // A look finds a place or closes a cycle, so 2m looks reach the end of every branch.
        for _ in 0..2 * m {
            level = level
                .iter()
                .flat_map(|window| window.after_one_look(m))
                .collect();
            assert!(level.len() < 10_000);
            for window in &level {
                if window.cards.len() == m && !window.cards.contains(&None) {
                    hands.push(window.cards.clone());
                }
            }
        }
        assert!(level.is_empty());
        hands.sort();

        let is_deranged = |cards: &Vec<Card>| (0..m).all(|place| cards[place] != Some(place));
        let all_hands = (0..m).map(Some).permutations(m);
        assert_eq!(hands, all_hands.filter(is_deranged).collect_vec());
    }
}

#[test]
fn the_base_asks_for_every_hand_of_eight() {
    let mut games = games_of_eight();
    let mut without_one = games.clone();

    // Taking each game out of the table shows that no hand is asked for twice.
    let complete = tally(3, |window| games.remove(window));
    let expected = Tally {
        misplaced: 8,
        macros: 0,
        whole_games: 40_320,
        widest: 8,
        flaw: None,
    };
    assert_eq!(complete, expected);

    without_one.remove(&window("8 7 6 5 4 3 1 2"));
    let flawed = tally(8, |window| without_one.remove(window));
    assert_eq!(
        flawed.flaw.unwrap(),
        "in the window [8 7 6 5 4 3 1 2], the plan has no game"
    );
}

#[test]
fn the_step_counts_its_cases_until_the_first_flaw() {
    // These are the first four cases that the tree for nine misplaced cards comes to.
    let first_cases = [
        ("2 4 1 6 3 8 5 9 7", "1:8 1:3 3:5 5:7 2:6 4:6 2:8 7:9"),
        ("2 4 1 6 3 9 5 7 8", "1:8 1:3 3:5 4:6 5:7 2:9 4:9 2:8"),
        ("2 4 1 6 3 9 8 5 7", "6:9"),
        ("2 4 1 7 3 8 9 5 ?", "4:7"),
    ];
    let plan = HashMap::from(first_cases.map(|(cards, played)| (window(cards), swaps(played))));
    let partial = tally(9, |window| plan.get(window).cloned());
    assert_eq!(partial.whole_games, 2);
    assert_eq!(partial.macros, 2);
    assert_eq!(partial.widest, 9);
    assert!(partial.flaw.unwrap().ends_with("the plan has no game"));
}

#[test]
fn an_interrupted_check_gives_no_tally() {
    assert_eq!(check(9, |_, _| Err("interrupted")), Err("interrupted"));
}

#[test]
fn a_proof_has_a_flawless_tally_for_each_number_from_eight_to_sixteen() {
    let flawless = |misplaced| Tally {
        misplaced,
        ..Tally::default()
    };
    let proof = (8..=16).map(flawless).collect_vec();
    assert!(is_proved(&proof));
    assert!(!is_proved(&[]));
    assert!(!is_proved(&vec![flawless(8); 9]));
    for index in 0..proof.len() {
        let mut missing = proof.clone();
        missing.remove(index);
        assert!(!is_proved(&missing));

        let mut flawed = proof.clone();
        flawed[index].flaw = Some("a flaw".to_owned());
        assert!(!is_proved(&flawed));
    }
}
