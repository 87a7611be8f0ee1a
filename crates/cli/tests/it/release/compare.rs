//! Whether today's output still holds all that the release printed. An error says where it does not.

use html5gum::{Token, Tokenizer};
use serde_json::{Value, json};

/// Text must be the same. HTML and SVG may be spelt otherwise, as with other quotes.
pub fn text(released: &str, today: &str) -> Result<(), String> {
    if released.starts_with('<') {
        lines(&elements(released), &elements(today))
    } else {
        lines(released, today)
    }
}

/// A line for the start of each element, with its attributes, and for each run of text.
fn elements(markup: &str) -> String {
    let mut lines = Vec::new();
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::StartTag(tag) => lines.push(format!("{:?} {:?}", tag.name, tag.attributes)),
            Token::String(text) => lines.push(format!("{text:?}")),
            _ => {}
        }
    }
    lines.join("\n")
}

fn lines(released: &str, today: &str) -> Result<(), String> {
    if released == today {
        return Ok(());
    }
    for (old, new) in released.lines().zip(today.lines()) {
        if old != new {
            return Err(format!("{old:?} has become {new:?}"));
        }
    }
    Err("lines were added or lost at the end".to_owned())
}

/// Objects may have gained fields, at any depth.
pub fn json(released: &Value, today: &Value) -> Result<(), String> {
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, old_value) in old {
                let new_value = new.get(name).ok_or(format!("{name} is missing"))?;
                json(old_value, new_value).map_err(|fault| format!("{name}: {fault}"))?;
            }
            Ok(())
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (old_item, new_item) in old.iter().zip(new) {
                json(old_item, new_item)?;
            }
            Ok(())
        }
        // A saved game is JSON inside a string.
        (Value::String(old), Value::String(new)) if old.starts_with('{') => json_lines(old, new),
        (Value::String(old), Value::String(new)) => text(old, new),
        _ if released == today => Ok(()),
        _ => Err(format!("{released} has become {today}")),
    }
}

pub fn json_lines(released: &str, today: &str) -> Result<(), String> {
    let parse = |text: &str| -> Value {
        text.lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .collect()
    };
    json(&parse(released), &parse(today))
}

/// Rows may have gained cells on the right.
pub fn csv(released: &str, today: &str) -> Result<(), String> {
    let old_rows = csv_rows(released);
    let new_rows = csv_rows(today);
    if old_rows.len() != new_rows.len() {
        return Err(format!("there are {} rows", new_rows.len()));
    }
    for (old, new) in old_rows.iter().zip(&new_rows) {
        if !new.starts_with(old) {
            return Err(format!("{old:?} has become {new:?}"));
        }
    }
    Ok(())
}

fn csv_rows(text: &str) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn additions_pass_and_changes_do_not() {
    let released = json!({"n": 6, "moves": [{"cards": [1, 2]}], "to": null});
    let passes = |today: Value| json(&released, &today).is_ok();
    assert!(passes(
        json!({"n": 6, "moves": [{"cards": [1, 2], "new": 0}], "to": null})
    ));
    assert!(!passes(
        json!({"n": "6", "moves": [{"cards": [1, 2]}], "to": null})
    ));
    assert!(!passes(
        json!({"n": 6, "moves": [{"cards": [1, 2, 3]}], "to": null})
    ));
    assert!(!passes(json!({"n": 6, "moves": [{"cards": [1, 2]}]})));

    assert!(csv("n,rule\n6,a\n", "n,rule,new\n6,a,b\n").is_ok());
    assert!(csv("n,rule\n6,a\n", "rule,n\na,6\n").is_err());
    assert!(csv("n,rule\n6,a\n", "n,rule\n").is_err());
    assert!(text("a\n", "a\nb\n").is_err());

    assert!(text("<li class=a>1", "<li class=\"a\">1</li>").is_ok());
    assert!(text("<li class=a>1", "<li class=b>1").is_err());
    assert!(text("<li class=a>1", "<li class=a>2").is_err());
}
