//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::failure::Failure;

/// How long work has to notice the flag. A program that waits for input never does.
const GRACE: Duration = Duration::from_millis(500);

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let handler = || {
        FLAG.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(Failure::from(seesaw_swap::Error::Cancelled).report() as i32);
    };
    // Without a handler, Ctrl-C still ends the process.
    ctrlc::set_handler(handler).ok();
    Arc::default()
});

/// The flag that Ctrl-C raises.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}
