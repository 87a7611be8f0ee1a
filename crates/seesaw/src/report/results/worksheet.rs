//! A worksheet.

use serde::Serialize;

use crate::draw::worksheet::Worksheet;
use crate::report::view::{Report, View};

impl Report for Worksheet {
    const VIEWS: &[View] = &[View::Document, View::Objects];

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn document(&self) -> Option<String> {
        Some(self.html())
    }
}
