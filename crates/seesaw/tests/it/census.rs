//! Censuses, against the plain search and the known counts.

use std::iter::repeat_n;

use itertools::Itertools;
use seesaw_swap::census::{Census, Report, Request, Task};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Dice, PlainRule, cards, hand, rule};

/// The counts for 3 to 11 cards, from the benchmark's baseline program, which visits every hand.
const SEESAW: [&[u64]; 9] = [
    &[1, 1],
    &[1, 3],
    &[1, 6, 6, 6, 5],
    &[1, 10, 26, 42, 90, 141, 154, 139, 89, 28],
    &[1, 15, 71, 193, 578, 1206, 1544, 1100, 326, 6],
    &[1, 21, 155, 647, 2467, 6904, 12280, 11979, 5257, 609],
    &[
        1, 28, 295, 1762, 8547, 31606, 77808, 116126, 91975, 31918, 2814,
    ],
    &[
        1, 36, 511, 4146, 25486, 120780, 400061, 871397, 1144899, 800152, 243442, 17889,
    ],
    &[
        1, 45, 826, 8752, 67500, 400600, 1727238, 5179358, 10236443, 12284237, 7812570, 2085408,
        113822,
    ],
];

fn run(request: Request) -> Census {
    request.run(&Job::new()).unwrap()
}

fn seesaw(n: usize) -> Request {
    Request::new(n, &Rule::seesaw())
}

#[test]
fn the_seesaw_counts_are_the_known_ones() {
    let unreachable = [4, 20, 96, 0, 0, 0, 0, 0, 0];
    for n in 3..=11 {
        let census = run(seesaw(n));
        assert_eq!(census.counts, SEESAW[n - 3]);
        assert_eq!(census.unreachable, unreachable[n - 3]);
    }
    let six = run(seesaw(6));
    let seven = run(seesaw(7).farthest(100));
    assert_eq!(
        seven.farthest.iter().join(" "),
        "1325476 1673452 1745623 2143657 5623417 6345127"
    );
    assert_eq!(format!("{:.2}", six.mean()), "5.71");
    assert_eq!(format!("{:.2}", seven.mean()), "5.70");
}

#[test]
fn random_rules_put_every_hand_where_the_plain_search_does() {
    let mut dice = Dice::new(2);
    let job = Job::new().with_threads(2);
    let small_sizes = (0..=6).cycle().take(70);
    for n in small_sizes.chain(repeat_n(7, 40)).chain(repeat_n(8, 6)) {
        let rule = dice.rule();
        let from = dice.hand(n);
        let case = format!("{rule} from {from}");
        let expected = PlainRule::new(&rule).distances(&from);
        // A sample this large holds every hand.
        let request = Request::new(n, &rule).start(from).sample(50_000);
        let census = request.run(&job).unwrap();

        assert_eq!(census.reachable(), expected.len() as u64, "{case}");
        for (distance, hands) in census.samples.iter().enumerate() {
            let different_hands = hands.iter().unique().count() as u64;
            assert_eq!(different_hands, census.counts[distance], "{case}");
            for hand in hands {
                assert_eq!(expected[&cards(hand)], distance, "{case}");
            }
        }
    }
}

#[test]
fn long_patterns_reach_across_head_and_tail() {
    for text in [
        "1234567=7654321 adjacent",
        "12-34-567=21-43-765",
        "12345678=21345687,123456=612345 adjacent-values",
    ] {
        let rule = rule(text);
        let distances = PlainRule::new(&rule).distances(&Hand::sorted(9));
        let longest = *distances.values().max().unwrap();
        let mut expected = vec![0; longest + 1];
        for distance in distances.into_values() {
            expected[distance] += 1;
        }
        assert_eq!(run(Request::new(9, &rule)).counts, expected, "{text}");
    }
}

/// The product of two polynomials, each given by its coefficients from the constant up.
fn multiply(a: Vec<u64>, b: Vec<u64>) -> Vec<u64> {
    let mut product = vec![0; a.len() + b.len() - 1];
    for i in 0..a.len() {
        for j in 0..b.len() {
            product[i + j] += a[i] * b[j];
        }
    }
    product
}

