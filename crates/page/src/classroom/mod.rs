//! Work that comes back: a pupil's slip, and the teacher's table of a whole class.

mod hand_in;
mod marks;
mod pasted;
mod spreadsheet;
mod table;

pub(super) use hand_in::{HandedIn, hand_in};
pub(super) use pasted::{Pasted, pasted};
pub(super) use table::{ClassTable, class_table};
