//! What checkpoints cost, and the census with its table on disk. The traffic is read from Linux's counters.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::frame::{Bench, row, size, table, time_once};

pub fn run(bench: &Bench) {
    table(
        "Long runs",
        &[
            "Run",
            "Time",
            "Against memory alone",
            "Peak memory",
            "Read",
            "From the disk itself",
            "Written",
        ],
    );
    let mut in_memory = None;
    for flags in ["", "--checkpoint a", "--checkpoint b --memory 112MB"] {
        let name = format!("census 13 {flags}");
        let before = traffic();
        let run = without_page_cache(bench.folder.path(), || {
            time_once(
                bench
                    .command(&format!("{name} --format json"))
                    .current_dir(&bench.folder),
            )
        });
        let after = traffic();
        let [read, from_disk, written] =
            [0, 1, 2].map(|counter| size(after[counter] - before[counter]));
        let first = in_memory.get_or_insert_with(|| run.clone());
        assert_eq!(run.output, first.output);
        let ratio = format!("{:.1}×", run.seconds / first.seconds);
        row(&[
            &format!("`{}`", name.trim()),
            &run.time(),
            &ratio,
            &run.memory(),
            &read,
            &from_disk,
            &written,
        ]);
    }
}

/// The bytes that this process and its finished children have read, read from a device, and written.
fn traffic() -> [u64; 3] {
    let counters = fs::read_to_string("/proc/self/io").unwrap_or_default();
    let counter = |name| {
        counters
            .lines()
            .find_map(|line| line.strip_prefix(name)?.parse().ok())
            .unwrap_or(0)
    };
    ["rchar: ", "read_bytes: ", "wchar: "].map(counter)
}

/// Runs `work` while another thread keeps the checkpoints under `folder` out of the page cache, as they
/// would be if they were larger than memory.
fn without_page_cache<T>(folder: &Path, work: impl FnOnce() -> T) -> T {
    let entries = |folder: &Path| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                // A draft is left alone: evicting it would force its writes out early.
                let records =
                    entries(folder).flat_map(|checkpoint| entries(&checkpoint).collect::<Vec<_>>());
                records
                    .filter(|path| path.extension().is_none())
                    .flat_map(File::open)
                    .for_each(evict);
                std::thread::sleep(Duration::from_millis(50));
            }
        });
        let result = work();
        done.store(true, Ordering::Relaxed);
        result
    })
}

fn evict(_file: File) {
    #[cfg(target_os = "linux")]
    rustix::fs::fadvise(_file, 0, None, rustix::fs::Advice::DontNeed).ok();
}
