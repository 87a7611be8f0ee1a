//! The request function in WebAssembly, for `site/workers/worker.js`.
//!
//! Text crosses in one buffer. The worker calls [`buffer`] and writes a request there, calls [`answer`],
//! and calls [`buffer`] again to read the reply. There is no clock: the page ends a worker that overruns.

use std::sync::{Mutex, PoisonError};

use seesaw_swap::Job;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the buffer `length` bytes long, keeping what it holds, and returns its address.
#[expect(unsafe_code, reason = "an exported symbol")]
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Replaces the request in the buffer with its reply, and returns the reply's length.
#[expect(unsafe_code, reason = "an exported symbol")]
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    let request = String::from_utf8_lossy(&buffer);
    let reply = crate::answer(&request, &Job::new());
    *buffer = reply.into_bytes();
    buffer.len()
}
