//! The ways in which a file may be laid out.

use std::str::FromStr;

use strum::{Display, VariantArray};

use crate::Error;
use crate::names::named;

/// How a file is laid out. Unless the caller names the layout, the file's first lines decide it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Lines with no header. Once this is named, a line that can be one hand is one, and every number in a
    /// file of terms is a term.
    Lines,
    /// A table with a header. Once this is named, the header may be bare numbers, as `1,2,3` is.
    Table,
    /// JSON values that hold hands.
    Json,
    /// A game or a class, as the command prints it.
    Game,
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, "layouts", Self::VARIANTS)
    }
}
