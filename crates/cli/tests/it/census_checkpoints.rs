//! Real censuses that are killed, interrupted, damaged and starved of disk.
#![cfg(unix)]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::Duration;

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use seesaw_swap::game::deal::shuffled;

use crate::run::{self, Run, kill, seesaw};

/// The see-saw table in memory, the same on disk, and the table for any rule.
const CENSUSES: [&str; 3] = [
    "census 11",
    "census 11 --threads 2 --memory 1600KB",
    "census 9 --rule '12=21 adjacent'",
];

fn resume(census: &str, folder: &Path) -> Run {
    seesaw(&format!(
        "{census} --farthest 100 --format json --checkpoint '{}'",
        folder.display()
    ))
}

/// The output of the census when it runs in memory, with no checkpoint.
fn undisturbed(census: &str) -> String {
    let in_memory = census.replace("--memory 1600KB", "");
    seesaw(&format!("{in_memory} --farthest 100 --format json")).out
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .sorted()
        .collect()
}

/// The distance in the name of a file such as `level-7-piece-0`.
fn distance_of(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    name.split('-').nth(1)?.parse().ok()
}

/// Starts a census, and returns once it has begun to write the level at `distance`, or has ended.
fn start(census: &str, folder: &Path, distance: u32) -> Child {
    let has_reached = |path: &PathBuf| distance_of(path).is_some_and(|written| written >= distance);
    run::start(census, folder, || files(folder).iter().any(has_reached))
}

/// Copies of a file with a bit flipped, with its end cut off, and with a byte added.
fn damaged_copies(whole: &[u8]) -> Vec<Vec<u8>> {
    let version_at = "seesaw checkpoint\n".len();
    let middle = whole.len() / 2;
    let last = whole.len() - 1;
    let mut copies = Vec::new();
    for at in [0, version_at, middle, last] {
        let mut flipped = whole.to_vec();
        flipped[at] ^= 0x10;
        copies.push(flipped);
    }
    for length in [0, middle, last] {
        copies.push(whole[..length].to_vec());
    }
    copies.push([whole, b"\n"].concat());
    copies
}

#[test]
fn a_run_killed_again_and_again_ends_with_the_same_result() {
    for (seed, census) in (0..).zip(CENSUSES) {
        let folder = tempfile::tempdir().unwrap();
        let distances = shuffled(11, seed, 0).cards().take(5).sorted();
        let pauses = shuffled(20, seed, 1);
        for (distance, pause) in distances.zip(pauses.cards()) {
            let child = start(census, folder.path(), distance);
            std::thread::sleep(Duration::from_micros(u64::from(pause) * 300));
            kill(child);
        }
        assert_eq!(
            resume(census, folder.path()).out,
            undisturbed(census),
            "{census}"
        );
        let left = files(folder.path());
        assert_eq!(
            left,
            ["job", "ledger", "lock"].map(|name| folder.path().join(name))
        );
    }
}

#[test]
fn ctrl_c_stops_a_run_and_a_second_run_is_kept_out() {
    let folder = tempfile::tempdir().unwrap();
    let census = "census 11 --rule 123=132=213";
    run::hear_ctrl_c();
    let mut child = start(census, folder.path(), 1);
    let second = resume(census, folder.path());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    second.refused("another run is using this checkpoint");
}

#[test]
fn a_folder_serves_one_job() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(resume("census 6", folder.path()).status, 0);
    for other in ["census 7", "census 6 --rule knuth", "census --from 213456"] {
        resume(other, folder.path())
            .refused("this checkpoint is for the census from [1, 2, 3, 4, 5, 6] under 123=321");
    }
    resume("census 6 --sample 101", folder.path()).refused("keeps 100 hands");
    fs::remove_file(folder.path().join("job")).unwrap();
    resume("census 6", folder.path()).refused("choose an empty folder");
}

#[test]
fn damage_is_named_and_never_changes_a_count() {
    for census in CENSUSES {
        let folder = tempfile::tempdir().unwrap();
        kill(start(census, folder.path(), 3));
        let saved = files(folder.path())
            .into_iter()
            .map(|path| (fs::read(&path).unwrap(), path))
            .collect_vec();
        let restore = || {
            for path in files(folder.path()) {
                fs::remove_file(path).unwrap();
            }
            for (bytes, path) in &saved {
                fs::write(path, bytes).unwrap();
            }
        };
        // The ledger and the table of its last level are what every resumed run must read.
        let ledger =
            String::from_utf8_lossy(&fs::read(folder.path().join("ledger")).unwrap()).into_owned();
        let table = format!("level-{}-piece-0", ledger.matches("\"count\"").count() - 1);
        for name in ["job", "ledger", &table] {
            let path = folder.path().join(name);
            let whole = fs::read(&path).unwrap();
            for damaged in damaged_copies(&whole) {
                fs::write(&path, damaged).unwrap();
                let run = resume(census, folder.path());
                run.refused("damaged");
                assert!(run.err.contains(name) && run.out.is_empty(), "{run:?}");
            }
            restore();
        }
        assert_eq!(resume(census, folder.path()).out, undisturbed(census));
    }
}

#[test]
fn a_full_disk_stops_a_run_and_keeps_the_last_good_state() {
    let script = r#"
        "$0" census 12 --checkpoint large
        census() { "$0" census 11 --threads 2 --memory 1600KB --farthest 100 --format json --checkpoint small; }
        census & until [ -e small/ledger ]; do :; done
        while kill -0 $! 2>/dev/null; do cat /dev/zero >>filler 2>/dev/null; done
        rm filler && census"#;
    let Some(run) = run::on_small_disk("12m", script) else {
        return;
    };
    for expected in [
        "of disk space here",
        "No space left on device",
        "resuming after distance",
    ] {
        assert!(run.err.contains(expected), "{}", run.err);
    }
    assert_eq!(run.out, undisturbed(CENSUSES[1]));
}
