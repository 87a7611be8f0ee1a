//! A folder in which one job keeps its state.
//!
//! Every file is a *record*: a header of [`MAGIC`] and the format version, a body, and a CRC-32 of the
//! job's description, the record's name and all that came before. A record is written under another name,
//! flushed to disk and then renamed, so that a kill or a full disk leaves the old one whole. The record `job`
//! says which job the folder belongs to, and a lock on the file `lock` keeps a second run out.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Job;
use crate::text;
use crate::{Error, Result};

const MAGIC: &[u8] = b"seesaw checkpoint\n";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 2;
const UNFINISHED: &str = "unfinished";

/// An open checkpoint folder.
pub(crate) struct Checkpoint {
    folder: PathBuf,
    description: String,
    _lock: Option<File>,
}

impl Job {
    /// Opens the job's checkpoint folder, if it has one. See [`Checkpoint::open`].
    pub(crate) fn open_checkpoint(&self, description: &str) -> Result<Option<Checkpoint>> {
        self.checkpoint_folder()
            .map(|folder| Checkpoint::open(folder, description))
            .transpose()
    }
}

impl Checkpoint {
    /// Takes `folder` for the job that `description` names, as in "the census of 13 cards under …".
    ///
    /// The description is stored and compared, so it is part of the format.
    pub(crate) fn open(folder: &Path, description: &str) -> Result<Self> {
        let failed = |error: io::Error| Error::storage(folder, error);
        if folder.is_file() {
            return Err(Error::storage(
                folder,
                "is a file, and a checkpoint needs a folder",
            ));
        }
        fs::create_dir_all(folder).map_err(failed)?;
        let names = || -> Result<Vec<PathBuf>> {
            fs::read_dir(folder)
                .and_then(|list| list.map(|entry| Ok(entry?.path())).collect())
                .map_err(failed)
        };
        let unfinished =
            |path: &PathBuf| path.extension().is_some_and(|ending| ending == UNFINISHED);
        if !folder.join("job").exists()
            && names()?
                .iter()
                .any(|path| !path.ends_with("lock") && !unfinished(path))
        {
            return Err(Error::storage(
                folder,
                "holds files but no checkpoint's `job` file; choose an empty folder",
            ));
        }
        let lock = File::options()
            .create(true)
            .append(true)
            .open(folder.join("lock"))
            .map_err(failed)?;
        lock_patiently(&lock).map_err(|error| match error {
            TryLockError::WouldBlock => {
                Error::storage(folder, "another run is using this checkpoint")
            }
            TryLockError::Error(error) => {
                Error::storage(folder, format!("cannot be locked: {error}"))
            }
        })?;
        let checkpoint = Self {
            _lock: Some(lock),
            ..Self::join(folder, description)
        };
        match checkpoint.load::<String>("job")? {
            None => checkpoint.save("job", &description)?,
            Some(owner) if owner == description => {}
            Some(owner) => {
                let reason = format!(
                    "this checkpoint is for {owner}, not {description}; choose another folder"
                );
                return Err(Error::storage(folder, reason));
            }
        }
        for path in names()?.into_iter().filter(unfinished) {
            fs::remove_file(&path).map_err(|error| Error::storage(path, error))?;
        }
        Ok(checkpoint)
    }

