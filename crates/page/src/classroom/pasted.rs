//! The slips in some pasted text, as the mark book files them.

use seesaw_swap::Result;
use serde::Serialize;

use super::marks;
use crate::slip::{FoundSlip, find_slips};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pasted {
    slips: Vec<PastedSlip>,
    flaws: Vec<PastedFlaw>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PastedSlip {
    /// The code in its one spelling.
    code: String,
    name: String,
    title: String,
    /// When it was made, in seconds since 1970, if it says.
    made: Option<u64>,
    handed_in: bool,
    /// Its hands and its rule, as a link.
    set: String,
}

/// A slip that cannot be read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PastedFlaw {
    words: String,
    name: Option<String>,
    title: Option<String>,
    /// How its whole code begins, if enough is left to tell.
    start: Option<String>,
}

pub(crate) fn pasted(text: &str) -> Result<Pasted> {
    let mut slips = Vec::new();
    let mut flaws = Vec::new();
    for found in find_slips(text) {
        match found {
            Ok(FoundSlip { code, slip }) => slips.push(PastedSlip {
                set: slip.set()?.to_string(),
                code,
                name: slip.name,
                title: slip.title,
                made: slip.made,
                handed_in: slip.handed_in,
            }),
            Err(flaw) => flaws.push(PastedFlaw {
                words: marks::flaw(&flaw),
                name: flaw.name,
                title: flaw.title,
                start: flaw.start,
            }),
        }
    }
    Ok(Pasted { slips, flaws })
}
