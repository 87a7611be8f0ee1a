//! The ways in which printing can fail.

use std::io;

use crate::Error;

/// Why a result was not printed in full.
#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
    /// The result does not suit the format, or the job was cancelled.
    #[error(transparent)]
    Library(#[from] Error),
}
