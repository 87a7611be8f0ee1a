//! A checkpoint never removes or replaces a file that it did not write.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::run::{Run, seesaw};

const COMMANDS: [&str; 3] = ["census 5", "classes 1..5", "survey 1..4 -r knuth"];

/// What a kill can leave of a draft: nothing, a part of its header, or more.
const DRAFTS: [&str; 3] = ["", "seesaw check", "seesaw checkpoint\n\x01\0\"the"];

fn run_in(folder: &Path, command: &str) -> Run {
    seesaw(&format!("{command} --checkpoint '{}'", folder.display()))
}

/// The bytes of each file, by its name.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        files.insert(name, fs::read(entry.path()).unwrap());
    }
    files
}

#[test]
fn a_folder_with_other_files_is_refused_and_left_as_it_was() {
    for (name, text) in [
        ("thesis.unfinished", "mine"),
        ("thesis.unfinished", ""),
        ("job.unfinished", ""),
        ("job.0123456789abcdef.unfinished", "mine"),
        ("thesis.0123456789abcdef.unfinished", ""),
        ("lock", "mine"),
        ("job", "a job of my own, in a file of my own"),
        ("ledger", "mine"),
    ] {
        for command in COMMANDS {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(name), text).unwrap();
            let before = contents(folder.path());
            run_in(folder.path(), command).refused("an empty folder");
            assert_eq!(contents(folder.path()), before, "{command}");
        }
    }
}

#[test]
fn a_run_that_was_killed_while_writing_resumes_and_clears_only_its_drafts() {
    for command in COMMANDS {
        let expected = seesaw(command).out;
        for draft in DRAFTS {
            let folder = tempfile::tempdir().unwrap();
            let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
            write("lock", "");
            write("job.0123456789abcdef.unfinished", draft);
            assert_eq!(run_in(folder.path(), command).out, expected);
            assert!(
                !contents(folder.path())
                    .keys()
                    .any(|name| name.ends_with(".unfinished"))
            );

            write("thesis.unfinished", "mine");
            write("empty.unfinished", "");
            write("ledger.0123456789abcdef.unfinished", "mine");
            let before = contents(folder.path());
            write("level-3-piece-0.fedcba9876543210.unfinished", draft);
            assert_eq!(run_in(folder.path(), command).out, expected);
            assert_eq!(contents(folder.path()), before);
        }
    }
}

#[test]
fn a_file_under_the_name_of_a_record_is_neither_removed_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let expected = run_in(folder.path(), "census 6").out;
    // The census reaches distance 9, and removes the tables of its last levels when it ends.
    let mine = folder.path().join("level-9-piece-0");
    fs::write(&mine, "mine").unwrap();
    assert_eq!(run_in(folder.path(), "census 6").out, expected);
    assert_eq!(fs::read(&mine).unwrap(), b"mine");

    // Without its ledger the census starts again, and so has to write under that name.
    fs::remove_file(folder.path().join("ledger")).unwrap();
    run_in(folder.path(), "census 6").refused("move it away");
    assert_eq!(fs::read(&mine).unwrap(), b"mine");
    fs::remove_file(&mine).unwrap();
    assert_eq!(run_in(folder.path(), "census 6").out, expected);
}