/// If any two cards may swap, the counts are the Stirling numbers of the first kind. If only neighbours
/// may, they are the Mahonian numbers.
#[test]
fn free_swaps_give_the_classical_polynomials() {
    let stirling = (1..10).map(|k| vec![1, k]).reduce(multiply).unwrap();
    let mahonian = (1..=10).map(|k| vec![1; k]).reduce(multiply).unwrap();
    let counts = |text| run(Request::new(10, &rule(text))).counts;
    assert_eq!(counts("12=21 anywhere"), stirling);
    assert_eq!(counts("12=21 adjacent"), mahonian);
}

/// With a second part that adds no move, the see-saw rule is not recognised, and goes to the search for
/// any rule.
#[test]
fn both_tables_agree_from_any_hand() {
    let disguised = rule("123=321,1234=4231");
    for from in [hand("3 1 4 6 5 2 10 8 7 9"), Hand::reversed(10)] {
        let counts = |rule| run(Request::new(10, rule).start(from.clone())).counts;
        assert_eq!(counts(&Rule::seesaw()), counts(&disguised));
    }
}

#[test]
fn the_result_is_the_same_streamed_and_on_any_threads() {
    for from in [Hand::sorted(11), hand("2 1 3 4 5 6 7 8 9 10 11")] {
        let request = seesaw(11).start(from).sample(100);
        let expected = request.run(&Job::new().with_threads(1)).unwrap();
        assert_eq!(request.run(&Job::new().with_threads(5)).unwrap(), expected);

        let small = Job::new().with_threads(2).with_memory(1_600_000);
        assert!(matches!(request.run(&small), Err(Error::Memory { .. })));
        let folder = tempfile::tempdir().unwrap();
        let streamed = request.run(&small.with_checkpoint(folder.path())).unwrap();
        assert_eq!(streamed, expected);
    }
}

fn run_backwards_and_twice(tasks: &[Task]) -> Result<Vec<Report>, Error> {
    let worker = Job::new();
    let mut reports = Vec::new();
    for task in tasks.iter().rev() {
        task.run(&worker)?;
        reports.push(task.run(&worker)?);
    }
    Ok(reports)
}

#[test]
fn tasks_may_run_in_any_order_and_twice() {
    let folder = tempfile::tempdir().unwrap();
    let job = Job::new().with_checkpoint(folder.path());
    let lose_a_task_at_distance_five = |tasks: &[Task]| {
        if tasks[0].distance() == 5 {
            run_backwards_and_twice(&tasks[1..])
        } else {
            run_backwards_and_twice(tasks)
        }
    };
    let refusal = seesaw(11)
        .run_on(&job, 4, lose_a_task_at_distance_five)
        .unwrap_err();
    assert!(refusal.to_string().contains("one report for each task"));

    let resumed = seesaw(11).run_on(&job, 3, run_backwards_and_twice).unwrap();
    assert_eq!(resumed.counts, SEESAW[11 - 3]);
}

#[test]
fn impossible_requests_are_refused_at_once() {
    let job = Job::new().with_memory(1 << 30);
    let refusal = |request: Request| request.run(&job).unwrap_err().to_string();
    assert!(refusal(seesaw(14)).starts_with("the census of 14 cards needs 6.3 GB of memory"));
    assert!(refusal(Request::new(14, &rule("knuth"))).contains("needs 21.8 GB"));
    assert!(refusal(seesaw(usize::MAX)).contains("at most 16 cards"));
    assert!(refusal(seesaw(5).start(hand("123"))).contains("the hand has 3"));
}

/// The solver shares nothing with the census, so each confirms the other.
fn the_solver_confirms_every_level(n: usize, sample: usize) {
    let job = Job::new();
    let solver = Solver::new(&Rule::seesaw());
    let census = run(seesaw(n).sample(sample));
    assert_eq!(census.unreachable, 0);
    assert_eq!(census.longest(), n + 1);
    for (distance, hands) in census.samples.iter().enumerate() {
        assert_eq!(hands.len(), sample.min(census.counts[distance] as usize));
        for solution in solver.solve_all(hands, &job) {
            let solution = solution.unwrap();
            assert_eq!(solution.length, Some(distance), "{}", solution.hand);
            assert!(solution.optimal, "{}", solution.hand);
        }
    }
    println!("{n} cards: {:?}", census.counts);
}

#[test]
#[ignore = "long"]
fn the_solver_confirms_thirteen_cards() {
    the_solver_confirms_every_level(13, 1000);
}

#[test]
#[ignore = "long, and takes 6.4 GB"]
fn the_solver_confirms_fourteen_cards() {
    the_solver_confirms_every_level(14, 1000);
}
