//! Long work says what it will need, shows progress, keeps to its time limit, and resumes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use itertools::Itertools;

use crate::run::{self, BINARY, kill, seesaw};

/// Runs `seesaw` until it has written a line with `text` to standard error, and gives that line.
fn message_with(text: &str, args: &str) -> String {
    let mut child = Command::new(BINARY)
        .args(shlex::split(args).unwrap())
        .env_remove("SEESAW_PROGRESS")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let messages = BufReader::new(child.stderr.take().unwrap());
    let line = messages
        .lines()
        .map(Result::unwrap)
        .find(|line| line.contains(text));
    kill(child);
    line.unwrap_or_else(|| panic!("{args} never said {text:?}"))
}

#[test]
fn progress_is_written_where_there_is_no_terminal() {
    // Every move of this hand takes the whole time limit.
    let args = "moves 30..1 -r '12=21 adjacent' --time-limit 0.4 --threads 1";
    let line = message_with("] moves: ", args);
    assert!(
        line.starts_with("[00:") && line.ends_with(" of 29"),
        "{line}"
    );
    message_with("each of its 29 moves may take the whole time limit", args);
}

#[test]
fn progress_comes_by_the_clock_even_with_no_step() {
    // Standard input stays open, and brings nothing.
    message_with("] working", "solve --file -");
}

#[test]
fn one_size_resumes_from_a_range_and_a_range_warns_of_one_size() {
    let census = |cards: &str, folder: &tempfile::TempDir| {
        let path = folder.path().display();
        seesaw(&format!("census {cards} --checkpoint '{path}'"))
    };
    let range = tempfile::tempdir().unwrap();
    census("5..6", &range);
    assert_eq!(census("6", &range).out, seesaw("census 6").out);

    let one = tempfile::tempdir().unwrap();
    census("6", &one);
    assert_eq!(census("5..6", &one).err.matches("one size").count(), 1);
}

#[test]
fn a_huge_list_is_announced() {
    message_with("2,432,902,008,176,640,000 hands", "classes 20 --list");
    message_with(
        "2,432,902,008,176,640,000 hands",
        "classes --of 20..1 --list",
    );
}

#[test]
fn the_time_limit_holds_within_the_moves_of_one_hand() {
    // This hand has 457 million rewrites, so the test would hardly end if the search waited for them.
    let run = seesaw("solve 1..40 --to 40..1 -r 'one-first(6)' --time-limit 0.05 --format json");
    assert_eq!(run.first_json()["ran_out"], "time");
}

#[test]
fn a_diameter_that_is_killed_resumes_to_the_same_result() {
    let args = "diameter 8 --format json";
    let folder = tempfile::tempdir().unwrap();
    kill(run::start(args, folder.path(), || {
        folder.path().join("search-1").exists()
    }));
    let resumed = || {
        seesaw(&format!(
            "{args} --checkpoint '{}'",
            folder.path().display()
        ))
    };
    let expected = seesaw(args).out;
    assert_eq!(resumed().out, expected);

    let left = std::fs::read_dir(&folder)
        .unwrap()
        .map(|file| file.unwrap().file_name());
    assert_eq!(left.sorted().collect_vec(), ["diameter", "job", "lock"]);
    assert_eq!(resumed().out, expected);
}
