//! `classes`, `forms` and `survey`.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::json;

use crate::run::{seesaw, seesaw_fed};

#[test]
fn every_format_holds_the_same_counts() {
    let lines = seesaw("classes 0..8 --format json").json();
    let five = json!({"n": 5, "rule": "123=321 anywhere", "classes": "3", "nontrivial": "3", "singletons": "0",
        "identity": "24", "reversed": "24", "method": "induction"});
    assert_eq!(lines.len(), 9);
    assert_eq!(lines[5], five);
    assert_eq!(
        lines[8]["guesses"],
        json!([{"formula": "1", "from": 6, "spare": 2, "next": ["1", "1", "1"], "latex": "1"}])
    );

    let csv = seesaw("classes 5 --format csv").out;
    assert_eq!(
        csv.lines().nth(1),
        Some("5,123=321 anywhere,3,3,0,24,24,induction")
    );
    let sizes = seesaw("classes 5 --sizes --format csv").out;
    assert!(sizes.ends_with("\n5,123=321 anywhere,80,1,induction\n"));

    let bfile = seesaw("classes 0..6 --quantity identity --method sweep --format bfile").out;
    assert!(
        bfile.ends_with("bfile\n0 1\n1 1\n2 1\n3 2\n4 4\n5 24\n6 720\n"),
        "{bfile}"
    );
}

#[test]
fn a_figure_that_the_method_does_not_give_is_null() {
    let count =
        seesaw("classes 40 -r '123=132 doubly-adjacent' --format json --memory 5MB").first_json();
    assert_eq!(count["identity"], "102334155");
    assert_eq!(count["reversed"], "1");
    assert_eq!(count["method"], "clusters");

    let count = seesaw("classes 16 -r '123=321 adjacent' -q identity --format json").first_json();
    assert_eq!(count["classes"], json!(null));
    assert_eq!(count["identity"], "6435");
    assert_eq!(count["method"], "diagram");
}

#[test]
fn a_term_that_cannot_fit_keeps_the_earlier_ones_and_says_what_it_needs() {
    let args = "classes 1..20 -r '123=321 adjacent' --memory 20MB --format bfile";
    let run = seesaw(&format!("{args} --method induction"));
    run.refused("counting 12 cards by induction needs 1");
    assert!(run.out.ends_with("\n10 247892\n11 1687671\n"), "{run:?}");

    let run = seesaw(args);
    run.refused("counting 14 cards by families");
    assert!(run.out.ends_with("\n12 12353544\n13 97462282\n"), "{run:?}");
}

#[test]
fn listings_are_whole() {
    let classes = seesaw("classes 5 --list --format json").json();
    let sizes = classes
        .iter()
        .map(|class| class["members"].as_array().unwrap().len());
    assert_eq!(sizes.collect_vec(), [24, 16, 80]);
    let csv = seesaw("classes 4..5 --list --format csv").out;
    assert_eq!(csv.lines().count(), 1 + 24 + 120);

    let one = json!({"n": 5, "rule": "123=321 anywhere", "hand": [2, 1, 3, 4, 5],
        "least": [1, 2, 3, 5, 4], "size": "16"});
    assert_eq!(seesaw("classes --of 21345 --format json").json(), [one]);
    let listed = seesaw("classes 5 --of 21345 --list --format json").first_json();
    assert_eq!(listed["members"], classes[1]["members"]);

    let forms = seesaw("forms 5 --list --format json").json();
    assert_eq!(forms.len(), classes.len());
    for (form, class) in forms.iter().zip(&classes) {
        assert_eq!(form["least"], class["members"][0]);
    }
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    for (args, cause) in [
        ("classes 5 -r 123=21", "cannot change the number of cards"),
        (
            "classes 5 -r sylvester --method induction",
            "unsound with dashes",
        ),
        (
            "classes 5 -r '123=132 doubly-adjacent' --method ends",
            "unsound",
        ),
        ("classes 5 --method search", "only the quantities"),
        ("classes 5 --quantity size", "the quantities are classes,"),
        ("classes 5 --sizes --format bfile", "one sequence"),
        ("classes 4 --of 21345", "has 5 cards"),
        ("classes 1001", "at most 1000 cards"),
        ("classes 1..99999999999 --list", "at most 1000 cards"),
        (
            "classes 16 -r baxter --sizes",
            "counting 16 cards by sweep needs",
        ),
        (
            "classes 60 -r '123=132 adjacent' --format bfile --memory 1MB",
            "by avoiders",
        ),
        (
            "solve 234567891 -r 12=21 --memory 6MB --count",
            "ran out of memory",
        ),
        ("classes 5 -r baxter --method ends", "two dashes"),
        (
            "classes 5 --method avoiders --sizes",
            "distribution of sizes",
        ),
        (
            "classes 5 -r '123=132 doubly-adjacent' --method avoiders",
            "use clusters",
        ),
        (
            "forms 5 --order best",
            "the orders are auto, lexicographic,",
        ),
        ("forms 5000", "at most 1000 cards"),
        ("survey 11 --games", "at most 10 cards"),
        ("survey 3..5 --games", "not a range"),
        ("survey --file no-such-file", "no-such-file"),
        ("graph 9", "at most 8 cards"),
        ("graph 7 --format svg", "a picture holds at most"),
    ] {
        seesaw(args).refused(cause);
    }
    seesaw_fed("survey --file -", "knuth\n123=12\n").refused("line 2");
}

