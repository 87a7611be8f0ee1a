//! The census in memory.

use std::hint::black_box;
use std::time::Instant;

use crate::frame::{Bench, Timing, row, table};
use crate::peers::Peer;

fn hands(n: usize) -> f64 {
    (1..=n).map(|k| k as f64).product()
}

fn start_table(title: &str) {
    table(
        title,
        &[
            "Cards",
            "Threads",
            "Time",
            "Peak memory",
            "Hands a second, against the baseline",
        ],
    );
}

fn measure(bench: &Bench, n: usize, threads: usize) -> Timing {
    let (ours, baseline) = (
        bench.seesaw(&format!("census {n} --threads {threads} --format json")),
        bench.baseline("census 11"),
    );
    if n == 11 {
        assert_eq!(ours.json()["counts"], baseline.json());
    }
    let ratio = hands(n) / ours.seconds / (hands(11) / baseline.seconds);
    row(&[
        &n,
        &threads,
        &ours.time(),
        &ours.memory(),
        &format!("{ratio:.0}×"),
    ]);
    ours
}

pub fn seesaw(bench: &Bench) {
    let baseline = bench.baseline("census 11");
    start_table("The see-saw census");
    row(&[
        &"11, baseline",
        &1,
        &baseline.time(),
        &baseline.memory(),
        &"1×",
    ]);
    let [.., all] = [10, 11, 12, 13].map(|n| measure(bench, n, bench.cores));
    let one = measure(bench, 13, 1);
    println!(
        "\nAt 13 cards, {} threads run {:.2} times as fast as one.",
        bench.cores,
        one.seconds / all.seconds
    );
    let floor = streaming_seconds(all.peak_bytes as usize, bench.cores)
        * all.json()["longest"].as_f64().unwrap();
    println!(
        "Streaming that table once a level takes {floor:.2} s; the census takes {:.0} times that.",
        all.seconds / floor
    );
}

pub fn fourteen(bench: &Bench) {
    start_table("The see-saw census of 14 cards");
    println!(
        "\nCounts: {}",
        measure(bench, 14, bench.cores).json()["counts"]
    );
}

/// The time to OR one half of a table into the other: what memory alone would allow a level.
fn streaming_seconds(bytes: usize, threads: usize) -> f64 {
    let (from, mut to) = (vec![1u64; bytes / 16], vec![2u64; bytes / 16]);
    let piece = from.len().div_ceil(threads);
    let pass = |_| {
        let start = Instant::now();
        std::thread::scope(|scope| {
            for (to, from) in to.chunks_mut(piece).zip(from.chunks(piece)) {
                scope.spawn(move || {
                    black_box(to)
                        .iter_mut()
                        .zip(black_box(from))
                        .for_each(|(to, from)| *to |= from)
                });
            }
        });
        start.elapsed().as_secs_f64()
    };
    (0..5).map(pass).fold(f64::INFINITY, f64::min)
}

pub fn other_rules(bench: &Bench, peers: &[Peer]) {
    table(
        "The census of 10 cards under other rules",
        &[
            "Rule",
            "Program",
            "Time",
            "Seesaw is faster by",
            "On one thread",
        ],
    );
    let rules = ["12=21 adjacent", "12=21 anywhere", "123=132=213 anywhere"];
    for rule in rules {
        let [all, one] = [bench.cores, 1].map(|t| {
            bench.seesaw(&format!(
                "census 10 -r '{rule}' --threads {t} --format json"
            ))
        });
        row(&[
            &format!("`{rule}`"),
            &"Seesaw",
            &all.time(),
            &"",
            &one.time(),
        ]);
        let compare = |name: &str, other: &Timing| {
            assert_eq!(other.json(), all.json()["counts"], "{name} under {rule}");
            let [all, one] =
                [&all, &one].map(|ours| format!("{:.0}×", other.seconds / ours.seconds));
            row(&[&"", &name, &other.time(), &all, &one]);
        };
        compare("baseline", &bench.baseline(&format!("census 10 {rule}")));
        peers
            .iter()
            .filter_map(|peer| Some((peer.name(), peer.census(10, rule, bench)?)))
            .for_each(|(name, run)| compare(name, &run));
    }
    table(
        "The census of 12 cards under other rules",
        &["Rule", "Time", "Peak memory", "Bits a hand, all told"],
    );
    for rule in rules {
        let run = bench.seesaw(&format!("census 12 -r '{rule}'"));
        row(&[
            &format!("`{rule}`"),
            &run.time(),
            &run.memory(),
            &format!("{:.2}", 8.0 * run.peak_bytes as f64 / hands(12)),
        ]);
    }
}
