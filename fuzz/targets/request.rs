//! Any request gets a reply or an error, as JSON.
#![no_main]

use std::sync::LazyLock;

use seesaw_swap::Job;

static JOB: LazyLock<Job> = LazyLock::new(|| Job::new().with_threads(1));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let reply = seesaw_page::answer(text, &JOB);
    let reply: serde_json::Value = serde_json::from_str(&reply).unwrap();
    let is_ok = reply.get("ok").is_some();
    let is_error = reply.get("error").is_some();
    assert_ne!(is_ok, is_error);
});
