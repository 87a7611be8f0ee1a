//! Normal forms, against the least members of a plain union-find.

use std::collections::BTreeSet;

use itertools::Itertools;
use seesaw_swap::Job;
use seesaw_swap::classes::{self, Fork, Forms, Reduction};
use seesaw_swap::rule::Setting;

use crate::plain::{Cards, Dice, PlainRule, cards};

const MOST_CARDS: usize = 6;

/// Whether `hand` holds the pattern of `reduction`, taken in `setting`.
fn holds(hand: &[u32], reduction: &Reduction, setting: Setting) -> bool {
    let any_places = matches!(setting, Setting::Anywhere | Setting::AdjacentValues);
    let any_ranks = !matches!(setting, Setting::AdjacentValues | Setting::DoublyAdjacent);
    for places in (0..hand.len()).combinations(reduction.pattern.len()) {
        let found: Cards = places.iter().map(|&place| hand[place]).collect();
        let rising: Cards = found.iter().copied().sorted().collect();
        let wanted: Cards = reduction
            .pattern
            .cards()
            .map(|card| rising[card as usize - 1])
            .collect();
        let gap_is_allowed =
            |gap: usize| reduction.dashes.contains(&gap) || places[gap] == places[gap - 1] + 1;
        let places_agree = any_places || (1..places.len()).all(gap_is_allowed);
        let ranks_agree = any_ranks || rising.windows(2).all(|pair| pair[1] == pair[0] + 1);
        if found == wanted && places_agree && ranks_agree {
            return true;
        }
    }
    false
}

/// How many of the avoided patterns `hand` holds.
fn patterns_held(hand: &[u32], forms: &Forms) -> usize {
    let is_held = |reduction: &&Reduction| holds(hand, reduction, forms.rule.setting());
    forms.avoided.iter().filter(is_held).count()
}

fn smaller_neighbours(hand: &Cards, plain: &PlainRule) -> Vec<Cards> {
    plain
        .neighbours(hand)
        .into_iter()
        .filter(|next| next < hand)
        .collect()
}

/// Checks that just the least members avoid the patterns. Gives the fewest cards in a hand that is not
/// the least of its class, though no move makes it smaller.
fn check_least_members(forms: &Forms, plain: &PlainRule) -> Option<usize> {
    let mut first_dead_end = None;
    for n in 0..=MOST_CARDS {
        for class in plain.classes(n) {
            assert_eq!(patterns_held(&class[0], forms), 0, "{}", forms.rule);
            for hand in &class[1..] {
                assert_ne!(patterns_held(hand, forms), 0, "{}", forms.rule);
                if first_dead_end.is_none() && smaller_neighbours(hand, plain).is_empty() {
                    first_dead_end = Some(n);
                }
            }
        }
    }
    first_dead_end
}

/// Checks that smaller and smaller hands do lead to both ends of `fork`.
fn check_fork(fork: &Fork, plain: &PlainRule) {
    let mut waiting = BTreeSet::from([cards(&fork.hand)]);
    let mut ends = Vec::new();
    while let Some(hand) = waiting.pop_last() {
        let smaller = smaller_neighbours(&hand, plain);
        if smaller.is_empty() {
            ends.push(hand);
        }
        waiting.extend(smaller);
    }
    assert!(fork.ends[0] < fork.ends[1]);
    for end in &fork.ends {
        assert!(ends.contains(&cards(end)));
    }
}

#[test]
fn least_members_avoid_just_the_minimal_patterns_and_forks_are_real() {
    let mut dice = Dice::new(8);
    let job = Job::new();
    let mut forks = 0;
    for _ in 0..80 {
        let rule = dice.rule();
        let plain = PlainRule::new(&rule);
        let forms = classes::forms(MOST_CARDS, &rule, &job).unwrap();

        let first_dead_end = check_least_members(&forms, &plain);
        assert_eq!(forms.confluent, first_dead_end.is_none(), "{rule}");
        let fork_cards = forms.counterexample.as_ref().map(|fork| fork.hand.len());
        assert_eq!(fork_cards, first_dead_end, "{rule}");
        if let Some(fork) = &forms.counterexample {
            check_fork(fork, &plain);
            forks += 1;
        }

        // A minimal pattern holds no other. With dashes, one of the rule's own patterns may.
        if rule.setting() != Setting::Dashed {
            for reduction in &forms.avoided {
                assert_eq!(
                    patterns_held(&cards(&reduction.pattern), &forms),
                    1,
                    "{rule}"
                );
            }
        }
    }
    assert!((10..70).contains(&forks));
}
