//! Reviews, choices, reasons in words and the bar bet.

use itertools::Itertools;
use seesaw_swap::explain::review::{choices, review};
use seesaw_swap::explain::words;
use seesaw_swap::game::bet;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Dice, PlainRule, cards, hand};

fn game(text: &str) -> Vec<Hand> {
    text.split(' ').map(hand).collect()
}

#[test]
fn the_games_of_the_talk_are_legal_and_only_the_first_is_shortest() {
    let first = "213456 243156 243651 643251 143256 123456";
    let second =
        "124356 624351 654321 634521 631524 136524 436521 436125 136425 156423 153426 123456";
    let third = format!("314652 514632 512634 542631 245631 265431 263451 {first}");
    for (text, length, shortest) in [(first, 5, 5), (second, 11, 9), (&third, 12, 6)] {
        let review = review(&game(text), &Solver::new(&Rule::seesaw()), &Job::new()).unwrap();
        assert_eq!(
            (review.won, review.length, review.shortest),
            (true, length, Some(shortest))
        );
        let costs = review.steps.iter().map(|step| step.cost.unwrap());
        assert_eq!(costs.sum::<usize>(), length - shortest);
    }
}

#[test]
fn costs_and_choices_agree_with_plain_search_under_any_rule() {
    let mut dice = Dice::new(3);
    let job = Job::new();
    for round in 0..30 {
        let is_seesaw = round < 3;
        let rule = if is_seesaw {
            Rule::seesaw()
        } else {
            dice.rule()
        };
        let n = if is_seesaw { 6 } else { 5 };
        let plain = PlainRule::new(&rule);
        let target = dice.hand(n);
        let distances = plain.distances(&target);
        let distance = |hand: &Hand| distances.get(&cards(hand)).copied();
        let solver = Solver::new(&rule).to(target);

        let mut walk = vec![dice.hand(n)];
        for _ in 0..4 {
            let here = walk.last().unwrap();
            let moves = choices(here, &solver, &job).unwrap().moves;
            let reached = moves.iter().map(|choice| cards(&choice.after));
            assert!(reached.sorted().eq(plain.neighbours(&cards(here))));
            for choice in &moves {
                assert_eq!(choice.distance, distance(&choice.after));
            }
            if let Some(choice) = moves.get(dice.below(moves.len().max(1))) {
                walk.push(choice.after.clone());
            }
        }

        for step in review(&walk, &solver, &job).unwrap().steps {
            let before = distance(&step.hand);
            let cost = before.map(|before| distance(&step.after).unwrap() + 1 - before);
            assert_eq!(step.cost, cost);
            assert_eq!(step.better.is_some(), cost > Some(0) && before > Some(0));
            if let Some(better) = &step.better {
                assert!(distance(&step.hand.after(better)) < before);
            }
        }
    }
}

#[test]
fn a_step_is_found_exactly_where_the_plain_rule_has_one() {
    let mut dice = Dice::new(4);
    for round in 0..24 {
        let rule = if round < 8 {
            Rule::seesaw()
        } else {
            dice.rule()
        };
        let plain = PlainRule::new(&rule);
        let from = dice.hand(5);
        let neighbours = plain.neighbours(&cards(&from));
        for to in Hand::all(5) {
            let step = words::step(&from, &to, &rule);
            assert_eq!(step.is_ok(), neighbours.contains(&cards(&to)));
            if let Ok(played) = step {
                assert_eq!(plain.replay(&from, &[played]), to);
            }
        }
    }
}

#[test]
fn the_first_illegal_move_is_named_with_its_reason() {
    for (last, reason) in [
        ("613452", "4 and 3 are next to each other in rank"),
        ("164352", "6 and 1 lie side by side"),
        (
            "634152",
            "1 and 3 need the 2 between them, but only 4 lies there",
        ),
        ("143652", "but 6, 1, 4 and 3 all change places"),
        ("614352", "no card moves"),
        ("14352", "from 6 cards to 5"),
    ] {
        let hands = game(&format!("314652 614352 {last} 123456"));
        let review = review(&hands, &Solver::new(&Rule::seesaw()), &Job::new()).unwrap();
        let illegal = review.illegal.unwrap();
        assert!(!review.legal);
        assert!(!review.won);
        assert_eq!(review.steps.len(), 1);
        assert_eq!(illegal.number, 2);
        assert!(illegal.reason.contains(reason), "{}", illegal.reason);
    }
}

#[test]
fn hands_past_the_limits_are_refused() {
    let solver = Solver::new(&Rule::seesaw());
    let job = Job::new();
    assert!(matches!(
        choices(&Hand::sorted(101), &solver, &job),
        Err(Error::Limit(_))
    ));
    assert!(matches!(
        review(&[Hand::sorted(1001)], &solver, &job),
        Err(Error::Limit(_))
    ));
}

#[test]
fn the_bet_has_the_odds_of_the_talk_and_of_plain_search() {
    let bet = bet::bet(&Job::new()).unwrap();
    assert_eq!((bet.five_cards.lost, bet.five_cards.of), (96, 120));
    assert_eq!((bet.random.lost, bet.random.of), (576, 720));
    assert_eq!((bet.nearly_sorted.lost, bet.nearly_sorted.of), (4, 5));
    assert_eq!(bet.hopeless.len(), 196);
    for hand in game("124365 124635 653412") {
        assert!(bet.hopeless.contains(&hand));
    }

    let plain = PlainRule::new(&Rule::seesaw());
    let won = plain.distances(&Hand::sorted(5));
    let lost = |hand: &Hand, card| !won.contains_key(&cards(&hand.without(card)));
    let hopeless = Hand::all(6).filter(|hand| (1..=6).all(|card| lost(hand, card)));
    assert_eq!(bet.hopeless, hopeless.collect_vec());
    let beatable = Hand::all(6).filter(|hand| (1..=6).any(|card| lost(hand, card)));
    assert_eq!(bet.best_card.lost, beatable.count());

    let home = |cards: &[u32]| {
        (1..=6)
            .filter(|&card| cards[card as usize - 1] == card)
            .count()
    };
    let is_stuck = |six: &Hand| {
        let neighbours = plain.neighbours(&cards(six));
        neighbours
            .iter()
            .all(|next| home(next) <= home(&cards(six)))
    };
    let stuck = Hand::all(6).skip(1).filter(is_stuck).collect_vec();
    assert_eq!(bet.stuck.of, stuck.len());
    assert_eq!(
        bet.stuck.lost,
        stuck.iter().filter(|six| lost(six, 6)).count()
    );
}
