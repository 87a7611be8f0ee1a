//! What the first release gave, which every later one must still give.
//!
//! `scripts/release/record.py` made the record from that release. JSON may gain fields and CSV may gain
//! columns on the right. Where a wrong result is corrected, or a sentence is reworded on purpose, edit
//! its line of the record in the same commit.

mod compare;
mod rust_names;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::run::{seesaw, seesaw_fed};

fn lines_of<T: DeserializeOwned>(record: &str) -> Vec<T> {
    let lines: Vec<T> = record
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!lines.is_empty());
    lines
}

#[derive(Deserialize)]
struct RecordedRun {
    command: String,
    stdin: String,
    status: i32,
    stdout: String,
    /// How many lines were printed, if only the first of them are in `stdout`.
    lines: Option<usize>,
}

impl RecordedRun {
    fn check(&self) -> Result<(), String> {
        let run = seesaw_fed(&self.command, self.stdin.as_str());
        if run.status != self.status {
            return Err(format!("the status is {}: {}", run.status, run.err));
        }
        let mut printed = run.out;
        if let Some(lines) = self.lines {
            if printed.lines().count() != lines {
                return Err(format!("it does not print {lines} lines"));
            }
            let kept = self.stdout.lines().count();
            printed = printed.split_inclusive('\n').take(kept).collect();
        }
        if self.command.ends_with("--format json") {
            compare::json_lines(&self.stdout, &printed)
        } else if self.command.ends_with("--format csv") {
            compare::csv(&self.stdout, &printed)
        } else {
            compare::text(&self.stdout, &printed)
        }
    }
}

#[test]
fn every_command_prints_what_it_did_in_every_format() {
    let mut faults = Vec::new();
    for recorded in lines_of::<RecordedRun>(include_str!("commands.jsonl")) {
        if let Err(fault) = recorded.check() {
            faults.push(format!("seesaw {}: {fault}", recorded.command));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[derive(Deserialize)]
struct RecordedFlags {
    command: String,
    flags: Vec<String>,
}

#[test]
fn every_command_has_the_flags_that_it_had() {
    for RecordedFlags { command, flags } in lines_of(include_str!("flags.jsonl")) {
        let help = seesaw(&format!("{command} --help")).out;
        for flag in flags {
            let is_listed = help.lines().any(|line| {
                let rest = line.trim_start().strip_prefix(&flag);
                rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
            });
            assert!(is_listed, "seesaw {command} has lost {flag}");
        }
    }
}

#[derive(Deserialize)]
struct RecordedExchange {
    request: Value,
    reply: Value,
}

#[test]
fn every_request_of_the_page_gets_the_reply_that_it_did() {
    let job = seesaw_swap::Job::new();
    let mut faults = Vec::new();
    for recorded in lines_of::<RecordedExchange>(include_str!("requests.jsonl")) {
        let reply = seesaw_swap::request::answer(&recorded.request.to_string(), &job);
        let reply: Value = serde_json::from_str(&reply).unwrap();
        if recorded.reply.get("error").is_some() {
            assert!(reply["error"].is_string(), "{}", recorded.request);
        } else if let Err(fault) = compare::json(&recorded.reply, &reply) {
            faults.push(format!("{}: {fault}", recorded.request));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
