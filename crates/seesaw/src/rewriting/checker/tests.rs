//! Tests that need nothing of the search. `scripts/test-mutants` shows that they notice any small change to
//! the checker.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::*;
use crate::rewriting::order::Order;
use crate::{Error, Job};

/// Complete systems in every setting.
fn samples() -> Vec<SystemClaim> {
    let lines = include_str!("samples.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn sample(rule: &str) -> SystemClaim {
    let rule: Rule = rule.parse().unwrap();
    samples()
        .into_iter()
        .find(|sample| sample.rule == rule)
        .unwrap()
}

fn flaw(claim: &SystemClaim) -> Option<Flaw> {
    find_flaw(claim, &Job::new().with_threads(1).start()).unwrap()
}

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

/// The row of a pattern such as `2-41-3`.
fn row(text: &str, has_adjacent_values: bool) -> Row {
    let gaps = text
        .chars()
        .tuple_windows()
        .filter(|&(card, _)| card != '-');
    let glued = gaps.map(|(_, next)| next != '-').collect_vec();
    Row::new(&hand(&text.replace('-', "")), &glued, has_adjacent_values)
}

#[test]
fn a_complete_system_passes_and_fails_without_any_one_reduction() {
    for claim in samples() {
        assert_eq!(flaw(&claim), None, "{}", claim.rule);
        for missing in 0..claim.reductions.len() {
            let mut shorter = claim.clone();
            shorter.reductions.remove(missing);
            let is_rejected = matches!(flaw(&shorter), Some(Flaw::TwoNormalForms { .. }));
            assert!(is_rejected, "{} without reduction {missing}", claim.rule);
        }
    }
}

#[test]
fn two_normal_forms_are_named_with_their_dashes() {
    for (rule, ends) in [
        ("123=132 adjacent", ["1423", "1324"]),
        ("13-2=31-2", ["13-2", "31-2"]),
    ] {
        let mut claim = sample(rule);
        claim.reductions.pop();
        let ends = ends.map(str::to_owned);
        assert_eq!(flaw(&claim), Some(Flaw::TwoNormalForms { ends }));
    }
}

#[test]
fn a_reduction_must_decrease_and_keep_its_dashes_between_cards() {
    let mut rising = sample("123=132 adjacent");
    rising.order = Order::Lexicographic;
    assert_eq!(flaw(&rising), Some(Flaw::DoesNotDecrease { reduction: 1 }));
    rising.reductions[0].reduction.least = hand("123");
    assert_eq!(flaw(&rising), Some(Flaw::DoesNotDecrease { reduction: 1 }));

    for (rule, dash) in [("123=132 adjacent", 1), ("13-2=31-2", 0), ("13-2=31-2", 3)] {
        let mut claim = sample(rule);
        claim.reductions[0].reduction.dashes.push(dash);
        assert_eq!(flaw(&claim), Some(Flaw::StrayDash { reduction: 1 }));
    }
}

#[test]
fn a_derivation_must_be_a_game_that_ends_at_the_replacement() {
    let illegal = Some(Flaw::IllegalMove {
        reduction: 2,
        step: 1,
    });
    // The pattern is 1324. These moves take cards that are no neighbours, lay a pattern of no part, lay
    // cards that are not there, reach past its end, and take too few cards.
    let moves: [(&[usize], &[u32]); 5] = [
        (&[1, 3, 4], &[1, 4, 2]),
        (&[1, 2, 3], &[3, 2, 1]),
        (&[1, 2, 3], &[1, 2, 4]),
        (&[3, 4, 5], &[2, 5, 4]),
        (&[1, 2], &[1, 3]),
    ];
    for (positions, cards) in moves {
        let mut claim = sample("123=132 adjacent");
        claim.reductions[1].moves[0] = Move::new(positions.to_vec(), cards.to_vec()).unwrap();
        assert_eq!(flaw(&claim), illegal, "{positions:?}");
    }
    let mut unfinished = sample("123=132 adjacent");
    unfinished.reductions[1].moves.pop();
    assert_eq!(flaw(&unfinished), Some(Flaw::WrongEnd { reduction: 2 }));
}

#[test]
fn the_places_of_a_move_must_rise() {
    // Taken from the right, the cards of 321 rise, and the move would turn them into 231.
    let mut claim = sample("132=231");
    claim.rule = "123=132".parse().unwrap();
    claim.reductions.truncate(1);
    let derived = &mut claim.reductions[0];
    derived.reduction.pattern = hand("321");
    derived.reduction.least = hand("231");
    derived.moves = vec![Move::from_zero_based(&[2, 1, 0], &[0u32, 2, 1])];
    assert_eq!(
        flaw(&claim),
        Some(Flaw::IllegalMove {
            reduction: 1,
            step: 1
        })
    );
    assert!(!row("1-2-3", false).holds_at(&row("2-1", false), &[1, 1]));
}

/// The places in `cards` where `pattern` occurs, if any neighbours may be glued.
fn plain_occurrences(cards: &[u32], pattern: &Row) -> Vec<Vec<usize>> {
    let occurs = |places: &Vec<usize>| {
        let chosen = places.iter().map(|&place| cards[place]).collect_vec();
        let spread = chosen.iter().max().unwrap() - chosen.iter().min().unwrap();
        Hand::standardise(&chosen).zero_based() == &pattern.cards[..]
            && (1..places.len()).all(|at| !pattern.glued[at] || places[at] == places[at - 1] + 1)
            && (!pattern.has_adjacent_values || spread as usize + 1 == places.len())
    };
    (0..cards.len())
        .combinations(pattern.len())
        .filter(occurs)
        .collect()
}

#[test]
fn the_finder_offers_just_the_occurrences_that_trying_all_places_finds() {
    let patterns = ["2-1-4-3", "1-3-2", "21-3", "2-1", "2-13", "1342"].map(|text| row(text, false));
    let mut finder = Finder::default();
    for (number, pattern) in patterns.iter().enumerate() {
        finder.insert(number, pattern, 0);
    }
    for whole in Hand::all(5) {
        let mut expected = Vec::new();
        for (number, pattern) in patterns.iter().enumerate() {
            let occurrences = plain_occurrences(whole.zero_based(), pattern);
            expected.extend(occurrences.into_iter().map(|places| (number, places)));
        }
        let offered = Mutex::new(Vec::new());
        let refuse = |number: usize, places: &[usize]| {
            offered.lock().unwrap().push((number, places.to_vec()));
            false
        };
        let row = Row::new(&whole, &[true; 4], false);
        let found = finder.find(&row, &mut Vec::new(), &refuse, &Job::new().start());
        assert_eq!(found, Ok(None));
        let offered = offered.into_inner().unwrap();
        assert_eq!(offered.into_iter().sorted().collect_vec(), expected);
    }
}

/// The cards of an overlap, which of them are glued, and the places of its two patterns.
type PlainOverlap = (Vec<u32>, Vec<bool>, Vec<usize>, Vec<usize>);

/// Every hand that two occurrences cover between them, and in which they share a card.
fn plain_overlaps(first: &Row, second: &Row) -> BTreeSet<PlainOverlap> {
    let mut overlaps = BTreeSet::new();
    for whole in (1..first.len() + second.len()).flat_map(Hand::all) {
        let cards = whole.zero_based();
        for (a, b) in plain_occurrences(cards, first)
            .into_iter()
            .cartesian_product(plain_occurrences(cards, second))
        {
            if a.iter().chain(&b).unique().count() == cards.len() {
                let mut glued = vec![false; cards.len()];
                for (&place, &is_glued) in zip(&a, &first.glued).chain(zip(&b, &second.glued)) {
                    glued[place] |= is_glued;
                }
                overlaps.insert((cards.to_vec(), glued, a, b));
            }
        }
    }
    overlaps
}

fn finished_overlaps(first: &Row, second: &Row) -> Vec<Overlap> {
    let mut waiting = Overlap::beginnings(first, second, &Job::new().start()).unwrap();
    let mut finished = Vec::new();
    while let Some(overlap) = waiting.pop() {
        waiting.extend(overlap.extensions(second));
        if overlap.is_finished() {
            finished.push(overlap);
        }
    }
    finished
}

#[test]
fn the_overlaps_are_those_that_trying_every_hand_finds() {
    let patterns = ["1-3-2", "2-1-3", "31-2", "1-23", "123", "231", "2-1"];
    for (first, second, values) in itertools::iproduct!(patterns, patterns, [false, true]) {
        let (a, b) = (row(first, values), row(second, values));
        let mut found = Vec::new();
        for overlap in finished_overlaps(&a, &b) {
            let laid = overlap.laid().to_vec();
            let Row { cards, glued, .. } = overlap.row;
            found.push((cards.to_vec(), glued.to_vec(), overlap.first.to_vec(), laid));
        }
        found.sort();
        assert_eq!(
            found,
            Vec::from_iter(plain_overlaps(&a, &b)),
            "{first} and {second}, {values}"
        );
    }
}

#[test]
fn an_overlap_is_excused_just_when_a_third_occurrence_lacks_a_card_of_each_pattern_alone() {
    let job = Job::new();
    let rule = Rule::seesaw();
    let mut excused = 0;
    for (text, values) in [("3-2-1", false), ("2-3-1", false), ("3-2-1", true)] {
        let pattern = row(text, values);
        let mut checker = Checker {
            rule: &rule,
            rewrites: Vec::new(),
            finder: Finder::default(),
            job: &job.start(),
        };
        checker.add(pattern.clone(), &[]);
        let mut waiting = Overlap::beginnings(&pattern, &pattern, checker.job).unwrap();
        while let Some(overlap) = waiting.pop() {
            let (first, second) = (&overlap.first, &overlap.laid());
            let lacks = |third: &[usize], own: &[usize], other: &[usize]| {
                own.iter()
                    .any(|place| !other.contains(place) && !third.contains(place))
            };
            let is_finished = overlap.is_finished();
            let excuses = |third: &Vec<usize>| {
                lacks(third, first, second) && (!is_finished || lacks(third, second, first))
            };
            let expected = plain_occurrences(&overlap.row.cards, &pattern)
                .iter()
                .any(excuses)
                && (is_finished || !values);
            assert_eq!(checker.is_excused(&overlap), Ok(expected), "{text}");
            excused += usize::from(expected);
            waiting.extend(overlap.extensions(&pattern));
        }
    }
    assert!(excused > 10, "{excused}");
}

#[test]
fn the_checker_reports_its_progress_and_keeps_to_its_job() {
    let steps = Arc::new(Mutex::new(0));
    let counter = Arc::clone(&steps);
    let job = Job::new().with_progress(move |_| *counter.lock().unwrap() += 1);
    let claim = sample("132=231");
    assert_eq!(find_flaw(&claim, &job.start()), Ok(None));
    assert_eq!(*steps.lock().unwrap(), claim.reductions.len());

    let cramped = Job::new().with_memory(100);
    let outcome = find_flaw(&claim, &cramped.start());
    assert!(matches!(outcome, Err(Error::Memory { .. })));
    job.cancel();
    assert_eq!(find_flaw(&claim, &job.start()), Err(Error::Cancelled));
}
