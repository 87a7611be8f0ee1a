//! The `solve` section: shortest games hand by hand, sure wins, and files of many hands.

use std::io::Write;
use std::time::{Duration, Instant};

use itertools::Itertools;
use seesaw_swap::game::deal::shuffled;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Rule, census};

use crate::frame::{Bench, row, table};

const SEED: u64 = 2012;

pub fn run(bench: &Bench) {
    // A child's peak memory starts from this process's peak, so what runs in this process comes last.
    files(bench);
    sure_wins(bench);
    shortest_games();
}

fn deals(n: usize, count: u64) -> impl Iterator<Item = Hand> {
    (0..count).map(move |index| shuffled(n, SEED, index))
}

/// A hand whose cards are shuffled within runs of `size` places.
fn in_blocks(n: usize, size: usize, seed: u64) -> Hand {
    let block = |first: usize| {
        shuffled(size.min(n - first), seed, first as u64)
            .cards()
            .map(|card| card + first as u32)
            .collect_vec()
    };
    Hand::new((0..n).step_by(size).flat_map(block)).unwrap()
}

fn shortest_games() {
    table(
        "Shortest games, on one thread, with a second for each hand",
        &["Hands", "Count", "Proved shortest", "Median", "Slowest"],
    );
    let sorted = |hand: Hand| (Hand::sorted(hand.len()), hand);
    for (n, count) in [
        (13, 10_000),
        (52, 1000),
        (100, 1000),
        (200, 1000),
        (1000, 20),
    ] {
        time_hands(&format!("random, {n} cards"), deals(n, count).map(sorted));
    }
    for size in [4, 8, 13] {
        let hands = (0..200).map(|seed| sorted(in_blocks(52, size, seed)));
        time_hands(&format!("52 cards shuffled in blocks of {size}"), hands);
    }
    let families = [
        Hand::reversed(52),
        Hand::new((1..=52).map(|card| card % 52 + 1)).unwrap(),
        Hand::new((0..52).map(|card| (card ^ 1) + 1)).unwrap(),
    ];
    time_hands(
        "52 cards: reversed, 23…1 and 2143…",
        families.into_iter().map(sorted),
    );
    for (name, target) in [
        ("sorted", Hand::sorted(12)),
        ("a random hand", shuffled(12, SEED, 0)),
    ] {
        let request = census::Request::new(12, &Rule::seesaw())
            .start(target.clone())
            .sample(5000);
        let farthest = request.run(&Job::new()).unwrap().samples.pop().unwrap();
        let pairs = farthest.into_iter().map(|hand| (target.clone(), hand));
        time_hands(&format!("12 cards, the farthest from {name}"), pairs);
    }
}

/// Times each pair of a target and a hand.
fn time_hands(name: &str, pairs: impl Iterator<Item = (Hand, Hand)>) {
    let job = Job::new()
        .with_threads(1)
        .with_time_limit(Duration::from_secs(1));
    let time = |(target, hand)| {
        let (solver, start) = (Solver::new(&Rule::seesaw()).to(target), Instant::now());
        let optimal = solver.solve(&hand, &job).unwrap().optimal;
        (start.elapsed(), optimal)
    };
    let runs = pairs.map(time).sorted().collect_vec();
    let proved =
        100.0 * runs.iter().filter(|(_, optimal)| *optimal).count() as f64 / runs.len() as f64;
    let [median, slowest] = [runs.len() / 2, runs.len() - 1]
        .map(|at| format!("{:.2} ms", 1e3 * runs[at].0.as_secs_f64()));
    row(&[
        &name,
        &runs.len(),
        &format!("{proved:.1}%"),
        &median,
        &slowest,
    ]);
}

/// Writes a file of hands, and gives the arguments that solve it.
fn solving(bench: &Bench, hands: impl Iterator<Item = Hand>) -> String {
    let path = bench.folder.path().join("hands.txt");
    let mut file = std::io::BufWriter::new(std::fs::File::create(&path).unwrap());
    hands.for_each(|hand| writeln!(file, "{hand}").unwrap());
    format!(
        "solve --format csv --file {}",
        shlex::try_quote(path.to_str().unwrap()).unwrap()
    )
}

fn sure_wins(bench: &Bench) {
    table(
        "Sure wins for a random deal",
        &[
            "Cards",
            "Moves",
            "Lower bound",
            "Solving",
            "`solve --quick`, with reading and printing",
            "Memory",
        ],
    );
    let run = |n| {
        (
            n,
            bench.seesaw(&format!("{} --quick", solving(bench, deals(n, 1)))),
        )
    };
    for (n, whole) in [1_000_000, 10_000_000].map(run) {
        let hand = shuffled(n, SEED, 0);
        let start = Instant::now();
        let solution = Solver::new(&Rule::seesaw())
            .quick(true)
            .solve(&hand, &Job::new())
            .unwrap();
        let alone = format!("{:.2} s", start.elapsed().as_secs_f64());
        row(&[
            &n,
            &solution.moves.len(),
            &solution.lower_bound.unwrap(),
            &alone,
            &whole.time(),
            &whole.memory(),
        ]);
    }
}

fn files(bench: &Bench) {
    table(
        "A file of a million deals, to CSV on all cores",
        &["Cards", "Rule", "Time", "Memory"],
    );
    for (n, rule) in [
        (6, "seesaw"),
        (8, "seesaw"),
        (10, "seesaw"),
        (13, "seesaw"),
        (9, "12=21 anywhere"),
    ] {
        let run = bench.seesaw(&format!(
            "{} --rule '{rule}'",
            solving(bench, deals(n, 1_000_000))
        ));
        row(&[&n, &format!("`{rule}`"), &run.time(), &run.memory()]);
    }
}
