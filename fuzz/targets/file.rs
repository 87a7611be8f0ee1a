//! Any bytes are a file of hands, or of a game, whose entries are true hands or faults, in order.
#![no_main]

use seesaw_swap::Hand;
use seesaw_swap::hand::{HandFile, Reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let open = |reading| HandFile::new(bytes, reading).ok();
    for file in [
        open(Reading::new()),
        open(Reading::new().relabel(true)).map(HandFile::game),
    ]
    .into_iter()
    .flatten()
    {
        let entries: Vec<_> = file
            .map_while(Result::ok)
            .map(|entry| (entry.line, entry.hand.ok().filter(|hand| hand.len() < 1000)))
            .collect();
        assert!(entries.is_sorted_by_key(|(line, _)| *line));
        for hand in entries.into_iter().filter_map(|(_, hand)| hand) {
            assert_eq!(Hand::new(hand.cards()), Ok(hand));
        }
    }
});