#[test]
fn a_survey_groups_equal_sequences_and_survives_a_rule_that_runs_out() {
    let rules = "knuth\n123=321 adjacent\nchinese\ndual-knuth\n";
    let run = seesaw_fed("survey 3..10 --file - --memory 400KB --format json", rules);
    run.refused("1 of the rules ran out");
    let rows = run.json();
    let groups = rows.iter().map(|row| row["group"].as_u64().unwrap());
    assert_eq!(groups.collect_vec(), [1, 1, 2]);
    assert_eq!(
        rows[0]["symmetric"],
        json!(["132=231,213=312 adjacent-values"])
    );
    assert_eq!(
        rows[2]["terms"],
        json!(["5", "16", "60", "260", "1260", "6744", "39303"])
    );

    let csv = seesaw_fed("survey 3..10 --file - --memory 400KB --format csv", rules).out;
    let records: Vec<_> = csv::Reader::from_reader(csv.as_bytes())
        .into_records()
        .try_collect()
        .unwrap();
    assert_eq!(&records[0][13], "9496");
    assert_eq!(&records[2][12], "39303");
    assert_eq!(&records[2][13], "");
    seesaw("survey 3..5 --format latex")
        .printed("\n\\texttt{123=321 anywhere} & 5 & 10 & 3 \\\\\n");
}

/// Runs the command at the head of each kept b-file, as far as `memory` goes.
fn kept_results_come_out_again(memory: &str) {
    let results = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../results");
    for entry in fs::read_dir(results).unwrap() {
        let path = entry.unwrap().path();
        let kept = fs::read_to_string(&path).unwrap();
        if path.extension().unwrap() != "txt" {
            continue;
        }
        let (_, args) = kept
            .lines()
            .nth(1)
            .unwrap()
            .split_once(": seesaw ")
            .unwrap();
        let again = seesaw(&format!("{args} --memory {memory}")).out;
        // The second line names the version, and any later comment is a note on the terms.
        let is_made = |&(number, line): &(usize, &str)| number < 2 || !line.starts_with('#');
        for ((number, old), new) in kept.lines().enumerate().filter(is_made).zip(again.lines()) {
            assert!(old == new || number == 1, "{}: {new}", path.display());
        }
        assert!(again.lines().count() > 10, "{}", path.display());
    }
}

#[test]
fn the_first_terms_of_the_kept_results_come_out_again() {
    kept_results_come_out_again("2MB");
}

#[test]
#[ignore = "long"]
fn the_kept_results_come_out_again_in_two_gigabytes() {
    kept_results_come_out_again("2GB");
}

#[test]
fn no_line_of_a_bfile_is_too_long_for_the_oeis() {
    for command in ["classes 0..3", "census 3"] {
        let bfile = seesaw(&format!("{command} -r 'one-first(7)' --format bfile")).out;
        assert_eq!(bfile.lines().map(str::len).max(), Some(1000), "{command}");
    }
}

#[test]
fn a_long_survey_is_cut_into_tables_that_fit_a_page() {
    let latex = seesaw("survey 4 --family threes --format latex").out;
    let tabulars = latex.split(r"\begin{tabular}").skip(1);
    let rows = tabulars.map(|tabular| {
        tabular.matches("\n\\texttt").count() + tabular.matches("\n\\parbox").count()
    });
    assert!(rows.clone().all(|rows| rows <= 32));
    assert!(rows.sum::<usize>() >= 183);
}
