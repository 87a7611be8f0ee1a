//! Normal forms, against the least members of a plain union-find.

use std::collections::BTreeSet;

use seesaw_swap::Job;
use seesaw_swap::classes::{self, Fork, Forms};
use seesaw_swap::rewriting::{Order, Reduction};
use seesaw_swap::rule::Setting;

use crate::plain::{Cards, Dice, PlainRule, cards, holds};

const MOST_CARDS: usize = 6;

/// How many of the avoided patterns `hand` holds.
fn patterns_held(hand: &[u32], forms: &Forms) -> usize {
    let setting = forms.rule.setting();
    let adjacent_values = matches!(setting, Setting::AdjacentValues | Setting::DoublyAdjacent);
    let is_held = |reduction: &&Reduction| {
        let pattern = &reduction.pattern;
        holds(hand, pattern.cards(), &pattern.dashes(), adjacent_values)
    };
    forms.avoided.iter().filter(is_held).count()
}

/// What hands are sorted by in `order`, worked out from the order's name.
fn key(hand: &[u32], order: Order) -> Cards {
    let n = hand.len() as u32;
    let mut key = hand.to_vec();
    for step in order.to_string().split('-') {
        match step {
            "inverse" => {
                let place_of =
                    |card| hand.iter().position(|&held| held == card).unwrap() as u32 + 1;
                key = (1..=n).map(place_of).collect();
            }
            "reverse" => key.reverse(),
            "complement" => key = key.iter().map(|card| n + 1 - card).collect(),
            other => assert_eq!(other, "lexicographic"),
        }
    }
    key
}

fn smaller_neighbours(hand: &Cards, plain: &PlainRule, order: Order) -> Vec<Cards> {
    let neighbours = plain.neighbours(hand).into_iter();
    neighbours
        .filter(|next| key(next, order) < key(hand, order))
        .collect()
}

/// Checks that just the least members avoid the patterns. Gives the fewest cards in a hand that is not
/// the least of its class, though no move makes it smaller.
fn check_least_members(forms: &Forms, plain: &PlainRule) -> Option<usize> {
    let mut first_dead_end = None;
    for n in 0..=MOST_CARDS {
        for mut class in plain.classes(n) {
            class.sort_by_cached_key(|hand| key(hand, forms.order));
            assert_eq!(patterns_held(&class[0], forms), 0, "{}", forms.rule);
            for hand in &class[1..] {
                assert_ne!(patterns_held(hand, forms), 0, "{}", forms.rule);
                if first_dead_end.is_none()
                    && smaller_neighbours(hand, plain, forms.order).is_empty()
                {
                    first_dead_end = Some(n);
                }
            }
        }
    }
    first_dead_end
}

/// Checks that smaller and smaller hands do lead to both ends of `fork`.
fn check_fork(fork: &Fork, plain: &PlainRule, order: Order) {
    let mut waiting = BTreeSet::from([cards(&fork.hand)]);
    let mut seen = BTreeSet::new();
    let mut ends = Vec::new();
    while let Some(hand) = waiting.pop_last() {
        if !seen.insert(hand.clone()) {
            continue;
        }
        let smaller = smaller_neighbours(&hand, plain, order);
        if smaller.is_empty() {
            ends.push(hand);
        }
        waiting.extend(smaller);
    }
    assert!(key(&cards(&fork.ends[0]), order) < key(&cards(&fork.ends[1]), order));
    for end in &fork.ends {
        assert!(ends.contains(&cards(end)));
    }
}

/// Checks all that `forms` says about hands of up to [`MOST_CARDS`].
fn check(forms: &Forms) {
    let rule = &forms.rule;
    let plain = PlainRule::new(rule);
    let first_dead_end = check_least_members(forms, &plain);
    assert_eq!(forms.confluent, forms.counterexample.is_none(), "{rule}");
    assert_eq!(forms.complete, forms.theorem.is_some(), "{rule}");
    let fork_cards = forms.counterexample.as_ref().map(|fork| fork.hand.len());
    assert_eq!(
        fork_cards.filter(|&cards| cards <= MOST_CARDS),
        first_dead_end,
        "{rule}"
    );
    if let Some(fork) = &forms.counterexample {
        check_fork(fork, &plain, forms.order);
    }

    // A minimal pattern holds no other. With dashes, one of the rule's own patterns may.
    if rule.setting() != Setting::Dashed {
        for reduction in &forms.avoided {
            assert_eq!(
                patterns_held(&cards(reduction.pattern.cards()), forms),
                1,
                "{rule}"
            );
        }
    }
}

#[test]
fn least_members_avoid_just_the_minimal_patterns_and_forks_are_real() {
    let mut dice = Dice::new(8);
    let mut forks = 0;
    for _ in 0..40 {
        let forms =
            classes::forms(MOST_CARDS, &dice.rule(), Order::Lexicographic, &Job::new()).unwrap();
        check(&forms);
        forks += usize::from(!forms.confluent);
    }
    assert!((5..38).contains(&forks), "{forks}");
}

#[test]
fn completion_finds_the_least_members_in_every_order() {
    let mut dice = Dice::new(9);
    for &order in Order::ALL.iter().cycle().take(48) {
        let forms = classes::forms(MOST_CARDS, &dice.rule(), order, &Job::new()).unwrap();
        assert_eq!((forms.n, forms.order), (MOST_CARDS, order));
        check(&forms);
    }
}

#[test]
fn a_system_too_large_to_complete_comes_from_tables() {
    let rule = "123=321 adjacent".parse().unwrap();
    let forms = classes::forms(11, &rule, Order::Lexicographic, &Job::new()).unwrap();
    assert_eq!(
        (forms.n, forms.avoided.len(), forms.complete),
        (11, 62_675, false)
    );
    // The tables agree with completion as far as that goes.
    let shorter = classes::forms(8, &rule, Order::Lexicographic, &Job::new()).unwrap();
    assert!(forms.avoided.starts_with(&shorter.avoided));
}
