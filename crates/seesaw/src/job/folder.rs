//! Taking over a folder for a checkpoint, without harm to anything else that it holds.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::record;
use crate::{Error, Result};

/// The record that says which job a folder belongs to. It is the first to be written.
pub(super) const JOB: &str = "job";

/// The empty file whose lock keeps a second run out.
const LOCK: &str = "lock";

/// The paths of all that `folder` holds.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = |error: io::Error| Error::storage(folder, error);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(failed)? {
        paths.push(entry.map_err(failed)?.path());
    }
    Ok(paths)
}

/// Makes `folder` if it is missing. Refuses it unless it has a [`JOB`] file, or holds only what a run
/// leaves when it is killed before that file is whole.
pub(super) fn prepare(folder: &Path) -> Result<()> {
    if folder.is_file() {
        return Err(Error::storage(
            folder,
            "is a file, and a checkpoint needs a folder",
        ));
    }
    fs::create_dir_all(folder).map_err(|error| Error::storage(folder, error))?;
    // Listing comes first, so that a run that starts meanwhile is not taken for a stranger.
    let paths = entries(folder)?;
    let is_from_a_start =
        |path: &PathBuf| is_empty_lock(path) || record::drafted_record(path) == Some(JOB);
    if folder.join(JOB).exists() || paths.iter().all(is_from_a_start) {
        return Ok(());
    }
    let reason = "holds files but no checkpoint's `job` file; choose an empty folder";
    Err(Error::storage(folder, reason))
}

fn is_empty_lock(path: &Path) -> bool {
    path.ends_with(LOCK)
        && fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0)
}

/// Keeps other runs out of `folder` until the returned file is dropped.
pub(super) fn lock(folder: &Path) -> Result<File> {
    let file = File::options()
        .create(true)
        .append(true)
        .open(folder.join(LOCK))
        .map_err(|error| Error::storage(folder, error))?;
    match lock_patiently(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::storage(
            folder,
            "another run is using this checkpoint",
        )),
        Err(TryLockError::Error(error)) => {
            Err(Error::storage(folder, format!("cannot be locked: {error}")))
        }
    }
}

/// Tries for half a second, since a run that was just killed holds its lock until the system has
/// cleared it away.
fn lock_patiently(file: &File) -> Result<(), TryLockError> {
    for _ in 0..10 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
            outcome => return outcome,
        }
    }
    file.try_lock()
}

/// Removes the drafts that killed runs left in a folder whose lock this run holds.
pub(super) fn remove_drafts(folder: &Path) -> Result<()> {
    for path in entries(folder)? {
        if record::drafted_record(&path).is_some() {
            remove_file(&path)?;
        }
    }
    Ok(())
}

/// Removes a file that may already be gone.
pub(super) fn remove_file(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::storage(path, error)),
        _ => Ok(()),
    }
}
