//! The values of flags that are refused.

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
fn a_rule_with_two_readings_is_refused_by_every_command() {
    for command in ["classes 5", "solve 1234", "survey 4"] {
        seesaw(&format!("{command} --rule acub=caub")).refused("ac-b=ca-b");
        seesaw(&format!("{command} --rule 'xzy ~ zxy, yxz ~ yzx'")).refused("needs its setting");
    }
    let knuth = seesaw("classes 5 --rule 'xzy ~ zxy, yxz ~ yzx consecutive' --format json");
    assert_eq!(knuth.first_json()["classes"], "26");
}
