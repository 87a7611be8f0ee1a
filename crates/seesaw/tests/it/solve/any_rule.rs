//! Solving under any rule.

use itertools::Itertools;
use seesaw_swap::solve::{Budget, Solver};
use seesaw_swap::{Hand, Job};

use crate::plain::{self, Dice, PlainRule, rule};

#[test]
fn searches_and_tables_give_the_same_shortest_games() {
    let mut dice = Dice::new(1);
    let job = Job::new();
    for round in 0..60 {
        let rule = dice.rule();
        let target = dice.hand(4 + round % 3);
        let plain = PlainRule::new(&rule);
        let distances = plain.distances(&target);
        let new_solver = || Solver::new(&rule).to(target.clone());

        let hands = Hand::all(target.len()).collect_vec();
        let results = new_solver().solve_all(&hands, &job);
        let solutions = results.into_iter().map(Result::unwrap).collect_vec();
        for solution in &solutions {
            let distance = distances.get(&plain::cards(&solution.hand)).copied();
            assert_eq!(solution.length, distance, "{rule}");
            assert_eq!(solution.solvable, Some(distance.is_some()), "{rule}");
            assert_eq!(solution.class.is_some(), distance.is_none());
            if distance.is_some() {
                assert_eq!(plain.replay(&solution.hand, &solution.moves), target);
            }
        }

        // A late hand of the list is read from a table, whereas a new solver searches for it.
        let late = &solutions[hands.len() - 1 - round % 24];
        let searched = new_solver().solve(&late.hand, &job).unwrap();
        assert_eq!(&searched, late, "{rule}");
        if let Some(class) = &late.class {
            let members = plain.distances(&late.hand);
            assert_eq!(Some(&plain::cards(&class.least)), members.keys().min());
            assert_eq!(class.size, members.len().into());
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
    // This rule has no complete system, which would give a game.
    let solver = Solver::new(&rule("123=132=321 adjacent"));
    let jobs = [
        (Job::new().with_node_limit(5000), Budget::Time),
        (Job::new().with_memory(1 << 20), Budget::Memory),
    ];
    for (job, budget) in jobs {
        let solution = solver.solve(&Hand::reversed(15), &job).unwrap();
        assert_eq!(
            (solution.solvable, solution.length, solution.ran_out),
            (None, None, Some(budget))
        );
        assert!((3..35).contains(&solution.lower_bound.unwrap()));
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
