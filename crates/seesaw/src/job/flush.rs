//! Making files and their names outlast a loss of power, as far as their disk can.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Flushes a file to disk.
pub(super) fn file(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS that call also empties the drive's own cache, which SMB does not offer.
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => Ok(rustix::fs::fsync(file)?),
        outcome => outcome,
    }
}

/// Flushes a folder to disk, without which a new name in it may be lost. Returns false if its file system
/// cannot do that, as SMB and some others cannot.
pub(super) fn folder(folder: &Path) -> io::Result<bool> {
    // Only Unix has a way to ask.
    if !cfg!(unix) {
        return Ok(true);
    }
    match file(&File::open(folder)?) {
        Ok(()) => Ok(true),
        Err(error) if is_unsupported(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // On macOS this number has no kind of its own.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::InvalidInput | ErrorKind::Unsupported
    )
}
