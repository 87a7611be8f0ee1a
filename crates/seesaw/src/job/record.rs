//! The format of a checkpoint's files, and how to tell them from any others.
//!
//! Every file is a *record*: a header of [`MAGIC`] and the format version, a body, and a CRC-32 of the
//! job's description, the record's name and all that came before. A record is first written as a
//! *draft*, under a name such as `ledger.0123456789abcdef.unfinished`.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::Path;

use crc32fast::Hasher;

use super::flush;

const MAGIC: &[u8] = b"seesaw checkpoint\n";
pub(super) const VERSION: u16 = 1;
const HEADER_BYTES: usize = MAGIC.len() + size_of::<u16>();
const CHECKSUM_BYTES: usize = size_of::<u32>();

/// The bytes of a record that are not its body.
pub(super) const FRAME_BYTES: u64 = (HEADER_BYTES + CHECKSUM_BYTES) as u64;

const DRAFT_ENDING: &str = ".unfinished";
/// The hexadecimal digits in the name of a draft.
const DRAFT_DIGITS: usize = 16;

/// Why a record cannot be read.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    /// The file is not as it was written. The text says in what way.
    #[error("{0}")]
    Damaged(&'static str),
    #[error(
        "has format version {0}, and this release reads {VERSION}: it is damaged, or from a later release"
    )]
    Version(u16),
    #[error(transparent)]
    System(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Damaged("it is missing"),
            io::ErrorKind::UnexpectedEof => Self::Damaged("it is cut short"),
            _ => Self::System(error),
        }
    }
}

/// Writes a record whose body is these pieces, end to end, and flushes it to disk. `checksum` has
/// been fed what the record is tied to.
pub(super) fn write(mut file: File, mut checksum: Hasher, body: &[&[u8]]) -> io::Result<()> {
    for piece in [MAGIC, &VERSION.to_le_bytes()].iter().chain(body) {
        checksum.update(piece);
        file.write_all(piece)?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())?;
    flush::file(&file)
}

/// Fills the pieces of `body` from a record, whose body must be just as long as they are.
pub(super) fn read(path: &Path, mut checksum: Hasher, body: &mut [&mut [u8]]) -> Result<(), Fault> {
    let mut file = File::open(path)?;
    let mut header = [0; HEADER_BYTES];
    file.read_exact(&mut header)?;
    if !header.starts_with(MAGIC) {
        return Err(Fault::Damaged(
            "it does not begin as a checkpoint file does",
        ));
    }
    let [.., low, high] = header;
    let version = u16::from_le_bytes([low, high]);
    if version != VERSION {
        return Err(Fault::Version(version));
    }
    checksum.update(&header);
    for piece in body {
        file.read_exact(piece)?;
        checksum.update(piece);
    }
    // Asking for one byte too many shows up a file that is too long.
    let mut rest = Vec::new();
    file.take(CHECKSUM_BYTES as u64 + 1)
        .read_to_end(&mut rest)?;
    if rest != checksum.finalize().to_le_bytes() {
        return Err(Fault::Damaged("its checksum is wrong"));
    }
    Ok(())
}

/// What lies at a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents {
    Nothing,
    /// A file that begins with the whole of [`MAGIC`].
    Record,
    /// A file that holds only a start of [`MAGIC`], or is empty, as a draft may be after a kill.
    Stub,
    /// Anything else. No checkpoint wrote it.
    Foreign,
}

/// Looks at the first bytes of whatever lies at `path`.
pub(super) fn inspect(path: &Path) -> io::Result<Contents> {
    let mut start = Vec::new();
    let outcome = match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(Contents::Foreign),
        Ok(_) => {
            File::open(path).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start))
        }
        Err(error) => Err(error),
    };
    match outcome {
        Ok(_) if start == MAGIC => Ok(Contents::Record),
        Ok(_) if MAGIC.starts_with(&start) => Ok(Contents::Stub),
        Ok(_) => Ok(Contents::Foreign),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        // A link that leads nowhere is still somebody's link.
        Err(_) if path.is_symlink() => Ok(Contents::Foreign),
        Err(_) => Ok(Contents::Nothing),
    }
}

/// A fresh name for a draft of the record `name`. Two workers, on two machines, may write one record
/// at once, so each needs a draft of its own.
pub(super) fn draft_name(name: &str) -> String {
    let unique = RandomState::new().hash_one(name);
    format!("{name}.{unique:0DRAFT_DIGITS$x}{DRAFT_ENDING}")
}

/// The name of the record that the file at `path` is a draft of, if both its name and its first bytes
/// are those of a draft.
pub(super) fn drafted_record(path: &Path) -> Option<&str> {
    let file_name = path.file_name()?.to_str()?;
    let (name, digits) = file_name.strip_suffix(DRAFT_ENDING)?.split_once('.')?;
    let is_hexadecimal = digits.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f'));
    if digits.len() != DRAFT_DIGITS || !is_hexadecimal || path.is_symlink() {
        return None;
    }
    match inspect(path).ok()? {
        // A draft vanishes when its writer renames it.
        Contents::Record | Contents::Stub | Contents::Nothing => Some(name),
        Contents::Foreign => None,
    }
}
