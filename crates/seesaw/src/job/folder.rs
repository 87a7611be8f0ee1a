//! Taking over a folder for a checkpoint, without harm to anything else that it holds.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::lock::LOCK;
use super::record;
use crate::{Error, Result};

/// The record that says which job a folder belongs to. It is the first to be written.
pub(super) const JOB: &str = "job";

/// How the names begin of what systems put into a folder unasked, in lower case.
const SYSTEM_NAMES: [&str; 13] = [
    "$recycle.bin",
    "._",
    ".ds_store",
    ".fseventsd",
    ".ipynb_checkpoints",
    ".nfs",
    ".snapshot",
    ".spotlight-v100",
    ".trash",
    "desktop.ini",
    "lost+found",
    "system volume information",
    "thumbs.db",
];

/// The paths of all that `folder` holds.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = |error: io::Error| Error::storage(folder, error);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(failed)? {
        paths.push(entry.map_err(failed)?.path());
    }
    Ok(paths)
}

/// Makes `folder` if it is missing. Refuses it unless it has a [`JOB`] file, or holds only what the
/// system put there and what a run leaves when it is killed before that file is whole.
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
    let is_harmless = |path: &PathBuf| {
        is_from_the_system(path) || is_empty_lock(path) || record::drafted_record(path) == Some(JOB)
    };
    if folder.join(JOB).exists() || paths.iter().all(is_harmless) {
        return Ok(());
    }
    let reason = "holds files but no checkpoint's `job` file; choose an empty folder";
    Err(Error::storage(folder, reason))
}

fn is_from_the_system(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase();
    SYSTEM_NAMES.iter().any(|start| name.starts_with(start))
}

fn is_empty_lock(path: &Path) -> bool {
    path.ends_with(LOCK)
        && fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0)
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
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Error::storage(path, error)),
        _ => Ok(()),
    }
}
