//! Other programs that can take a census of a Cayley graph.

use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use crate::programs::Bench;
use crate::timing::{Timing, time};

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
    /// The path is that of a Python interpreter which has the package.
    CayleyPy(PathBuf),
}

/// The peers that were named and are there.
pub fn installed(twsearch: Option<&Path>, cayleypy: Option<&Path>) -> Vec<Peer> {
    let mut peers = Vec::new();
    if let Some(path) = program("--twsearch", twsearch) {
        peers.push(Peer::Twsearch(path));
    }
    if let Some(path) = program("--cayleypy", cayleypy) {
        peers.push(Peer::CayleyPy(path));
    }
    peers
}

/// The program that a flag names. If it names none, this says so.
pub fn program(flag: &str, path: Option<&Path>) -> Option<PathBuf> {
    if let Some(path) = path
        && path.is_file()
    {
        return Some(path.to_owned());
    }
    eprintln!("skipping a peer: {flag} names no program (give a full path)");
    None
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
        let moves = generators(n, rule)?;
        match self {
            Self::CayleyPy(python) => run_cayleypy(python, &moves),
            Self::Twsearch(binary) => Some(run_twsearch(binary, n, &moves, bench)),
        }
    }
}

/// A rule's moves as permutations of the places, if they are the same for every hand.
fn generators(n: usize, rule: &str) -> Option<Vec<Vec<usize>>> {
    let widest_swap = match rule {
        "12=21 adjacent" => 1,
        "12=21 anywhere" => n,
        _ => return None,
    };
    let mut moves = Vec::new();
    for [i, j] in (0..n).array_combinations() {
        if j - i <= widest_swap {
            let mut places = (0..n).collect_vec();
            places.swap(i, j);
            moves.push(places);
        }
    }
    Some(moves)
}

fn run_cayleypy(python: &Path, moves: &[Vec<usize>]) -> Option<Timing> {
    let moves = serde_json::to_string(moves).unwrap();
    let mut run = time(Command::new(python).args(["-c", CAYLEYPY, &moves]));
    let own_time = run.output.lines().next()?;
    run.seconds = own_time.parse().ok()?;
    Some(run)
}

fn run_twsearch(binary: &Path, n: usize, moves: &[Vec<usize>], bench: &Bench) -> Timing {
    let puzzle = bench.folder.path().join("swaps.tws");
    std::fs::write(&puzzle, puzzle_file(n, moves)).unwrap();
    let mut run = time(Command::new(binary).arg("-g").arg(puzzle));
    let counts = run.output.lines().filter_map(count_in_line);
    let counts = counts.filter(|&count| count > 0).collect_vec();
    run.output = serde_json::to_string(&counts).unwrap();
    run
}

/// The number of hands at one distance, which is the fourth word of a line that begins with `Dist`.
fn count_in_line(line: &str) -> Option<u64> {
    if !line.starts_with("Dist ") {
        return None;
    }
    line.split(' ').nth(3)?.parse().ok()
}

/// A puzzle in the format that twsearch reads.
fn puzzle_file(n: usize, moves: &[Vec<usize>]) -> String {
    let block = |title: &str, cards: &[usize]| {
        let cards = cards.iter().map(|card| card + 1).join(" ");
        format!("{title}\nCARDS\n{cards}\nEnd\n")
    };
    let mut file = format!("Name Swaps\nSet CARDS {n} 1\n");
    file += &block("Solved", &(0..n).collect_vec());
    for (number, cards) in moves.iter().enumerate() {
        file += &block(&format!("Move M{number}x"), cards);
    }
    file
}
