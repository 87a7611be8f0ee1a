//! Any text is a rule or an error. A rule reads back as it is printed, and its moves can be undone.
#![no_main]

use seesaw_swap::read::RuleFile;
use seesaw_swap::{Hand, Rule};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<Rule>() {
        Ok(rule) => {
            assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
            let hand = Hand::new([2, 5, 1, 3, 4]).unwrap();
            for played in rule.moves(&hand).iter().take(2) {
                assert!(rule.move_between(&hand.after(played), &hand).is_some());
            }
        }
        Err(fault) => assert!(!fault.to_string().is_empty()),
    }
    if let Err(fault) = RuleFile::read(bytes, None, u64::MAX) {
        assert!(!fault.to_string().is_empty());
    }
});
