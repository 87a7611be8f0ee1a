//! The lock that keeps a second run out of a checkpoint folder.
//!
//! On Unix it is a POSIX lock, which a forked child does not inherit: a pool of Python's processes would
//! otherwise keep the folder after its parent had ended. Such a lock belongs to the whole process, and
//! closing any handle on the file ends it. So the runs of one process are kept apart by a list, before
//! they open the file.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::threads;
use crate::{Error, Result};

/// The empty file that is locked.
pub(super) const LOCK: &str = "lock";

/// A run that was just killed holds its lock until the system has cleared it away, so the lock is tried
/// for half a second.
const TRIES: usize = 10;
const PAUSE: Duration = Duration::from_millis(50);

/// A process's number, and a folder that it holds. A forked child finds its parent's entries here.
type Claim = (u32, PathBuf);

static CLAIMS: Mutex<Vec<Claim>> = Mutex::new(Vec::new());

/// Keeps other runs out of a folder until it is dropped.
pub(super) struct FolderLock {
    claim: Claim,
    file: Option<File>,
    /// Why the file system would not lock the file, as Lustre without `flock` will not.
    pub(super) refusal: Option<io::Error>,
}

impl FolderLock {
    pub(super) fn take(folder: &Path) -> Result<Self> {
        let failed = |error: io::Error| Error::storage(folder, error);
        let in_use = || Error::storage(folder, "another run is using this checkpoint");

        // Some disks on Windows have no canonical paths.
        let path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let claim = (std::process::id(), path);
        if !add_claim(&claim) {
            return Err(in_use());
        }
        let mut lock = Self {
            claim,
            file: None,
            refusal: None,
        };

        // Windows locks no file that is open only to append.
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let file = options.open(folder.join(LOCK)).map_err(failed)?;
        match lock_patiently(&file) {
            Ok(()) => lock.file = Some(file),
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            Err(TryLockError::Error(error)) => lock.refusal = Some(error),
        }
        Ok(lock)
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // The file must be closed before another run of this process may open it.
        self.file = None;
        threads::lock(&CLAIMS).retain(|claim| *claim != self.claim);
    }
}

/// Returns false if the claim stands already.
fn add_claim(claim: &Claim) -> bool {
    let mut claims = threads::lock(&CLAIMS);
    if claims.contains(claim) {
        return false;
    }
    claims.push(claim.clone());
    true
}

fn lock_patiently(file: &File) -> Result<(), TryLockError> {
    for _ in 0..TRIES {
        match try_lock(file) {
            Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    try_lock(file)
}

#[cfg(unix)]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    use rustix::fs::{FlockOperation, fcntl_lock};
    use rustix::io::Errno;

    // The first release locks with `flock`, which a POSIX lock does not see on a local disk.
    match file.try_lock() {
        Ok(()) => file.unlock().map_err(TryLockError::Error)?,
        Err(TryLockError::WouldBlock) => return Err(TryLockError::WouldBlock),
        Err(TryLockError::Error(_)) => {}
    }
    match fcntl_lock(file, FlockOperation::NonBlockingLockExclusive) {
        Ok(()) => Ok(()),
        Err(Errno::AGAIN | Errno::ACCESS) => Err(TryLockError::WouldBlock),
        Err(error) => Err(TryLockError::Error(error.into())),
    }
}

#[cfg(not(unix))]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    file.try_lock()
}
