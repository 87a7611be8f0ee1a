//! What the last release gave to programs, which every later one must still give.
//!
//! `scripts/release/record.py` made the record from that release. JSON may gain fields and CSV may gain
//! columns on the right. Where a wrong result is corrected, edit its line of the record in the same commit.

use std::iter::zip;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::run::{seesaw, seesaw_fed};

/// Stands in the record for a value that may change, such as prose or the choice among shortest games.
const ANY_VALUE: &str = "*";

/// The record has only so many lines of any JSON or CSV.
const MOST_LINES: usize = 12;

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
    /// The first lines of JSON.
    objects: Option<Vec<Value>>,
    /// The header of CSV.
    columns: Option<Vec<String>>,
    /// Its first rows, each as an object.
    rows: Option<Vec<Value>>,
    /// The lines of a b-file, less its comments.
    terms: Option<Vec<String>>,
}

impl RecordedRun {
    fn check(&self) -> Result<(), String> {
        let run = seesaw_fed(&self.command, self.stdin.as_str());
        if run.status != self.status {
            return Err(format!("the status is {}: {}", run.status, run.err));
        }
        if let Some(objects) = &self.objects {
            let lines = run.out.lines().take(MOST_LINES);
            let today = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
            compare(&json!(objects), &today.collect())?;
        }
        if let (Some(columns), Some(rows)) = (&self.columns, &self.rows) {
            compare_csv(columns, rows, &run.out)?;
        }
        if let Some(terms) = &self.terms {
            let today = run.out.lines().filter(|line| !line.starts_with('#'));
            compare(&json!(terms), &today.collect())?;
        }
        Ok(())
    }
}

/// Whether today's value holds all of the released one. Objects may have gained fields, at any depth.
fn compare(released: &Value, today: &Value) -> Result<(), String> {
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, old_value) in old {
                let new_value = new.get(name).ok_or(format!("{name} is missing"))?;
                compare(old_value, new_value).map_err(|fault| format!("{name}: {fault}"))?;
            }
            Ok(())
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            zip(old, new).try_for_each(|(old_item, new_item)| compare(old_item, new_item))
        }
        _ if released == today || released == ANY_VALUE => Ok(()),
        _ => Err(format!("{released} has become {today}")),
    }
}

fn compare_csv(columns: &[String], rows: &[Value], today: &str) -> Result<(), String> {
    let mut table = csv::Reader::from_reader(today.as_bytes());
    let header = table.headers().unwrap().clone();
    if !header.iter().take(columns.len()).eq(columns) {
        return Err(format!("the columns have become {header:?}"));
    }
    let records = table.records().take(MOST_LINES);
    let objects = records.map(|record| zip(&header, &record.unwrap()).collect::<Value>());
    compare(&json!(rows), &objects.collect())
}

#[test]
fn additions_pass_and_changes_do_not() {
    let released = json!({"n": 6, "steps": [{"cost": 1}], "words": "*"});
    for (today, passes) in [
        (
            json!({"n": 6, "steps": [{"cost": 1, "new": 0}], "words": ""}),
            true,
        ),
        (
            json!({"n": "6", "steps": [{"cost": 1}], "words": ""}),
            false,
        ),
        (json!({"n": 6, "steps": [], "words": ""}), false),
        (json!({"n": 6, "steps": [{"cost": 1}]}), false),
    ] {
        assert_eq!(compare(&released, &today).is_ok(), passes, "{today}");
    }
    let columns = ["n".to_owned(), "rule".to_owned()];
    let rows = [json!({"n": "6", "rule": "a"})];
    assert!(compare_csv(&columns, &rows, "n,rule,new\n6,a,b\n").is_ok());
    assert!(compare_csv(&columns, &rows, "rule,n\na,6\n").is_err());
    assert!(compare_csv(&columns, &rows, "n,rule\n").is_err());
}

#[test]
fn every_command_keeps_its_status_its_fields_and_its_figures() {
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
