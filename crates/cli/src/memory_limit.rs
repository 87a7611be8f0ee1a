//! Living under `ulimit -v` or `ulimit -d`, by which some schedulers hold a job to its memory.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rustix::process::{Resource, getrlimit};
use signal_hook::consts::SIGABRT;
use signal_hook::flag::register_conditional_shutdown;

/// Whether the process has such a limit.
pub fn is_set() -> bool {
    getrlimit(Resource::As).current.is_some() || getrlimit(Resource::Data).current.is_some()
}

/// Prepares the process for such a limit, if it has one. Call it before any thread starts.
///
/// If the system refuses it memory, it will end with this status.
pub fn prepare(status: i32) {
    if is_set() {
        exit_instead_of_aborting(status);
    }
    #[cfg(target_env = "gnu")]
    if let Some(addresses) = getrlimit(Resource::As).current {
        share_heaps(addresses);
    }
}

/// Work keeps within a budget that is drawn from the limit. But a budget is an estimate, and `--memory` may
/// raise it. When the system then refuses an allocation, Rust says how large it was, and aborts. This gives
/// that end the status of any job beyond a limit. Any other abort, such as a stack overflow, gets it too.
fn exit_instead_of_aborting(status: i32) {
    let always = Arc::new(AtomicBool::new(true));
    // Without the handler the work still runs.
    register_conditional_shutdown(SIGABRT, status, always).ok();
}

/// glibc asks for 128 MB of addresses for each thread's heap. A thread that is refused them spends a whole
/// page on every allocation, so the threads are told to share as many heaps as the limit can afford.
#[cfg(target_env = "gnu")]
#[expect(unsafe_code, reason = "the setting has no safe wrapper")]
fn share_heaps(addresses: u64) {
    const ADDRESSES_FOR_EACH_HEAP: u64 = 512 << 20;
    const MOST_HEAPS: u64 = 1024;
    let heaps = (addresses / ADDRESSES_FOR_EACH_HEAP).clamp(1, MOST_HEAPS);
    // SAFETY: the call takes two numbers and no pointer, and glibc locks its own state.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, heaps as i32) };
}
