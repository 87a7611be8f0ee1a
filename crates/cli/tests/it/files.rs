//! `solve --file` and `survey --file`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use seesaw_swap::Hand;
use serde_json::json;

use crate::run::{BINARY, seesaw, seesaw_fed};

#[test]
fn a_bad_line_is_reported_and_the_others_are_answered() {
    let run = seesaw_fed(
        "solve -f - --format json",
        "Monday\n314652\n314655\n\n(3,1,2)\n21345\n",
    );
    assert_eq!(
        run.json()
            .iter()
            .map(|line| line["length"].clone())
            .collect_vec(),
        [json!(6), json!(null)]
    );
    run.refused("line 1: \"Monday\" is taken for a title");
    run.refused("line 3: \"314655\" is not a hand: card 5 is repeated");
    run.refused("line 5: \"(3,1,2)\" has two readings");
    assert_eq!(seesaw_fed("solve -f -", "314652\n21345\n").status, 1);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    seesaw("solve -f no-such-file.txt").refused("no-such-file.txt");
    seesaw_fed("solve -f -", "# nothing\n").refused("no hand");
    let run = seesaw_fed("solve -f -", "314652\n\0\0\0");
    run.refused("line 2 holds a zero byte");
    assert!(run.out.starts_with("314652"));
}

#[test]
fn every_format_reads_back() {
    let hands = "314652\n21345\n2 1 3 4 5 6 7 8 9 10\n";
    for format in ["text", "json", "csv"] {
        let command = format!("solve -f - --format {format}");
        let once = seesaw_fed(&command, hands).out;
        let twice = seesaw_fed(&command, once.clone());
        assert_eq!((twice.out, twice.err), (once, String::new()));
    }
    for (command, hands) in [
        ("bet --format json", 196),
        ("bet --format csv", 196),
        ("deal 11 --count 3", 3),
        ("census 7 --farthest 9 --format json", 6),
        ("census 7 --farthest 9 --format csv", 6),
        ("census 5 --sample 1 --format json", 5),
        ("classes 4 --list --format csv", 24),
        ("classes 5 --of 12345 --list --format json", 24),
        ("classes 5 --of 12345 --list", 24),
        ("classes --of 3142 --list", 1),
        ("diameter 5 --format json", 2),
        ("graph 4 --format json", 24),
    ] {
        let run = seesaw_fed("solve -f -", seesaw(command).out);
        assert_eq!(
            (run.out.lines().count(), run.err.as_str()),
            (hands, ""),
            "{command}"
        );
    }
}

#[test]
fn games_are_printed_in_full_on_request_and_for_large_hands() {
    assert_eq!(
        seesaw_fed("solve -f - --games", "314652\n14325\n")
            .out
            .matches("   swap ")
            .count(),
        7
    );
    let large = seesaw_fed("solve -f - --quick", Hand::reversed(1001).to_string()).out;
    assert!(large.contains("\n500. swap "), "{large}");
}

#[test]
fn many_hands_keep_their_order_on_any_number_of_threads() {
    let file = Hand::all(8).step_by(3).join("\n");
    let answers = seesaw_fed("solve -f - --threads 4", file.clone()).out;
    assert!(answers.lines().map(|line| &line[..8]).eq(file.lines()));
    assert_eq!(seesaw_fed("solve -f - --threads 1", file).out, answers);
}

#[test]
fn a_hand_is_answered_before_the_next_is_sent_and_a_closed_pipe_is_quiet() {
    let mut command = Command::new(BINARY);
    command
        .args(["solve", "-f", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    writeln!(input, "314652").unwrap();
    assert!(
        BufReader::new(output)
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .contains("6 moves")
    );
    writeln!(input, "213456").unwrap();
    let ending = child.wait_with_output().unwrap();
    assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_change_of_rule_or_target_is_noted_once() {
    for format in ["text", "json", "csv"] {
        for other in ["--to 1324", "--rule knuth"] {
            let solved = |args: &str| seesaw(&format!("solve 4231 {args} --format {format}")).out;
            let notes = |file: String| {
                seesaw_fed("solve -f -", file)
                    .err
                    .matches("a new rule or target")
                    .count()
            };
            assert_eq!(notes(solved("").repeat(2)), 0, "{format}");
            assert_eq!(
                notes(solved("") + &solved(other).repeat(2)),
                1,
                "{format} {other}"
            );
        }
    }
}

#[test]
fn the_notes_on_a_file_of_rules_are_printed() {
    let run = seesaw_fed(
        "survey 4 --file -",
        "My rules\nrule,type\n123=321,adjacent\n",
    );
    assert_eq!(run.status, 0);
    assert!(run.out.contains("123=321"), "{}", run.out);
    assert!(run.err.contains("is taken for a title"), "{}", run.err);
    assert!(run.err.contains("to make it adjacent"), "{}", run.err);
}
