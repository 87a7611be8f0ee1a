//! Terms, as people type them and programs save them.

use itertools::Itertools;
use seesaw_swap::read::{GivenTerms, Layout};

/// The terms of a file, after the n of the first if it gives one, or the message that refuses it.
fn read_as(file: &str, layout: Option<Layout>, column: Option<&str>) -> String {
    match GivenTerms::from_file(file.as_bytes(), layout, column) {
        Ok(given) => {
            let offset = given.offset.iter().map(|n| format!("from {n}: ")).join("");
            offset + &given.terms.iter().join(" ")
        }
        Err(error) => error.to_string(),
    }
}

fn read(file: &str) -> String {
    read_as(file, None, None)
}

#[test]
fn lists_are_read_as_people_save_them() {
    for file in [
        "1\n-2\n5\n1430\n",
        "a(n)\n1\n−2\n5\n\"1,430\"\n",
        "Some terms, from 2012\n1 -2 5\n1430\n",
        "[1, -2, 5, 1430]",
        "1.0;-2.0;5.0;1430.0;",
        "1,-2,5,\"1,430\"",
        "1,-2,5,\n1430, ...",
        "1, -2,\n5, 1430\n…",
        "[1, -2,\n 5, 1430]",
        "[1 -2\n5 1430]",
        "%1 = [1, -2, 5, 1430]",
        "Out[2]= {1, -2, 5, 1430}",
        "terms := [ 1, -2, 5, 14\\\n30 ];",
        "array([1, -2, 5, 1430], dtype=int64)",
        "(1, -2, 5, 1430)",
        "# stripped\nA999001 ,1,-2,5,1430,",
        "1\n-2\n5\n14\\\n30",
        "name,classes\na,1\nb,-2\nc,5\nd,1430",
        "1\n\n-2\n\n5\n\n1430",
        "1.000000e+00\n-2.000000e+00\n5.000000e+00\n1.430000e+03",
    ] {
        assert_eq!(read(file), "1 -2 5 1430", "{file}");
    }
    assert_eq!(read("[24,120,720,\n5040]"), "24 120 720 5040");
    assert_eq!(read("24,120,720,\n5040"), "24 120 720 5040");
    assert_eq!(read("[1, 2,\n 2, 3,\n 3, 4,\n 4]"), "1 2 2 3 3 4 4");
}

#[test]
fn numbered_terms_keep_their_offset() {
    for file in [
        "# A comment\n-1 1\n0 -2\n\n1 429 # and another\n2 1430\n",
        "\u{feff}-1\t1\r\n0\t−2\r\n1\t429\r\n2\t1430",
        "-1,1\n0,-2\n1,429\n2,\"1,430\"\n",
        "-1,1,\n0,-2,\n1,429,\n2,1430,\n",
        "n a(n)\n-1 1\n0 -2\n1 429\n2 14\\\n30",
        ",0\n-1,1\n0,-2\n1,429\n2,1430",
        "cards,classes\n-1,1\n0,-2\n1,429\n2,1430",
        "order,a(n)\n-1,1\n0,-2\n1,429\n2,1430",
        "(-1, 1)\n(0, -2)\n(1, 429)\n(2, 1430)",
        "n,a(n)\n-1,1\n0,-2\n1,429\n2,\"1,430\"",
        "A title\ncount;N\n1;-1\n-2;0\n429;1\n1 430;2",
        "n,rule,classes,nontrivial\n-1,\"a,b\",1,0\n0,x,-2,0\n1,x,429,0\n2,x,1430,0",
        "| n | terms |\n|--|--|\n| -1 | 1 |\n| 0 | -2 |\n| 1 | 429 |\n| 2 | 1430 |",
    ] {
        assert_eq!(read(file), "from -1: 1 -2 429 1430", "{file}");
    }
}

