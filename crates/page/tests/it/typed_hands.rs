//! The hands that a teacher types or pastes for a worksheet.

use serde_json::{Value, json};

use crate::request::reply;

fn sheet_of_typed(hands: &str) -> Value {
    let request = json!({ "ask": "worksheet", "cards": 6, "count": 1, "seed": "1", "hands": hands, "hints": true });
    reply(&request.to_string())
}

#[test]
fn typed_hands_may_be_numbered_in_any_usual_way() {
    for typed in [
        "#1 14325\n#2 21345",
        "1. 14325\n2. 21345",
        "1) 1 4 3 2 5\n2) 2 1 3 4 5",
        "Hand 1: 14325\nHand 2: 21345",
        "- 14325\n- 21345",
        "(a) 14325\r\n(b) 21345\r\n",
    ] {
        let sheet = &sheet_of_typed(typed)["ok"];
        assert_eq!(sheet["link"], "hands=14325.21345&v=1", "{typed}");
        assert_eq!(sheet["lost"], json!([2]));
    }
}

#[test]
fn a_label_is_never_taken_for_a_card() {
    let sheet = &sheet_of_typed("2. 3 2 1\n3. 3 2 1\n4. 3 2 1\n(4) 3 2 1")["ok"];
    assert_eq!(sheet["link"], "hands=321.321.321.321&v=1");
}

#[test]
fn a_slip_in_a_numbered_hand_is_named() {
    for first in [
        "#1 14335",
        "#1 1432x",
        "#1, 1435",
        "1. 14335",
        "Hand 1: 14335",
    ] {
        let error = &sheet_of_typed(&format!("{first}\n#2 21345"))["error"];
        assert!(error.as_str().unwrap().starts_with("line 1: "), "{error}");
    }
}

#[test]
fn typed_hands_are_never_replaced_by_dealt_ones() {
    let sixty = "321\n".repeat(60);
    for (typed, cause) in [("# 14325", "no hand was found"), (&sixty, "not 60")] {
        let error = &sheet_of_typed(typed)["error"];
        assert!(error.as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn a_teacher_is_given_the_notes_on_a_pasted_table() {
    let hands = "Class 7b\nname\thand\nAda\t14325\nBo\t4231";
    let reply = sheet_of_typed(hands);
    assert_eq!(reply["ok"]["count"], 2);
    let note = "line 1: \"Class 7b\" is taken for a title or a header";
    assert_eq!(reply["ok"]["notes"], json!([note]));
}

#[test]
fn a_pasted_hand_that_does_not_suit_the_sheet_is_named() {
    for (hands, cause) in [
        ("312\nx", "line 2: \"x\""),
        ("312\n\n14..1", "line 3: "),
        ("hand,rule\n312,knuth", "line 2: its rule is"),
        ("hand,target\n312,213", "line 2: its target is"),
    ] {
        let reply = sheet_of_typed(hands);
        assert!(
            reply["error"].as_str().unwrap().starts_with(cause),
            "{reply}"
        );
    }
}
