//! Any bytes are a certificate or an error. One that the checker accepts counts the classes correctly.
#![no_main]

use std::time::Duration;

use seesaw_swap::classes::Partition;
use seesaw_swap::read::read_certificate;
use seesaw_swap::rewriting::Theorem;
use seesaw_swap::{Hand, Job};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(certificate) = read_certificate(bytes, u64::MAX) else {
        return;
    };
    let job = Job::new().with_threads(1).with_memory(100_000_000);
    let brief = job.clone().with_time_limit(Duration::from_secs(1));
    let Ok(Ok(theorem)) = Theorem::check(certificate, &brief) else {
        return;
    };
    let is_normal = |hand: &Hand| theorem.normal_form(hand, &job).unwrap() == *hand;
    let classes = Partition::new(5, theorem.rule(), &job).unwrap().len();
    assert_eq!(Hand::all(5).filter(is_normal).count(), classes);
});
