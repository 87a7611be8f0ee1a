//! Worksheets.

use itertools::Itertools;
use seesaw_swap::draw::worksheet::{SheetOptions, Worksheet, islands_sheet};
use seesaw_swap::game::play::Link;
use seesaw_swap::{Job, Rule};

use crate::plain::{PlainRule, hand};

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
