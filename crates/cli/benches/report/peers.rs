//! Other programs that can take a census of a Cayley graph.

use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;

use crate::frame::{Bench, Timing, time};

/// Times the search alone, after a small one has warmed it up, so that imports do not count against it.
const CAYLEYPY: &str = "
import json, sys, time
from cayleypy import CayleyGraph, CayleyGraphDef
def census(moves):
    return CayleyGraph(CayleyGraphDef.create(moves), device='cpu').bfs().layer_sizes
census([[1, 0, 2], [0, 2, 1]])
start = time.perf_counter()
counts = census(json.loads(sys.argv[1]))
print(time.perf_counter() - start)
print(json.dumps([int(count) for count in counts]))
";

pub enum Peer {
    Twsearch(PathBuf),
    CayleyPy(PathBuf),
}

/// The peers that were named and are there.
pub fn installed(twsearch: &Option<PathBuf>, cayleypy: &Option<PathBuf>) -> Vec<Peer> {
    let found = |flag: &str, path: &Option<PathBuf>| {
        let found = path.clone().filter(|path| path.is_file());
        if found.is_none() {
            eprintln!("skipping a peer: {flag} names no program (give a full path)");
        }
        found
    };
    let peers = [
        found("--twsearch", twsearch).map(Peer::Twsearch),
        found("--cayleypy", cayleypy).map(Peer::CayleyPy),
    ];
    peers.into_iter().flatten().collect()
}

impl Peer {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Twsearch(_) => "twsearch",
            Self::CayleyPy(_) => "CayleyPy",
        }
    }

    /// The peer's census, with the counts as its output, if it can express the rule.
    pub fn census(&self, n: usize, rule: &str, bench: &Bench) -> Option<Timing> {
        let reach = match rule {
            "12=21 adjacent" => 1,
            "12=21 anywhere" => n,
            _ => return None,
        };
        let swap = |(i, j)| {
            let mut cards = (0..n).collect_vec();
            cards.swap(i, j);
            cards
        };
        let moves = (0..n)
            .array_combinations()
            .map(|[i, j]| (i, j))
            .filter(|(i, j)| j - i <= reach)
            .map(swap)
            .collect_vec();
        Some(match self {
            Self::CayleyPy(python) => {
                let run = time(Command::new(python).args(["-c", CAYLEYPY, &format!("{moves:?}")]));
                Timing {
                    seconds: run.output.lines().next()?.parse().ok()?,
                    ..run
                }
            }
            Self::Twsearch(binary) => {
                let puzzle = bench.folder.path().join("swaps.tws");
                std::fs::write(&puzzle, ksolve(n, &moves)).unwrap();
                let run = time(Command::new(binary).arg("-g").arg(puzzle));
                let count = |line: &str| {
                    line.strip_prefix("Dist ")?
                        .split(' ')
                        .nth(2)?
                        .parse::<u64>()
                        .ok()
                };
                let counts = run
                    .output
                    .lines()
                    .filter_map(count)
                    .filter(|&count| count > 0)
                    .collect_vec();
                Timing {
                    output: format!("{counts:?}"),
                    ..run
                }
            }
        })
    }
}

/// A puzzle in the format that twsearch reads.
fn ksolve(n: usize, moves: &[Vec<usize>]) -> String {
    let block = |title: String, cards: &[usize]| {
        format!(
            "{title}\nCARDS\n{}\nEnd\n",
            cards.iter().map(|card| card + 1).join(" ")
        )
    };
    let moves = moves
        .iter()
        .enumerate()
        .map(|(number, cards)| block(format!("Move M{number}x"), cards))
        .join("");
    format!(
        "Name Swaps\nSet CARDS {n} 1\n{}{moves}",
        block("Solved".to_owned(), &(0..n).collect_vec())
    )
}
