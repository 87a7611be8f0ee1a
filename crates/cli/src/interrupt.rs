//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::failure::Failure;

/// How long work has to notice the flag. A program that waits for input never does.
const GRACE: Duration = Duration::from_millis(500);

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    // If no handler can be set, Ctrl-C still ends the process.
    ctrlc::set_handler(cancel_then_exit).ok();
    Arc::default()
});

fn cancel_then_exit() {
    FLAG.store(true, Ordering::Relaxed);
    std::thread::sleep(GRACE);
    let status = Failure::from(seesaw_swap::Error::Cancelled).report();
    std::process::exit(status as i32);
}

/// The flag that Ctrl-C raises.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}
