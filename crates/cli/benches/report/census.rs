//! The census in memory.

use std::hint::black_box;
use std::time::Instant;

use crate::against::Comparison;
use crate::markdown::{code, row, table, times};
use crate::peers::Peer;
use crate::programs::Bench;
use crate::timing::Timing;

/// The cards of the see-saw census that the baseline takes. More would keep it for minutes.
const BASELINE_CARDS: usize = 11;

/// The see-saw censuses that are timed only on all cores.
const SMALLER_CARDS: [usize; 3] = [10, 11, 12];

/// The see-saw census that is timed both on all cores and on one.
const LARGEST_CARDS: usize = 13;

const OTHER_RULES: [&str; 3] = ["12=21 adjacent", "12=21 anywhere", "123=132=213 anywhere"];

const SEESAW_COLUMNS: [&str; 5] = [
    "Cards",
    "Threads",
    "Time",
    "Peak memory",
    "Hands a second, against the baseline",
];

fn hands(n: usize) -> f64 {
    (1..=n).map(|k| k as f64).product()
}

fn seesaw_args(n: usize, threads: usize) -> String {
    format!("census {n} --threads {threads} --format json")
}

fn rule_args(n: usize, rule: &str, threads: usize) -> String {
    format!("census {n} -r '{rule}' --threads {threads} --format json")
}

fn seesaw_baseline(bench: &Bench) -> Timing {
    bench.baseline(&format!("census {BASELINE_CARDS}"))
}

/// Times one see-saw census and prints its row.
fn seesaw_row(bench: &Bench, n: usize, threads: usize) -> Timing {
    let ours = bench.seesaw(&seesaw_args(n, threads));
    let baseline = seesaw_baseline(bench);
    if n == BASELINE_CARDS {
        assert_eq!(ours.json()["counts"], baseline.json());
    }
    let our_speed = hands(n) / ours.seconds;
    let baseline_speed = hands(BASELINE_CARDS) / baseline.seconds;
    let ratio = times(our_speed / baseline_speed);
    row(&[&n, &threads, &ours.time(), &ours.memory(), &ratio]);
    ours
}

pub fn seesaw(bench: &Bench) {
    let baseline = seesaw_baseline(bench);
    table("The see-saw census", &SEESAW_COLUMNS);
    let name = format!("{BASELINE_CARDS}, baseline");
    row(&[&name, &1, &baseline.time(), &baseline.memory(), &times(1.0)]);
    for n in SMALLER_CARDS {
        seesaw_row(bench, n, bench.cores);
    }
    let on_all = seesaw_row(bench, LARGEST_CARDS, bench.cores);
    let on_one = seesaw_row(bench, LARGEST_CARDS, 1);
    println!(
        "\nAt {LARGEST_CARDS} cards, {} threads run {:.2} times as fast as one.",
        bench.cores,
        on_one.seconds / on_all.seconds
    );

    let levels = on_all.json()["longest"].as_f64().unwrap();
    let floor = levels * streaming_seconds(on_all.peak_bytes as usize, bench.cores);
    println!(
        "Streaming that table once a level takes {floor:.2} s; the census takes {:.0} times that.",
        on_all.seconds / floor
    );
}

pub fn compare_seesaw(comparison: &mut Comparison<'_>) {
    let cores = comparison.bench.cores;
    for n in SMALLER_CARDS {
        comparison.time_command(&seesaw_args(n, cores));
    }
    comparison.time_command(&seesaw_args(LARGEST_CARDS, cores));
    comparison.time_command(&seesaw_args(LARGEST_CARDS, 1));
}

pub fn fourteen(bench: &Bench) {
    table("The see-saw census of 14 cards", &SEESAW_COLUMNS);
    let run = seesaw_row(bench, 14, bench.cores);
    println!("\nCounts: {}", run.json()["counts"]);
}

/// The time to OR one half of a table into the other, which is what memory alone would allow a level.
/// It is the best of five passes.
fn streaming_seconds(table_bytes: usize, threads: usize) -> f64 {
    let words = table_bytes / 2 / size_of::<u64>();
    let source = vec![1u64; words];
    let mut target = vec![2u64; words];
    let piece = words.div_ceil(threads);
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        let start = Instant::now();
        std::thread::scope(|scope| {
            for (target, source) in target.chunks_mut(piece).zip(source.chunks(piece)) {
                scope.spawn(move || or_into(black_box(target), black_box(source)));
            }
        });
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

fn or_into(target: &mut [u64], source: &[u64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target |= source;
    }
}

pub fn other_rules(bench: &Bench, peers: &[Peer]) {
    let columns = [
        "Rule",
        "Program",
        "Time",
        "Seesaw is faster by",
        "On one thread",
    ];
    table("The census of 10 cards under other rules", &columns);
    for rule in OTHER_RULES {
        ten_card_rows(bench, rule, peers);
    }

    let columns = ["Rule", "Time", "Peak memory", "Bits a hand, all told"];
    table("The census of 12 cards under other rules", &columns);
    for rule in OTHER_RULES {
        let run = bench.seesaw(&rule_args(12, rule, bench.cores));
        let bits = format!("{:.2}", 8.0 * run.peak_bytes as f64 / hands(12));
        row(&[&code(rule), &run.time(), &run.memory(), &bits]);
    }
}

/// Prints a row for Seesaw under one rule, and one for each other program that can play it.
fn ten_card_rows(bench: &Bench, rule: &str, peers: &[Peer]) {
    let on_all = bench.seesaw(&rule_args(10, rule, bench.cores));
    let on_one = bench.seesaw(&rule_args(10, rule, 1));
    row(&[&code(rule), &"Seesaw", &on_all.time(), &"", &on_one.time()]);

    let row_for = |name: &str, other: Timing| {
        assert_eq!(other.json(), on_all.json()["counts"], "{name} under {rule}");
        let against_all = times(other.seconds / on_all.seconds);
        let against_one = times(other.seconds / on_one.seconds);
        row(&[&"", &name, &other.time(), &against_all, &against_one]);
    };
    row_for("baseline", bench.baseline(&format!("census 10 {rule}")));
    for peer in peers {
        if let Some(run) = peer.census(10, rule, bench) {
            row_for(peer.name(), run);
        }
    }
}

/// Eleven cards stand in for twelve, which take two minutes for one run of the three rules.
pub fn compare_other_rules(comparison: &mut Comparison<'_>) {
    let cores = comparison.bench.cores;
    for rule in OTHER_RULES {
        comparison.time_command(&rule_args(10, rule, cores));
        comparison.time_command(&rule_args(10, rule, 1));
        comparison.time_command(&rule_args(11, rule, cores));
    }
}
