//! What checkpoints cost, and the census with its table on disk. The traffic is read from Linux's counters.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::against::Comparison;
use crate::markdown::{code, row, size, table};
use crate::programs::{Bench, THIS_BUILD, command};
use crate::timing::time_once;

/// The same census in memory alone, with a checkpoint, and streamed from one.
const RUNS: [&str; 3] = [
    "census 13",
    "census 13 --checkpoint a",
    "census 13 --checkpoint b --memory 112MB",
];

pub fn run(bench: &Bench) {
    let columns = [
        "Run",
        "Time",
        "Against memory alone",
        "Peak memory",
        "Read",
        "From the disk itself",
        "Written",
    ];
    table("Long runs", &columns);
    let mut first_run = None;
    for args in RUNS {
        let mut census = command(THIS_BUILD, &format!("{args} --format json"));
        census.current_dir(&bench.folder);
        let before = Traffic::so_far();
        let run = without_page_cache(bench.folder.path(), || time_once(&mut census));
        let after = Traffic::so_far();

        let in_memory = first_run.get_or_insert_with(|| run.clone());
        assert_eq!(run.output, in_memory.output);
        row(&[
            &code(args),
            &run.time(),
            &format!("{:.1}×", run.seconds / in_memory.seconds),
            &run.memory(),
            &size(after.read - before.read),
            &size(after.read_from_disk - before.read_from_disk),
            &size(after.written - before.written),
        ]);
    }
}

/// Both builds are left the page cache here, so that their times show their own work and not the disk's.
pub fn compare(comparison: &mut Comparison<'_>) {
    for args in RUNS {
        comparison.time_command(args);
    }
}

/// The bytes that this process and its finished children have moved.
struct Traffic {
    read: u64,
    /// The part of those read that did not come from the page cache.
    read_from_disk: u64,
    written: u64,
}

impl Traffic {
    /// The counts are zero on a system that does not keep them.
    fn so_far() -> Self {
        let counters = fs::read_to_string("/proc/self/io").unwrap_or_default();
        let counter = |label: &str| {
            let value = counters.lines().find_map(|line| line.strip_prefix(label));
            value.unwrap_or("0").parse().expect("a counter is a number")
        };
        Self {
            read: counter("rchar: "),
            read_from_disk: counter("read_bytes: "),
            written: counter("wchar: "),
        }
    }
}

/// Runs `work` while another thread keeps the checkpoints under `folder` out of the page cache, as they
/// would be if they were larger than memory.
fn without_page_cache<T>(folder: &Path, work: impl FnOnce() -> T) -> T {
    let done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                evict_checkpoints(folder);
                std::thread::sleep(Duration::from_millis(50));
            }
        });
        let result = work();
        done.store(true, Ordering::Relaxed);
        result
    })
}

fn evict_checkpoints(folder: &Path) {
    for checkpoint in entries(folder) {
        for record in entries(&checkpoint) {
            // A record that is still being written has an extension. Evicting it would force its writes
            // out early.
            if record.extension().is_some() {
                continue;
            }
            if let Ok(file) = File::open(record) {
                evict(file);
            }
        }
    }
}

/// What a folder holds, or nothing if `path` is not a folder.
fn entries(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => Vec::new(),
    }
}

fn evict(_file: File) {
    #[cfg(target_os = "linux")]
    rustix::fs::fadvise(_file, 0, None, rustix::fs::Advice::DontNeed).ok();
}
