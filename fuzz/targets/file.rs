//! Any bytes are a file of hands, of a game or of rules, and give true values or faults, in order.
#![no_main]

use seesaw_swap::Hand;
use seesaw_swap::hand::Reading;
use seesaw_swap::read::{HandFile, RuleFile};

/// Checking a larger hand again would only slow the search.
const MAX_CHECKED_CARDS: usize = 1000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = HandFile::new(bytes, Reading::new()) {
        check_hands(file);
    }
    if let Ok(file) = HandFile::new(bytes, Reading::new().relabel(true)) {
        check_hands(file.game());
    }
    if let Ok(file) = RuleFile::read(bytes, None, u64::MAX) {
        assert!(!file.rules.is_empty());
    }
});

fn check_hands(file: HandFile) {
    let mut last_line = 1;
    for entry in file.map_while(Result::ok) {
        assert!(entry.line >= last_line);
        last_line = entry.line;
        if let Ok(hand) = entry.hand
            && hand.len() < MAX_CHECKED_CARDS
        {
            assert_eq!(Hand::new(hand.cards()), Ok(hand));
        }
    }
}
