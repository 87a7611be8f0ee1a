//! No file of hands can cause a panic, or ask for endless memory.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seesaw_swap::Hand;
use seesaw_swap::hand::Reading;
use seesaw_swap::read::HandFile;

#[test]
#[ignore = "long"]
fn a_short_line_cannot_ask_for_endless_memory() {
    let file = format!("[{}]\n312\n", ["\"1..10000000\""; 10_000].join(","));
    let entries = HandFile::new(file.as_bytes(), Reading::new()).unwrap();
    let sizes = entries
        .map(|entry| entry.unwrap().hand.map(|hand| hand.len()).ok())
        .collect_vec();
    assert_eq!(
        sizes,
        [&[Some(10_000_000); 10][..], &[None, Some(3)]].concat()
    );
}

#[test]
#[ignore = "long"]
fn a_record_of_too_many_pieces_is_refused() {
    for (start, piece, pieces, end, cause) in [
        ("hand,par\n321", ",", 21, "", "20 million cells"),
        ("n,hands\n3,", "312;", 21, "", "20 million items"),
        ("{\"hands\":[", "[1],", 21, "[1]]}", "20 million items"),
        ("[", "[1],", 21, "[1]]", "20 million items"),
        ("[", "1,\n", 21, "1]", "20 million lines"),
        ("{\"hand\":[", "1,", 11, "1]}", "million cards"),
    ] {
        let file = [start, &piece.repeat(pieces * 1_000_000), end].concat();
        let message = match HandFile::new(file.as_bytes(), Reading::new())
            .unwrap()
            .next()
            .unwrap()
        {
            Ok(entry) => entry.hand.unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(message.contains(cause), "{start}{piece}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_hands_or_faults(
        text in r##"([0-4]|[0-4] |[ ,;\n\t\r"'#:.=>éA–\\-]|[\[\](){}]|hand|moves|swap | and |Permutation|Cycles|array|size=|np\.int8|\{"hand":){0,14}"##,
        relabel: bool,
    ) {
        let reading = Reading::new().relabel(relabel);
        let from_file = HandFile::new(text.as_bytes(), reading).unwrap().game().flatten().map(|entry| entry.hand);
        for hand in from_file.chain([reading.hand(&text)]).flatten() {
            prop_assert_eq!(Hand::new(hand.cards()), Ok(hand));
        }
    }
}
