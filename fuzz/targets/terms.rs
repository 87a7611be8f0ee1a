//! Any bytes are terms or an error, and any terms are guessed at without a panic.
#![no_main]

use seesaw_swap::formula::Leads;
use seesaw_swap::read::GivenTerms;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(given) = GivenTerms::from_file(bytes, None, None) else {
        return;
    };
    for guess in Leads::of_terms(given.offset.unwrap_or(1), &given.terms).guesses {
        assert_eq!(guess.next.len(), 3);
    }
});
