//! `seesaw census`.

use serde_json::json;

use crate::run::seesaw;

#[test]
fn json_has_one_object_for_each_size() {
    let run = seesaw("census 0..5 --format json --farthest 1");
    let lines = run.json();
    assert_eq!(run.status, 0);
    assert_eq!(run.err, "");
    assert_eq!(lines.len(), 6);
    assert_eq!(lines[0]["counts"], json!([1]));
    assert_eq!(
        lines[3],
        json!({"n": 3, "rule": "123=321 anywhere", "from": [1, 2, 3], "counts": [1, 1], "unreachable": 4,
               "farthest": [[3, 2, 1]], "mean": 0.5, "longest": 1})
    );
}

#[test]
fn csv_and_bfiles_hold_the_same_counts() {
    let csv = seesaw("census --from 132 --rule knuth --format csv").out;
    assert!(csv.starts_with(
        "n,rule,distance,count\n\
         3,\"132=312,213=231 adjacent\",0,1\n\
         3,\"132=312,213=231 adjacent\",1,1\n"
    ));
    let counts = seesaw("census 4 --format bfile").out;
    assert!(counts.ends_with("\n0 1\n1 3\n"));
    let longest_games = seesaw("census 6..9 --format bfile").out;
    assert!(longest_games.ends_with("\n6 9\n7 9\n8 9\n9 10\n"));
}

#[test]
fn a_census_that_cannot_fit_is_refused_and_earlier_ones_are_kept() {
    let run = seesaw("census 10..12 --memory 20MB --format json");
    run.refused("the census of 12 cards needs 64.");
    assert_eq!(run.json().len(), 2);
    seesaw("census 15 --memory 16GB").refused("--checkpoint DIR");
    seesaw("census 17").refused("at most 16 cards");
    seesaw("census 9..3").refused("backwards");
    seesaw("census 5 --from 1234").refused("the hand has 4");
}
