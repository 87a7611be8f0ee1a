//! Checkpoints of format version 1 must open in every later release.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use seesaw_swap::census::Request;
use seesaw_swap::job::Progress;
use seesaw_swap::{Error, Job, Rule};

use crate::plain::rule;

#[test]
fn the_sample_checkpoints_resume() {
    for (sample, request) in [
        ("seesaw-10", Request::new(10, &Rule::seesaw())),
        ("swaps-7", Request::new(7, &rule("12=21"))),
    ] {
        let (folder, request) = (tempfile::tempdir().unwrap(), request.sample(100));
        for file in fs::read_dir(Path::new("tests/samples/census-v1").join(sample))
            .unwrap()
            .flatten()
        {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let notes = Arc::new(Mutex::new(Vec::new()));
        let job = Job::new().with_checkpoint(folder.path()).with_progress({
            let notes = Arc::clone(&notes);
            move |news| {
                notes
                    .lock()
                    .unwrap()
                    .extend(if let Progress::Note(note) = news {
                        Some(note.to_owned())
                    } else {
                        None
                    })
            }
        });
        assert_eq!(request.run(&job), request.run(&Job::new()));
        assert_eq!(*notes.lock().unwrap(), ["resuming after distance 3"]);
    }
}

/// Tables with a middle, or with wings of six, are too large to keep, so their checksums stand for them.
#[test]
fn larger_tables_are_laid_out_as_in_version_1() {
    let mut found = Vec::new();
    for (n, piece) in [(11, 2), (12, 0)] {
        let folder = tempfile::tempdir().unwrap();
        let stopped = Request::new(n, &Rule::seesaw()).run_on(
            &Job::new().with_checkpoint(folder.path()),
            1,
            |tasks| {
                if tasks[0].distance() > 2 {
                    Err(Error::Cancelled)
                } else {
                    Ok(vec![tasks[0].run(&Job::new())?])
                }
            },
        );
        assert_eq!(stopped, Err(Error::Cancelled));
        let record = fs::read(folder.path().join(format!("level-2-piece-{piece}"))).unwrap();
        found.push(u32::from_le_bytes(*record.last_chunk().unwrap()));
    }
    assert_eq!(found, [1_826_781_293, 410_278_982]);
}
