//! Objects as JSON, one to a line.

use std::io::{self, Write};

use serde::Serialize;

use crate::Job;
use crate::report::error::PrintError;

pub(super) fn print(
    objects: impl IntoIterator<Item = impl Serialize>,
    out: &mut impl Write,
    job: &Job,
) -> Result<(), PrintError> {
    for object in objects {
        job.check()?;
        if let Err(error) = serde_json::to_writer(&mut *out, &object) {
            // An object that streams a long list gives up when the job is cancelled.
            job.check()?;
            return Err(io::Error::from(error).into());
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
