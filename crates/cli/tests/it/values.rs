//! The values of flags: what is refused, and what gets a note.

use crate::run::seesaw;

#[test]
fn a_seed_out_of_range_is_told_the_range() {
    for command in ["deal", "play", "worksheet", "strategies 9"] {
        for seed in ["98804262199142645760", "1.5", "-1"] {
            seesaw(&format!("{command} --seed={seed}")).refused("from 0 to 18446744073709551615");
        }
    }
    assert_eq!(seesaw("deal --seed 18446744073709551615").status, 0);
}

#[test]
fn a_rule_whose_letters_skip_is_run_with_a_note() {
    for command in ["classes 4", "solve 1234", "survey 4"] {
        let run = seesaw(&format!("{command} --rule acub=caub --format json"));
        assert_eq!(run.json()[0]["rule"], "1342=3142 anywhere");
        assert_eq!(run.err.matches("note: ").count(), 1, "{run:?}");
    }
    assert_eq!(seesaw("classes 4 --rule acb=cab").err, "");
}