#[test]
fn terms_with_two_readings_are_refused_and_slips_are_named() {
    for (file, cause) in [
        ("# nothing\n", "there are no terms"),
        ("1 1\n2 2\n4 5\n", "line 3: n = 3 should come next"),
        (
            "1 1\n2 2\n3\n",
            "line 3: a line of a b-file has n and then a(n)",
        ),
        ("1 1\n2 5\n3 1 430\n", "line 3: "),
        ("1,,5,14", "a term is missing"),
        ("1\n#N/A\n5", "line 2: '#N/A' is not a whole number"),
        (
            "132\n429\n1,430\n",
            "line 3: '1,430' may be one term or several",
        ),
        (
            "429\n1 430\n4 862\n",
            "line 2: '1 430' may be one term or several",
        ),
        (
            "1, 2, 5, 14, 42, 132, 429, 1 430, 4 862",
            "'1 430' may be one term or several",
        ),
        ("429 1\u{202f}430", "may be one term or several"),
        ("429;1,430", "'1,430' may be one term or several"),
        ("24, 120, 720, 5,040", "'5,040' may be one term or several"),
        ("720 5 040", "'040' starts with 0"),
        ("1 2 x", "line 1: 'x' is not a whole number"),
        ("1 2 1.5E+20", "'1.5E+20' may have been rounded"),
        ("1, 2, 5, …, 132", "'…' stands for terms that were left out"),
        (
            "1, 2, 5, ...\n132, 429",
            "'...' stands for terms that were left out",
        ),
        ("1,1,0\n2,2,0\n3,5,1", "a table of 3 columns, or a list"),
        ("1 1 0\n4 2 0\n9 5 1", "choose --layout lines"),
        (
            "n,even,odd\n1,1,0\n2,1,1",
            "--column must name the column of the terms, which is one of: even, odd",
        ),
        (
            "n,a(n)\n1,1\n2,\n3,5",
            "line 3: the cell under a(n) is empty",
        ),
        ("n,a(n)\n8,1,430", "line 2: the row has 3 cells"),
        ("[1, 2, 3]\n[3, 4, 5]", "several lists"),
        ("[1, 2]\n[3, 4]", "line 2: n = 2 should come next"),
        ("cards,classes\n2,2\n4,4", "line 3: n = 3 should come next"),
        ("classes\n1\n2\n\"\"\n14\n42", "line 4: this line is blank"),
        ("NaN\n2\n5", "line 1: 'NaN' is not"),
        ("a(n)\nunknown\n2\n5", "line 2: 'unknown' is not"),
        ("a(1) = 1\na(2) = 2", "line 1: 'a(1)' is not"),
        (
            "1, 2, 5,\n1,430,\n4,862",
            "'1,430' may be one term or several",
        ),
        (
            "[1, 2, 5,\n1,430,\n4,862]",
            "'1,430' may be one term or several",
        ),
        (
            "1,2,5,\n1 430,\n4 862",
            "'1 430' may be one term or several",
        ),
        ("1,125\n2,250\n3,375", "'1,125' may be one term or several"),
        ("1 1 1\n2 2 2\n3 132 720", "a table of 3 columns"),
        ("1 2 5 14\n42 132 429\n1430", "choose --layout lines"),
        ("Catalan: 1, 2, 5\n14, 42", "line 1: 'Catalan:' is not"),
        (&"1 ".repeat(1_000_001), "over a million terms"),
    ] {
        assert!(read(file).contains(cause), "{file:.40}: {}", read(file));
    }
}

#[test]
fn the_layout_or_the_column_chooses_a_reading() {
    assert_eq!(
        read_as("1 1\n2 5\n14 42", Some(Layout::Lines), None),
        "1 1 2 5 14 42"
    );
    assert_eq!(
        read_as("n,even,Odd\n1,1,0\n2,1,1", None, Some("odd")),
        "from 1: 0 1"
    );
    assert!(read_as("n,a(n)\n1,1", None, Some("odd")).contains("one of: a(n)"));
    assert_eq!(
        read_as("m,count,other\n3,5,0", None, Some("count")),
        "from 3: 5"
    );
    assert_eq!(read_as("count\n3\n5", None, Some("count")), "3 5");
}
