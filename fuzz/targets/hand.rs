//! Any text is a hand or an error, under every reading, and a hand reads back as it is printed.
#![no_main]

use seesaw_swap::Hand;
use seesaw_swap::hand::{Notation, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let plain = Reading::new();
    for reading in [
        plain,
        plain.relabel(true),
        plain.degree(9),
        plain.notation(Notation::Row),
        plain.notation(Notation::Cycles),
        plain.notation(Notation::CyclesFromZero),
    ] {
        match reading.hand(text) {
            Ok(hand) if (1..1000).contains(&hand.len()) => {
                assert_eq!(Hand::new(hand.cards()).as_ref(), Ok(&hand));
                assert_eq!(hand.to_string().parse(), Ok(hand));
            }
            Ok(_) => {}
            Err(fault) => assert!(!fault.to_string().is_empty()),
        }
    }
});
