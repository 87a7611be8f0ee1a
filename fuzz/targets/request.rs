//! Any request gets a reply or an error, as JSON.
#![no_main]

use std::sync::LazyLock;

use seesaw_swap::{Job, request};

static JOB: LazyLock<Job> = LazyLock::new(|| Job::new().with_threads(1));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let reply: serde_json::Value = serde_json::from_str(&request::answer(text, &JOB)).unwrap();
    assert!(reply.get("ok").is_some() != reply.get("error").is_some());
});
