//! What a teacher may choose about a sheet, apart from its hands.

use crate::game::play::Link;
use crate::{Error, Result};

/// The most bytes in the address of the page.
const MAX_ADDRESS: usize = 300;

/// A sheet's title, where its QR code leads, and whether it has its answer key.
///
/// ```
/// use seesaw_swap::draw::worksheet::{SheetOptions, Worksheet};
/// use seesaw_swap::{Job, Rule};
///
/// let options = SheetOptions::new()
///     .with_title("Year 7")?
///     .with_address("https://example.org/seesaw/")?
///     .with_key(false);
/// let sheet = Worksheet::graded(6, 4, &Rule::seesaw(), 1, &Job::new())?;
/// assert!(!sheet.with_options(options).html().contains("Answer key"));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SheetOptions {
    pub(super) title: Option<String>,
    pub(super) address: Option<String>,
    pub(super) omits_key: bool,
}

impl SheetOptions {
    /// The sheet's usual title, no QR code, and an answer key.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this title, of up to 60 characters. An empty one stands for the usual title.
    pub fn with_title(mut self, title: &str) -> Result<Self> {
        let title = Link::checked_title(title)?;
        self.title = if title.is_empty() { None } else { Some(title) };
        Ok(self)
    }

    /// Prints a QR code that opens the sheet's work on the page at this address. An empty address
    /// stands for none, and any part from `#` on is left out.
    pub fn with_address(mut self, address: &str) -> Result<Self> {
        let address = address.split('#').next().unwrap_or_default().trim();
        if address.is_empty() {
            self.address = None;
            return Ok(self);
        }
        let is_web_address = ["http://", "https://"].iter().any(|scheme| {
            let host = address.strip_prefix(scheme);
            host.is_some_and(|host| !host.is_empty())
        });
        if !is_web_address || address.contains(char::is_whitespace) || address.len() > MAX_ADDRESS {
            return Err(Error::Invalid(format!(
                "the page's address begins with https:// or http://, and has no space and at most {MAX_ADDRESS} characters"
            )));
        }
        self.address = Some(address.to_owned());
        Ok(self)
    }

    /// Prints the answer key after the pupils' pages, or leaves it out.
    pub fn with_key(mut self, has_key: bool) -> Self {
        self.omits_key = !has_key;
        self
    }

    /// The whole link with this after the `#`, if the page's address is known.
    pub(crate) fn link_to(&self, fragment: &str) -> Option<String> {
        let address = self.address.as_ref()?;
        Some(format!("{address}#{fragment}"))
    }
}
