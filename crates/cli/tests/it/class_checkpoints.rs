//! Class counts and surveys that are killed, damaged and starved of disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::game::deal::shuffled;

use crate::run::{self, Run, kill, seesaw};

const COUNT: &str = "classes 0..11 -r '123=321 adjacent' --format json";
const SURVEY: &str = "survey 1..8 --format json";

fn resume(args: &str, folder: &Path) -> Run {
    seesaw(&format!("{args} --checkpoint '{}'", folder.display()))
}

fn records(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.ends_with("lock"))
        .sorted()
        .collect()
}

/// Starts a run, and waits until it has written `record`.
fn start(args: &str, folder: &Path, record: &str) -> Child {
    run::start(args, folder, || folder.join(record).exists())
}

#[test]
fn a_run_killed_again_and_again_ends_with_the_same_result() {
    for (args, record) in [(COUNT, "term"), (SURVEY, "rule")] {
        let folder = tempfile::tempdir().unwrap();
        for (step, pause) in (1..=10).zip(shuffled(10, 1, 0).cards()) {
            let child = start(args, folder.path(), &format!("{record}-{step}"));
            std::thread::sleep(Duration::from_micros(150 * u64::from(pause)));
            kill(child);
        }
        assert_eq!(resume(args, folder.path()).out, seesaw(args).out);
    }
}

#[test]
fn a_checkpoint_saves_the_work_and_serves_one_job_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let whole = resume(COUNT, folder.path()).out;
    // No term past eight cards could be computed again in this memory.
    assert_eq!(
        resume(&format!("{COUNT} --memory 100KB"), folder.path()).out,
        whole
    );
    assert_eq!(
        resume("classes 10 -r '123=321 adjacent' --sizes", folder.path()).out,
        seesaw("classes 10 -r '123=321 adjacent' --sizes").out
    );
    for other in [
        "classes 5",
        "classes 5 -r '123=321 adjacent' --method sweep",
        SURVEY,
    ] {
        resume(other, folder.path())
            .refused("this checkpoint is for the classes of 123=321 adjacent");
    }

    let busy = tempfile::tempdir().unwrap();
    let slow = "classes 0..1000 -r seesaw";
    let child = start(slow, busy.path(), "job");
    let second = resume(slow, busy.path());
    kill(child);
    second.refused("another run is using");

    let surveyed = tempfile::tempdir().unwrap();
    let whole = resume(SURVEY, surveyed.path()).out;
    assert_eq!(
        resume(&format!("{SURVEY} --time-limit 0"), surveyed.path()).out,
        whole
    );
    for other in [
        "survey 1..7",
        "survey 1..8 -q identity",
        "survey 1..8 --setting adjacent",
        "survey 8 --games",
    ] {
        resume(other, surveyed.path()).refused("this checkpoint is for the survey");
    }
}

/// Folders that releases wrote, each with a run that reads all their records.
const SAMPLES: [(&str, &str); 7] = [
    ("classes-1", "classes 2..7 -r knuth"),
    // The tables of these two belong to a symmetric image of the rule, which must stay the same one.
    ("mirrored-1", "classes 2..8 -r '123=213 adjacent'"),
    (
        "inverted-1",
        "classes 2..8 -r '123=231 adjacent-values' --method ends",
    ),
    ("survey-1", "survey 1..6 -r knuth -r seesaw"),
    ("games-1", "survey 5 --games -r knuth -r seesaw"),
    ("diameter-1", "diameter 6 --format json"),
    ("diameter-begun-1", "diameter 4 -r 12=21 --format json"),
];

/// A copy of one of the [`SAMPLES`].
fn sample(name: &str) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/samples");
    for path in records(&samples.join(name)) {
        fs::copy(&path, copy.path().join(path.file_name().unwrap())).unwrap();
    }
    copy
}

#[test]
fn stored_checkpoints_still_open_and_any_damage_to_them_is_named() {
    for (name, args) in SAMPLES {
        assert_eq!(resume(args, sample(name).path()).out, seesaw(args).out);
        let folder = sample(name);
        for (index, path) in records(folder.path()).into_iter().enumerate() {
            let whole = fs::read(&path).unwrap();
            let at = shuffled(whole.len(), 2, index as u64).zero_based()[0] as usize;
            let mut flipped = whole.clone();
            flipped[at] ^= 4;
            for bytes in [&flipped, &whole[..at]] {
                fs::write(&path, bytes).unwrap();
                resume(args, folder.path()).refused("damaged");
            }
            fs::write(&path, whole).unwrap();
        }
    }
}

#[test]
fn a_full_disk_stops_a_run_and_keeps_the_last_good_state() {
    for (args, size) in [(COUNT, "200k"), (SURVEY, "32k")] {
        let roomy = tempfile::tempdir().unwrap();
        let script = format!(
            r#""$0" {args} --checkpoint state >/dev/null
            cp -r state {roomy:?} && "$0" {args} --checkpoint {roomy:?}/state"#,
            roomy = roomy.path()
        );
        let Some(run) = run::on_small_disk(size, &script) else {
            return;
        };
        assert!(run.err.contains("No space left on device"), "{run:?}");
        assert_eq!(run.out, seesaw(args).out);
    }
}
