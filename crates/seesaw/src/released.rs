//! The paths of the first release, for items that now live elsewhere.
//!
//! Programs written against that release keep compiling. Each module here is re-exported whole by
//! the module that it is named after. Code inside this workspace uses the new paths.

pub use crate::page as request;

pub mod explore {
    pub use crate::explain::answers;
}

pub mod game {
    pub use crate::draw::worksheet;
    pub use crate::explain::{review, words};
}

pub mod hand {
    pub use crate::read::{Entry, HandFile, Terms};
}

pub mod play {
    pub use crate::explain::hint::{Hint, hint};
}

pub mod strategy {
    pub use crate::explain::strategies::{ADVICE, compare};
}

pub mod survey {
    pub use crate::read::read_rules;
}
