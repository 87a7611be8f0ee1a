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
    run.refused("save it as UTF-8 text");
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
    // A process that another test is starting may hold the pipe open for a moment, so one hand may not do.
    while child.try_wait().unwrap().is_none() {
        writeln!(input, "213456").ok();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let ending = child.wait_with_output().unwrap();
    assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_row_is_solved_by_its_own_rule_and_target_unless_a_flag_names_others() {
    let solve =
        |flags: &str, file: &str| seesaw_fed(&format!("solve -f - --format json {flags}"), file);
    let under_own_rule = "hand,rule,setting\n314652,123=321,adjacent";
    assert_eq!(solve("", under_own_rule).first_json()["solvable"], false);
    assert_eq!(solve("-r seesaw", under_own_rule).first_json()["length"], 6);

    let to_own_target = seesaw("solve 314652 --to 213654 --format json").out;
    for heading in ["target", "goal", "to"] {
        let file = format!("hand,{heading}\n314652,213654");
        assert_eq!(solve("", &file).out, to_own_target);
        assert_eq!(solve("--to 123456", &file).first_json()["length"], 6);
    }
}

#[test]
fn results_under_any_rule_and_target_read_back() {
    let flags = "-r '123=132=213=321 adjacent' --to 1324";
    let solution = seesaw(&format!("solve 3124 {flags} --format json"));
    assert_eq!(solution.first_json()["length"], 2);
    for printed in [
        seesaw(&format!("solve 3124 {flags}")),
        seesaw(&format!("solve 3124 {flags} --format csv")),
        seesaw(&format!("solve 3124 {flags} --format json")),
        seesaw_fed(&format!("solve -f - {flags}"), "3124"),
        seesaw(&format!("check 3124 3214 {flags}")),
        seesaw(&format!("check 3124 3214 {flags} --format csv")),
        seesaw(&format!("check 3124 3214 {flags} --format json")),
        seesaw(&format!("moves 3124 {flags} --format csv")),
        seesaw(&format!("moves 3124 {flags} --format json")),
    ] {
        let again = seesaw_fed("solve -f - --format json", printed.out);
        assert_eq!(
            (again.first_json(), again.err),
            (solution.first_json(), String::new())
        );
    }
    let deal = seesaw("deal 5 -r '12=21 adjacent' --seed 1").out;
    seesaw_fed("solve -f -", deal).printed("# 12=21 adjacent: ");
}

#[test]
fn a_hand_that_recurs_under_other_goals_is_answered_afresh() {
    let goals = [("seesaw", ""), ("12=21 adjacent", ""), ("seesaw", "4321")];
    let mut file = String::from("hand,rule,to\n");
    let mut expected = String::new();
    for run_length in [1, 3000] {
        for (rule, to) in goals.repeat(2) {
            file += &format!("4231,{rule},{to}\n").repeat(run_length);
            let to = if to.is_empty() { "1234" } else { to };
            let alone = seesaw(&format!("solve 4231 -r '{rule}' --to {to} --format json"));
            expected += &alone.out.repeat(run_length);
        }
    }
    assert!(seesaw_fed("solve -f - --format json", file).out == expected);
}

#[test]
fn a_line_with_two_readings_names_the_flag_that_chooses() {
    for line in ["4,321", "[ (1,2), (3,4,5) ]"] {
        let run = seesaw_fed("solve -f -", line);
        run.refused("choose the first with --layout lines");
        assert_eq!(run.out, "");
        assert_eq!(
            seesaw_fed("solve -f - --layout lines", line)
                .out
                .lines()
                .count(),
            1
        );
    }
}

#[test]
fn a_file_of_rules_has_its_titles_noted_and_its_doubts_refused() {
    let run = seesaw_fed(
        "survey 4 --file -",
        "My rules\nrule,setting\n123=321,consecutive\n",
    );
    run.printed("123=321 adjacent");
    assert!(run.err.contains("is taken for a title"), "{}", run.err);
    seesaw_fed("survey 6 --file -", "rule,type\n123=321,adjacent\n").refused("head column 2");
}

#[test]
fn a_term_that_a_space_may_part_is_refused_in_quotes_or_not() {
    for terms in ["132 429 '1 430'", "132, 429, 1 430, 4 862"] {
        seesaw(&format!("guess {terms}")).refused("may be one term or several");
    }
}
