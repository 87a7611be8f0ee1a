//! Checkpoints of format version 1 must open in every later release.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use seesaw_swap::census::{Request, Task};
use seesaw_swap::job::Progress;
use seesaw_swap::{Error, Job, Rule};
use tempfile::TempDir;

use crate::plain::rule;

/// A copy of a sample checkpoint, which a run may change.
fn copy_of(sample: &str) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    let original = Path::new("tests/samples/census-v1").join(sample);
    for file in fs::read_dir(original).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn the_sample_checkpoints_resume() {
    for (sample, request) in [
        ("seesaw-10", Request::new(10, &Rule::seesaw())),
        ("swaps-7", Request::new(7, &rule("12=21"))),
    ] {
        let request = request.sample(100);
        let folder = copy_of(sample);
        let (sender, notes) = mpsc::channel();
        let job = Job::new()
            .with_checkpoint(folder.path())
            .with_progress(move |progress| {
                if let Progress::Note(note) = progress {
                    sender.send(note.to_owned()).unwrap();
                }
            });
        assert_eq!(request.run(&job), request.run(&Job::new()));
        assert_eq!(
            Vec::from_iter(notes.try_iter()),
            ["resuming after distance 3"]
        );
    }
}

/// The checksum that ends the record of one piece of the see-saw table, after distance 2.
fn checksum_of_piece(n: usize, piece: usize) -> u32 {
    let folder = tempfile::tempdir().unwrap();
    let job = Job::new().with_checkpoint(folder.path());
    let stop_after_distance_two = |tasks: &[Task]| {
        if tasks[0].distance() > 2 {
            return Err(Error::Cancelled);
        }
        Ok(vec![tasks[0].run(&Job::new())?])
    };
    let outcome = Request::new(n, &Rule::seesaw()).run_on(&job, 1, stop_after_distance_two);
    assert_eq!(outcome, Err(Error::Cancelled));
    let record = fs::read(folder.path().join(format!("level-2-piece-{piece}"))).unwrap();
    u32::from_le_bytes(*record.last_chunk().unwrap())
}

/// Tables with a middle, or with wings of six, are too large to keep, so their checksums stand for them.
#[test]
fn larger_tables_are_laid_out_as_in_version_1() {
    assert_eq!(checksum_of_piece(11, 2), 1_826_781_293);
    assert_eq!(checksum_of_piece(12, 0), 410_278_982);
}
