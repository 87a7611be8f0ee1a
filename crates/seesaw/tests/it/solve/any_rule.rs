//! Solving, and diameters, under any rule.

use itertools::Itertools;
use seesaw_swap::explore::diameter::diameter;
use seesaw_swap::solve::{Budget, Solver};
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{self, Dice, PlainRule, hand, rule};

#[test]
fn searches_and_tables_give_the_same_shortest_games() {
    let mut dice = Dice::new(1);
    for round in 0..60 {
        let (rule, target, job) = (dice.rule(), dice.hand(4 + round % 3), Job::new());
        let (plain, hands) = (PlainRule::new(&rule), Hand::all(target.len()).collect_vec());
        let distances = plain.distances(&target);
        let solver = || Solver::new(&rule).to(target.clone());
        for (index, solution) in solver()
            .solve_all(&hands, &job)
            .into_iter()
            .map(Result::unwrap)
            .enumerate()
        {
            let distance = distances.get(&plain::cards(&solution.hand)).copied();
            assert_eq!(
                (solution.length, solution.solvable),
                (distance, Some(distance.is_some())),
                "{rule}"
            );
            assert_eq!(solution.class.is_some(), distance.is_none());
            if distance.is_some() {
                assert_eq!(plain.replay(&solution.hand, &solution.moves), target);
            }
            if index == hands.len() - 1 - round % 24 {
                assert_eq!(
                    solver().solve(&solution.hand, &job).as_ref(),
                    Ok(&solution),
                    "{rule}"
                );
                let members = plain.distances(&solution.hand);
                for class in solution.class.iter() {
                    assert_eq!(Some(&plain::cards(&class.least)), members.keys().min());
                    assert_eq!(class.size, members.len().into());
                }
            }
        }
    }
}

#[test]
fn a_large_hand_near_its_target_is_solved() {
    let rule = rule("12=21 adjacent");
    let start = Hand::new([3, 2, 1].into_iter().chain(4..=62).chain([64, 63])).unwrap();
    let solution = Solver::new(&rule).solve(&start, &Job::new()).unwrap();
    assert_eq!((solution.length, solution.optimal), (Some(4), true));
    assert!(
        PlainRule::new(&rule)
            .replay(&start, &solution.moves)
            .is_sorted()
    );
}

#[test]
fn an_unfinished_search_claims_only_a_lower_bound() {
    let solver = Solver::new(&rule("12=21 adjacent"));
    let jobs = [
        (Job::new().with_node_limit(5000), Budget::Time),
        (Job::new().with_memory(1 << 20), Budget::Memory),
    ];
    for (job, budget) in jobs {
        let solution = solver.solve(&Hand::reversed(12), &job).unwrap();
        assert_eq!(
            (solution.solvable, solution.length, solution.ran_out),
            (None, None, Some(budget))
        );
        assert!((4..66).contains(&solution.lower_bound.unwrap()));
    }
}

#[test]
fn a_hand_can_be_known_lost_when_its_class_is_too_large_to_count() {
    let job = Job::new().with_node_limit(5000);
    let solution = Solver::new(&rule("knuth"))
        .solve(&Dice::new(2).hand(30), &job)
        .unwrap();
    assert_eq!(
        (solution.solvable, solution.class, solution.ran_out),
        (Some(false), None, Some(Budget::Time))
    );
}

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
    for (rule, n) in named
        .into_iter()
        .chain((0..12).map(|_| dice.rule()))
        .cartesian_product([0, 1, 3, 5])
    {
        let (found, plain) = (
            diameter(n, &rule, &Job::new()).unwrap(),
            PlainRule::new(&rule),
        );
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

/// With seven cards there are more orbits than one batch of sources, so hands are cleared unsearched.
#[test]
fn clearing_hands_misses_no_greater_eccentricity() {
    for rule in ["123=132=321 adjacent", "123=231 adjacent", "sylvester"].map(rule) {
        let (plain, hands) = (
            PlainRule::new(&rule),
            Hand::all(7).map(|hand| plain::cards(&hand)).collect_vec(),
        );
        let number = |cards| hands.binary_search(&cards).unwrap();
        let moves = hands
            .iter()
            .map(|cards| {
                plain
                    .neighbours(cards)
                    .into_iter()
                    .map(number)
                    .collect_vec()
            })
            .collect_vec();
        let eccentricity = |start: usize| {
            let (mut seen, mut rim) = (vec![false; hands.len()], vec![start]);
            seen[start] = true;
            (0..).find(|_| {
                rim = rim
                    .iter()
                    .flat_map(|&hand| &moves[hand])
                    .copied()
                    .filter(|&next| !std::mem::replace(&mut seen[next], true))
                    .collect();
                rim.is_empty()
            })
        };
        let greatest = (0..hands.len()).filter_map(eccentricity).max();
        assert_eq!(
            Some(diameter(7, &rule, &Job::new()).unwrap().diameter),
            greatest,
            "{rule}"
        );
    }
}

#[test]
fn the_seesaw_diameters() {
    let job = Job::new();
    for (n, expected) in [(6, 11), (7, 10), (8, 11)] {
        let found = diameter(n, &Rule::seesaw(), &job).unwrap();
        let [from, to] = found.between;
        assert_eq!(found.diameter, expected);
        assert_eq!(
            super::solve(&super::solver().to(to), &from, &job).length,
            Some(expected)
        );
    }
    assert_eq!(
        super::solve(&super::solver().to(hand("456123")), &hand("213654"), &job).length,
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
    let (from, to, job) = (
        hand("3 4 10 9 5 6 2 1 7 8"),
        hand("4 3 9 10 6 5 1 2 8 7"),
        Job::new(),
    );
    let solution = super::solve(&super::solver().to(to.clone()), &from, &job);
    assert_eq!((solution.length, solution.optimal), (Some(13), true));
    let census = seesaw_swap::census::Request::new(10, &Rule::seesaw())
        .start(from)
        .farthest(10)
        .run(&job)
        .unwrap();
    assert!(census.longest() == 13 && census.farthest.contains(&to));
}

#[test]
#[ignore = "long"]
fn the_seesaw_diameter_of_nine_cards() {
    assert_eq!(
        diameter(9, &Rule::seesaw(), &Job::new()).unwrap().diameter,
        11
    );
}
