//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::failure::{Failure, Status};

/// How long work has to notice the flag. A program that waits for input never does.
const GRACE: Duration = Duration::from_millis(500);

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    // This fails, and changes nothing, where Ctrl-C is already ignored, as in a script's background job.
    ctrlc::try_set_handler(cancel_then_end).ok();
    Arc::default()
});

fn cancel_then_end() {
    FLAG.store(true, Ordering::Relaxed);
    std::thread::sleep(GRACE);
    Failure::from(seesaw_swap::Error::Cancelled).report();
    end_process();
}

/// The flag that Ctrl-C raises.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}

/// Ends the process as Ctrl-C would have. A shell stops its loop only if the signal itself ends a command,
/// and shows that as status 130.
pub fn end_process() -> ! {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    std::process::exit(Status::Interrupted as i32)
}
