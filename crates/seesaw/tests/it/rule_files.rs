//! Files of rules, which may be saved in all the ways that files of hands may.

use itertools::Itertools;
use seesaw_swap::read::RuleFile;

const BOTH: &str = "132=312,213=231 adjacent; 123=321 anywhere";

/// The rules of a file and its notes.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> (String, String) {
    let file = RuleFile::read(bytes.as_ref(), None, u64::MAX).unwrap();
    (file.rules.iter().join("; "), file.notes.join("\n"))
}

#[test]
fn tables_are_read_as_those_of_hands_are() {
    for file in [
        "id,rule\n#1,knuth\n2,seesaw",
        "#,rule,setting\n1,\"132=312,213=231\",adjacent\n2,seesaw,",
        "#,rule\n1,knuth\n2,seesaw",
        "Rule #,Rule\n1,knuth\n2,seesaw",
        "name,rule\nRule #1,knuth\nRule #2,seesaw",
        "rule,settings\n\"132=312,213=231\",adjacent\n123=321,anywhere",
        "rule,note\nknuth,\"two\nlines\"\nseesaw",
        "| rule | setting |\n|---|---|\n| 132=312,213=231 | adjacent |\n| 123=321 anywhere | |",
        "n,rule\n1,knuth # one, two\n# a remark\n2,seesaw#three",
        "rule#mine\nknuth\nseesaw",
        "#\tRules\nknuth\nseesaw",
        "rule,setting#mine\n\"132=312,213=231\",adjacent\n123=321,classical",
        "rule,setting\nknuth,\n123=321,",
        "rule,setting\n\"xzy ~ zxy, yxz ~ yzx\",consecutive\nabc=cba,anywhere",
        "id,rule\n1,knuth\n2,\n# 3,baxter\n4,seesaw",
        "#1 knuth\n2. 123=321\n#3 is to come",
        "rule,,\nknuth,,\nseesaw,,",
        "% mine\nknuth# one\n// more\n-----\nseesaw",
    ] {
        assert_eq!(read(file), (BOTH.to_owned(), String::new()), "{file}");
    }
    let units = "\u{feff}knuth\r\nseesaw".encode_utf16();
    assert_eq!(read(units.flat_map(u16::to_be_bytes).collect_vec()).0, BOTH);
}

#[test]
fn a_title_is_passed_over_with_a_note() {
    for title in [&b"My rules"[..], b"R\xe8gles d\x92\xe9t\xe9", b"\xdcbung 1"] {
        let (rules, notes) = read([title, b"\nknuth\nseesaw"].concat());
        assert_eq!(rules, BOTH);
        assert!(
            notes.starts_with("line 1: ") && notes.contains("is taken for a title"),
            "{notes}"
        );
    }
}

#[test]
fn faults_are_named() {
    for (file, cause) in [
        ("PK\x03\x04\x14\0", "as UTF-8 text"),
        ("123=132 adjacnt\n123=321", "line 1: "),
        ("knuth adjacnt\n123=321", "line 1: "),
        ("abc=cbx\n123=321", "line 1: "),
        ("seesaw\nknuht", "line 2: "),
        ("knuht", "line 1: "),
        (
            "rule,n\nknuth,1\nn;rule\n2;seesaw",
            "line 3: this is a second header",
        ),
        ("#1 abc~cba\n#2 123=321", "line 1: "),
        ("id,rule\n#1,123=32", "line 2: "),
        ("rule,setting\n123=321,#N/A", "line 2: "),
        ("id,rule\nknuth", "line 2: the row has 1 cell"),
        ("rule\n# none", "no rule"),
    ] {
        let message = RuleFile::read(file.as_bytes(), None, u64::MAX)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{file}: {message}");
    }
}

#[test]
fn a_misspelt_first_rule_is_no_title() {
    for first in [
        "knuht",
        "dual knut",
        "knuth adjacnt",
        "knuht adjacent",
        "123=1322",
    ] {
        let error =
            RuleFile::read(format!("{first}\nseesaw").as_bytes(), None, u64::MAX).unwrap_err();
        assert!(error.to_string().starts_with("line 1: "), "{first}");
    }
}

#[test]
fn a_row_that_may_have_lost_its_rule_or_its_setting_is_an_error() {
    for file in [
        "rule,note,setting\n123=132,adjacent",
        "id,rule\n#1,knuht\n2,seesaw",
    ] {
        let error = RuleFile::read(file.as_bytes(), None, u64::MAX).unwrap_err();
        assert!(error.to_string().starts_with("line 2: "), "{file}");
    }
}

#[test]
fn a_row_with_two_readings_is_refused_with_both() {
    for (file, cause) in [
        (
            "rule,type\n123=321,consecutive",
            "may be 123=321 anywhere, or 123=321 adjacent",
        ),
        ("rule,type\n123=321,adjacent", "head column 2 \"setting\""),
        ("rule,type\n123=321,(adjacent)", "or 123=321 adjacent"),
        ("rule,type\n123=321,doubly adjacent", "doubly-adjacent"),
        (
            "rule,note\n123=132,213=231",
            "\"123=132,213=231\" or only \"123=132\"; put it in quotes",
        ),
        ("note,rule\n213=231, 123=132", "\"213=231,123=132\""),
        ("rule;note\n123=132;213=231", "put it in quotes"),
        (
            "rule,setting\n123=321,\n123=132,adjacent",
            "anywhere or the same as in another row",
        ),
        (
            "rule,setting\n123=132,adjacent\n123=321,",
            "line 3: the setting of \"123=321\" is empty",
        ),
        (
            "knuth\nxzy ~ zxy, yxz ~ yzx",
            "line 2: a rule in letters needs its setting",
        ),
        ("rule,n\nacub=caub,1", "ac-b=ca-b"),
    ] {
        let message = RuleFile::read(file.as_bytes(), None, u64::MAX)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{file}: {message}");
    }
    assert_eq!(read("rule,note\n\"123=132\",213=231").0, "123=132 anywhere");
    assert_eq!(read("rule,type\n123=321,classical").0, "123=321 anywhere");
}
