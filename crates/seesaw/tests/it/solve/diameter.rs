//! Diameters, against a search from every hand and against the solver.

use itertools::Itertools;
use seesaw_swap::explore::diameter::diameter;
use seesaw_swap::{Error, Hand, Job, Rule};

use super::{solve, solver};
use crate::plain::{self, Dice, PlainRule, hand, rule};

#[test]
fn diameters_agree_with_a_search_from_every_hand() {
    let mut dice = Dice::new(3);
    let named = [
        "seesaw",
        "knuth",
        "12=21 adjacent",
        "123=231 anywhere",
        "sylvester",
    ]
    .map(rule);
    let mut rules = named.to_vec();
    rules.extend((0..12).map(|_| dice.rule()));
    for (rule, n) in rules.iter().cartesian_product([0, 1, 3, 5]) {
        let found = diameter(n, rule, &Job::new()).unwrap();
        let plain = PlainRule::new(rule);
        let balls = Hand::all(n)
            .map(|hand| plain.distances(&hand))
            .collect_vec();
        assert_eq!(
            Some(&found.diameter),
            balls.iter().flat_map(|ball| ball.values()).max(),
            "{rule}, {n}"
        );
        assert_eq!(found.connected, balls[0].len() == balls.len());
        assert_eq!(
            plain.distances(&found.between[0])[&plain::cards(&found.between[1])],
            found.diameter
        );
    }
}

/// The greatest distance from `start`, in a graph that is given as lists of neighbours.
fn eccentricity(start: usize, neighbours: &[Vec<usize>]) -> usize {
    let mut seen = vec![false; neighbours.len()];
    seen[start] = true;
    let mut level = vec![start];
    let mut distance = 0;
    loop {
        let mut next_level = Vec::new();
        for hand in level {
            for &next in &neighbours[hand] {
                if !seen[next] {
                    seen[next] = true;
                    next_level.push(next);
                }
            }
        }
        if next_level.is_empty() {
            return distance;
        }
        level = next_level;
        distance += 1;
    }
}

/// With seven cards there are more orbits than one batch of sources, so hands are cleared unsearched.
#[test]
fn clearing_hands_misses_no_greater_eccentricity() {
    let hands = Hand::all(7).map(|hand| plain::cards(&hand)).collect_vec();
    let index = |cards| hands.binary_search(&cards).unwrap();
    for rule in ["123=132=321 adjacent", "123=231 adjacent", "sylvester"].map(rule) {
        let plain = PlainRule::new(&rule);
        let mut neighbours = Vec::new();
        for cards in &hands {
            neighbours.push(plain.neighbours(cards).into_iter().map(index).collect_vec());
        }
        let eccentricities = (0..hands.len()).map(|start| eccentricity(start, &neighbours));
        let found = diameter(7, &rule, &Job::new()).unwrap();
        assert_eq!(Some(found.diameter), eccentricities.max(), "{rule}");
    }
}

#[test]
fn the_seesaw_diameters() {
    let job = Job::new();
    for (n, expected) in [(6, 11), (7, 10), (8, 11)] {
        let found = diameter(n, &Rule::seesaw(), &job).unwrap();
        let [from, to] = found.between;
        assert_eq!(found.diameter, expected);
        assert_eq!(solve(&solver().to(to), &from, &job).length, Some(expected));
    }
    assert_eq!(
        solve(&solver().to(hand("456123")), &hand("213654"), &job).length,
        Some(11)
    );
    assert!(matches!(
        diameter(12, &Rule::seesaw(), &job),
        Err(Error::Limit(_))
    ));
    assert!(matches!(
        diameter(10, &Rule::seesaw(), &job.with_memory(1 << 20)),
        Err(Error::Memory { .. })
    ));
}

#[test]
fn two_hands_of_ten_cards_lie_thirteen_moves_apart() {
    let from = hand("3 4 10 9 5 6 2 1 7 8");
    let to = hand("4 3 9 10 6 5 1 2 8 7");
    let job = Job::new();
    let solution = solve(&solver().to(to.clone()), &from, &job);
    assert_eq!((solution.length, solution.optimal), (Some(13), true));
    let census = seesaw_swap::census::Request::new(10, &Rule::seesaw())
        .start(from)
        .farthest(10)
        .run(&job)
        .unwrap();
    assert_eq!(census.longest(), 13);
    assert!(census.farthest.contains(&to));
}

#[test]
#[ignore = "long"]
fn the_seesaw_diameter_of_nine_cards() {
    assert_eq!(
        diameter(9, &Rule::seesaw(), &Job::new()).unwrap().diameter,
        11
    );
}
