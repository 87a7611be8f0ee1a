//! Censuses, against the plain search and the known counts.

use itertools::Itertools;
use seesaw_swap::census::{Report, Request, Task};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Dice, PlainRule, cards, hand, rule};

/// From the benchmark's baseline program, which visits every hand.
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

fn seesaw(n: usize) -> Request {
    Request::new(n, &Rule::seesaw())
}

#[test]
fn the_seesaw_counts_are_the_known_ones() {
    for (n, counts) in (3..).zip(SEESAW) {
        let census = seesaw(n).run(&Job::new()).unwrap();
        assert_eq!(census.counts, counts);
        assert_eq!(
            census.unreachable,
            [4, 20, 96].get(n - 3).copied().unwrap_or(0)
        );
    }
    let seven = seesaw(7).farthest(100).run(&Job::new()).unwrap();
    assert_eq!(
        seven.farthest.iter().join(" "),
        "1325476 1673452 1745623 2143657 5623417 6345127"
    );
    assert_eq!(
        format!(
            "{:.2} {:.2}",
            seesaw(6).run(&Job::new()).unwrap().mean(),
            seven.mean()
        ),
        "5.71 5.70"
    );
}

#[test]
fn random_rules_put_every_hand_where_the_plain_search_does() {
    let (mut dice, job) = (Dice::new(2), Job::new().with_threads(2));
    for n in (0..=6).cycle().take(70).chain([7; 40]).chain([8; 6]) {
        let (rule, from) = (dice.rule(), dice.hand(n));
        let expected = PlainRule::new(&rule).distances(&from);
        let census = Request::new(n, &rule)
            .start(from.clone())
            .sample(50_000)
            .run(&job)
            .unwrap();
        assert_eq!(
            census.reachable(),
            expected.len() as u64,
            "{rule} from {from}"
        );
        for (distance, hands) in census.samples.iter().enumerate() {
            assert_eq!(
                hands.iter().unique().count() as u64,
                census.counts[distance]
            );
            assert!(
                hands.iter().all(|hand| expected[&cards(hand)] == distance),
                "{rule} from {from}"
            );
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
        let census = Request::new(9, &rule(text)).run(&Job::new()).unwrap();
        let expected = PlainRule::new(&rule(text))
            .distances(&Hand::sorted(9))
            .into_values()
            .counts();
        assert_eq!(
            census.counts,
            (0..expected.len())
                .map(|distance| expected[&distance] as u64)
                .collect_vec()
        );
    }
}

/// Any swap: the Stirling numbers of the first kind. Neighbours' swaps: the Mahonian numbers.
#[test]
fn free_swaps_give_the_classical_polynomials() {
    let times = |a: Vec<u64>, b: Vec<u64>| {
        let mut product = vec![0; a.len() + b.len() - 1];
        (0..a.len())
            .cartesian_product(0..b.len())
            .for_each(|(i, j)| product[i + j] += a[i] * b[j]);
        product
    };
    let counts = |text| {
        Request::new(10, &rule(text))
            .run(&Job::new())
            .unwrap()
            .counts
    };
    assert_eq!(
        counts("12=21 anywhere"),
        (1..10).map(|k| vec![1, k]).reduce(times).unwrap()
    );
    assert_eq!(
        counts("12=21 adjacent"),
        (1..=10).map(|k| vec![1; k]).reduce(times).unwrap()
    );
}

/// A second part that adds no move hides the see-saw rule from its own table.
#[test]
fn both_tables_agree_from_any_hand() {
    let (disguised, job) = (rule("123=321,1234=4231"), Job::new());
    for from in [hand("3 1 4 6 5 2 10 8 7 9"), Hand::reversed(10)] {
        let counts = |rule| {
            Request::new(10, rule)
                .start(from.clone())
                .run(&job)
                .unwrap()
                .counts
        };
        assert_eq!(counts(&Rule::seesaw()), counts(&disguised));
    }
}

#[test]
fn the_result_is_the_same_streamed_and_on_any_threads() {
    for from in [Hand::sorted(11), hand("2 1 3 4 5 6 7 8 9 10 11")] {
        let (folder, request) = (
            tempfile::tempdir().unwrap(),
            seesaw(11).start(from).sample(100),
        );
        let expected = request.run(&Job::new().with_threads(1)).unwrap();
        assert_eq!(request.run(&Job::new().with_threads(5)).unwrap(), expected);
        let small = Job::new().with_threads(2).with_memory(1_600_000);
        assert!(matches!(request.run(&small), Err(Error::Memory { .. })));
        assert_eq!(
            request.run(&small.with_checkpoint(folder.path())).unwrap(),
            expected
        );
    }
}

#[test]
fn tasks_may_run_in_any_order_and_twice() {
    let (folder, worker) = (tempfile::tempdir().unwrap(), Job::new());
    let job = Job::new().with_checkpoint(folder.path());
    let twice = |tasks: &[Task]| -> Result<Vec<Report>, Error> {
        tasks
            .iter()
            .rev()
            .map(|task| task.run(&worker).and_then(|_| task.run(&worker)))
            .collect()
    };
    let lossy = seesaw(11).run_on(&job, 4, |tasks| {
        twice(&tasks[usize::from(tasks[0].distance() == 5)..])
    });
    assert!(
        lossy
            .unwrap_err()
            .to_string()
            .contains("one report for each task")
    );
    assert_eq!(seesaw(11).run_on(&job, 3, twice).unwrap().counts, SEESAW[8]);
}

#[test]
fn impossible_requests_are_refused_at_once() {
    let refusal = |request: Request| {
        request
            .run(&Job::new().with_memory(1 << 30))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(seesaw(14)).split(" of memory").next(),
        Some("the census of 14 cards needs 6.3 GB")
    );
    assert!(refusal(Request::new(14, &rule("knuth"))).contains("needs 21.8 GB"));
    assert!(refusal(seesaw(usize::MAX)).contains("at most 16 cards"));
    assert!(refusal(seesaw(5).start(hand("123"))).contains("the hand has 3"));
}

/// The solver shares nothing with the census, so each confirms the other.
fn the_solver_confirms_every_level(n: usize, sample: usize) {
    let (job, solver) = (Job::new(), Solver::new(&Rule::seesaw()));
    let census = seesaw(n).sample(sample).run(&job).unwrap();
    assert_eq!((census.unreachable, census.longest()), (0, n + 1));
    for (distance, hands) in census.samples.iter().enumerate() {
        assert_eq!(hands.len(), sample.min(census.counts[distance] as usize));
        for solution in solver
            .solve_all(hands, &job)
            .into_iter()
            .map(Result::unwrap)
        {
            assert_eq!(
                (solution.length, solution.optimal),
                (Some(distance), true),
                "{}",
                solution.hand
            );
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
