//! Worksheets, and the hands that a teacher types for them.

use itertools::Itertools;
use seesaw_swap::draw::worksheet::{SheetOptions, Worksheet, islands_sheet};
use seesaw_swap::game::play::Link;
use seesaw_swap::{Job, Rule};
use serde_json::{Value, json};

use crate::plain::{PlainRule, hand};
use crate::request::reply;

#[test]
fn a_worksheet_is_graded_and_its_key_is_right() {
    let job = Job::new();
    let seesaw = Rule::seesaw();
    for (n, asked, given) in [(4, 6, 3), (6, 48, 48), (8, 1, 1), (10, 6, 6)] {
        let sheet = Worksheet::graded(n, asked, &seesaw, 4, &job).unwrap();
        let hands = sheet.answers.iter().map(|answer| &answer.hand);
        assert_eq!(hands.unique().count(), given);
        if n <= 8 {
            assert!(sheet.answers.is_sorted_by_key(|answer| answer.length));
        }
        let plain = PlainRule::new(&seesaw);
        for answer in &sheet.answers {
            assert!(answer.optimal);
            assert!(plain.replay(&answer.hand, &answer.moves).is_sorted());
        }
        assert!(!sheet.link.parse::<Link>().unwrap().hints);
    }
    let islands = islands_sheet(&seesaw, &SheetOptions::new(), &Job::new()).unwrap();
    assert!(islands.contains("The 24 hands make 10 islands."));
}

#[test]
fn a_sheet_with_a_lost_hand_sets_every_hand_alike() {
    let sheet = Worksheet::of(
        vec![hand("14325"), hand("21345")],
        &Rule::seesaw(),
        &Job::new(),
    )
    .unwrap()
    .html();
    let (problems, _) = sheet.split_once("Answer key").unwrap();
    assert_eq!(problems.matches("Can it be done?").count(), 2);
    assert!(!problems.contains("Par "));
}

#[test]
fn every_page_has_the_title_as_text_and_a_number_and_the_seed() {
    let sheet = Worksheet::graded(6, 20, &Rule::seesaw(), 2012, &Job::new()).unwrap();
    let options = SheetOptions::new().with_title("<b>7B</b> & co").unwrap();
    let html = sheet.with_options(options.with_key(false)).html();
    let pages = html.split("<article>").skip(1).collect_vec();
    assert!(pages.len() > 2);
    for (page, number) in pages.iter().zip(1..) {
        let numbering = format!("Page {number} of {}", pages.len());
        for part in [
            "&lt;b&gt;7B&lt;/b&gt; &amp; co",
            "Name",
            "Seed 2012",
            &numbering,
        ] {
            assert!(page.contains(part), "page {number} lacks {part}");
        }
    }
    assert!(!html.contains("Answer key") && !html.contains("<b>7B"));
}

#[test]
fn a_qr_code_leads_only_to_a_web_address() {
    for address in ["example.org", "javascript:1", "https://", "https://a b"] {
        assert!(SheetOptions::new().with_address(address).is_err());
    }
}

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
