//! A folder in which one job keeps its state, as named [records](super::record).
//!
//! A record is written as a draft, flushed to disk and then renamed, so that a kill or a full disk
//! leaves the old one whole. A checkpoint removes or replaces a file only if both its name and its
//! first bytes show that a checkpoint wrote it.

use std::fmt::Display;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::flush;
use super::folder::{self, JOB};
use super::lock::FolderLock;
use super::machine;
use super::record::{self, Contents, Fault};
use crate::text;
use crate::{Error, Result};

/// The longest JSON body that is read into memory.
const MAX_JSON_BYTES: u64 = 1 << 28;

/// An open checkpoint folder.
pub(crate) struct Checkpoint {
    folder: PathBuf,
    description: String,
    lock: Option<FolderLock>,
}

impl Checkpoint {
    /// Takes `folder` for the job that `description` names, as in "the census of 13 cards under …".
    ///
    /// The description is stored and compared, so it is part of the format.
    pub(crate) fn open(folder: &Path, description: &str) -> Result<Self> {
        folder::prepare(folder)?;
        let mut checkpoint = Self::join(folder, description);
        // A folder whose `job` is some other file is refused here, before a lock is added to it.
        checkpoint.load::<String>(JOB)?;
        checkpoint.lock = Some(FolderLock::take(folder)?);
        match checkpoint.load::<String>(JOB)? {
            None => checkpoint.save(JOB, &description)?,
            Some(owner) if owner == description => {}
            Some(owner) => {
                let reason = format!(
                    "this checkpoint is for {owner}, not {description}; choose another folder"
                );
                return Err(Error::storage(folder, reason));
            }
        }
        folder::remove_drafts(folder)?;
        Ok(checkpoint)
    }

    /// A sentence for each safeguard that the folder's file system lacks. The work goes on without them.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(lock) = &self.lock
            && let Some(refusal) = &lock.refusal
        {
            warnings.push(format!(
                "the checkpoint's disk has no locks ({refusal}), so nothing keeps a second run out of its folder"
            ));
        }
        if let Ok(false) = flush::folder(&self.folder) {
            warnings.push(
                "the checkpoint's disk cannot flush a folder, so a loss of power may damage the checkpoint".to_owned(),
            );
        }
        warnings
    }

    /// A worker's way in to a folder that another process has opened, and holds the lock of.
    pub(crate) fn join(folder: &Path, description: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            description: description.to_owned(),
            lock: None,
        }
    }

    /// Refuses `what` unless the folder can grow to hold `bytes` in all.
    pub(crate) fn require_space(&self, bytes: u64, what: &str) -> Result<()> {
        let mut room = machine::free_space(&self.folder);
        for path in folder::entries(&self.folder)? {
            if let Ok(file) = fs::symlink_metadata(path) {
                room = room.saturating_add(file.len());
            }
        }
        if bytes <= room {
            return Ok(());
        }
        let reason = format!(
            "{what} needs {} of disk space here, and there is room for {}",
            text::size(bytes),
            text::size(room)
        );
        Err(Error::storage(&self.folder, reason))
    }

    /// Replaces the record `name` with `value` as JSON.
    pub(crate) fn save(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let body = serde_json::to_vec(value)
            .map_err(|error| Error::storage(self.folder.join(name), error))?;
        self.write(name, &[&body])
    }

    /// The value that [`Self::save`] stored, if it stored one.
    pub(crate) fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let Some(length) = self.length(name)? else {
            return Ok(None);
        };
        if length > MAX_JSON_BYTES {
            return Err(self.damaged(name, "it is far too long"));
        }
        let mut body = vec![0; length as usize];
        self.read(name, &mut [&mut body])?;
        serde_json::from_slice(&body).map_err(|error| self.damaged(name, error))
    }

    /// Replaces the record `name` with these pieces, end to end.
    pub(crate) fn write(&self, name: &str, pieces: &[&[u8]]) -> Result<()> {
        let path = self.folder.join(name);
        let failed = |error: io::Error| {
            Error::storage(
                &path,
                format!("cannot be written: {error}. The last good state is kept"),
            )
        };
        match record::inspect(&path).map_err(failed)? {
            Contents::Nothing | Contents::Record => {}
            Contents::Stub | Contents::Foreign => {
                let reason = "the checkpoint needs this name, and the file is not its own or is damaged; move it away";
                return Err(Error::storage(&path, reason));
            }
        }
        let draft = self.folder.join(record::draft_name(name));
        let file = File::create_new(&draft).map_err(failed)?;
        let outcome = record::write(file, self.checksum_of(name), pieces)
            .and_then(|()| fs::rename(&draft, &path));
        if let Err(error) = outcome {
            // If the draft cannot be removed either, the next run removes it.
            fs::remove_file(&draft).ok();
            return Err(failed(error));
        }
        flush::folder(&self.folder).map_err(failed)?;
        Ok(())
    }

    /// The bytes in the body of the record `name`, if there is one.
    pub(crate) fn length(&self, name: &str) -> Result<Option<u64>> {
        let path = self.folder.join(name);
        match fs::metadata(&path) {
            Ok(file) => Ok(Some(file.len().saturating_sub(record::FRAME_BYTES))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::storage(path, error)),
        }
    }

    /// Fills these pieces from the record `name`, whose body must be just as long as they are.
    pub(crate) fn read(&self, name: &str, pieces: &mut [&mut [u8]]) -> Result<()> {
        let path = self.folder.join(name);
        match record::read(&path, self.checksum_of(name), pieces) {
            Ok(()) => Ok(()),
            Err(Fault::Damaged(how)) => Err(self.damaged(name, how)),
            Err(fault) => Err(Error::storage(path, fault)),
        }
    }

    /// Removes the record `name`, if there is one. Any other file of that name stays.
    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        match record::inspect(&path) {
            Ok(Contents::Record) => folder::remove_file(&path),
            Ok(Contents::Nothing | Contents::Stub | Contents::Foreign) => Ok(()),
            Err(error) => Err(Error::storage(path, error)),
        }
    }

    /// The error for a record that cannot be trusted.
    pub(crate) fn damaged(&self, name: &str, how: impl Display) -> Error {
        let reason = format!(
            "this checkpoint file is damaged ({how}); restore it, or start again in an empty folder"
        );
        Error::storage(self.folder.join(name), reason)
    }

    /// The start of a record's checksum, so that no record passes for another, or for another job's. The
    /// record `job` leaves the description out, since any job must be able to read it.
    fn checksum_of(&self, name: &str) -> crc32fast::Hasher {
        let mut checksum = crc32fast::Hasher::new();
        if name != JOB {
            checksum.update(self.description.as_bytes());
        }
        checksum.update(name.as_bytes());
        checksum
    }
}