    /// A worker's way in to a folder that another process has opened, and holds the lock of.
    pub(crate) fn join(folder: &Path, description: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            description: description.to_owned(),
            _lock: None,
        }
    }

    /// Refuses `what` unless the folder can grow to hold `bytes` in all.
    pub(crate) fn require_space(&self, bytes: u64, what: &str) -> Result<()> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let held: u64 = files
            .filter_map(|file| Some(file.metadata().ok()?.len()))
            .sum();
        let room = super::machine::free_space(&self.folder).saturating_add(held);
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
        if length > 1 << 28 {
            return Err(self.damaged(name, "it is far too long"));
        }
        let mut body = vec![0; length as usize];
        self.read(name, &mut [&mut body])?;
        serde_json::from_slice(&body).map_err(|error| self.damaged(name, error))
    }

    /// Replaces the record `name` with these pieces, end to end.
    pub(crate) fn write(&self, name: &str, pieces: &[&[u8]]) -> Result<()> {
        let path = self.folder.join(name);
        // Two workers, on two machines, may write one record at once: each has a draft of its own.
        let unique = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), name);
        let draft = self
            .folder
            .join(format!("{name}.{unique:016x}.{UNFINISHED}"));
        let write = || {
            let (mut file, mut sum) = (File::create_new(&draft)?, self.checksum_of(name));
            for piece in [MAGIC, &VERSION.to_le_bytes()].iter().chain(pieces) {
                sum.update(piece);
                file.write_all(piece)?;
            }
            file.write_all(&sum.finalize().to_le_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)?;
            if cfg!(unix) {
                File::open(&self.folder)?.sync_all()
            } else {
                Ok(())
            }
        };
        write().map_err(|error: io::Error| {
            // The draft is worthless now, and the next run removes it if this fails too.
            fs::remove_file(&draft).ok();
            Error::storage(
                &path,
                format!("cannot be written: {error}. The last good state is kept"),
            )
        })
    }

    /// The bytes in the body of the record `name`, if there is one.
    pub(crate) fn length(&self, name: &str) -> Result<Option<u64>> {
        match fs::metadata(self.folder.join(name)) {
            Ok(file) => Ok(Some(file.len().saturating_sub(HEADER_BYTES as u64 + 4))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::storage(self.folder.join(name), error)),
        }
    }

    /// Fills these pieces from the record `name`, whose body must be just as long as they are.
    pub(crate) fn read(&self, name: &str, pieces: &mut [&mut [u8]]) -> Result<()> {
        let path = self.folder.join(name);
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => self.damaged(name, "it is missing"),
            io::ErrorKind::UnexpectedEof => self.damaged(name, "it is cut short"),
            _ => Error::storage(&path, error),
        };
        let (mut file, mut sum) = (File::open(&path).map_err(failed)?, self.checksum_of(name));
        let mut header = [0; HEADER_BYTES];
        file.read_exact(&mut header).map_err(failed)?;
        let version = u16::from_le_bytes([header[MAGIC.len()], header[MAGIC.len() + 1]]);
        if !header.starts_with(MAGIC) {
            return Err(self.damaged(name, "it does not begin as a checkpoint file does"));
        } else if version != VERSION {
            let reason = format!("has format version {version}, and this release reads {VERSION}");
            return Err(Error::storage(
                &path,
                format!("{reason}: it is damaged, or from a later release"),
            ));
        }
        sum.update(&header);
        for piece in pieces {
            file.read_exact(piece).map_err(failed)?;
            sum.update(piece);
        }
        let mut rest = Vec::new();
        file.take(5).read_to_end(&mut rest).map_err(failed)?;
        if rest == sum.finalize().to_le_bytes() {
            Ok(())
        } else {
            Err(self.damaged(name, "its checksum is wrong"))
        }
    }

    /// Removes the record `name`, if there is one.
    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        match fs::remove_file(self.folder.join(name)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Error::storage(self.folder.join(name), error))
            }
            _ => Ok(()),
        }
    }

    /// The error for a record that cannot be trusted.
    pub(crate) fn damaged(&self, name: &str, how: impl std::fmt::Display) -> Error {
        let reason = format!(
            "this checkpoint file is damaged ({how}); restore it, or start again in an empty folder"
        );
        Error::storage(self.folder.join(name), reason)
    }

    /// The start of a record's checksum, so that no record passes for another, or for another job's. The
    /// record `job` leaves the description out, since any job must be able to read it.
    fn checksum_of(&self, name: &str) -> crc32fast::Hasher {
        let mut sum = crc32fast::Hasher::new();
        sum.update(if name == "job" {
            b""
        } else {
            self.description.as_bytes()
        });
        sum.update(name.as_bytes());
        sum
    }
}

/// A run that was killed a moment ago holds its lock until the system has cleared it away.
fn lock_patiently(lock: &File) -> Result<(), TryLockError> {
    for _ in 0..10 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                std::thread::sleep(std::time::Duration::from_millis(50))
            }
            outcome => return outcome,
        }
    }
    lock.try_lock()
}
