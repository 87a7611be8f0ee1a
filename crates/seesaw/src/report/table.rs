//! A result's columns and rows.

use std::borrow::Cow;
use std::fmt;

/// Named columns, and rows that are made as they are printed. [`Columns`] builds one.
pub struct Table<'a> {
    pub(super) headings: Vec<Heading>,
    pub(super) rows: Box<dyn Iterator<Item = Row> + 'a>,
}

#[derive(Debug)]
pub(super) struct Heading {
    pub(super) name: Cow<'static, str>,
    pub(super) role: Role,
}

/// How a table for a paper, such as LaTeX's, shows a column. CSV shows every column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It is left out.
    Detail,
    /// It names the row.
    Label,
    /// It holds a number.
    Figure,
}

pub(super) struct Row {
    /// One cell for each heading.
    pub(super) cells: Vec<String>,
    /// Neighbouring rows with the same group belong together.
    pub(super) group: usize,
}

/// Makes a cell from the item that its row is about.
type CellOf<'a, T> = Box<dyn Fn(&T) -> String + 'a>;

/// Builds a [`Table`] with a row for each item. A column is a name and a function from item to cell.
///
/// ```
/// use seesaw_swap::Hand;
/// use seesaw_swap::report::Columns;
///
/// let table = Columns::of(Hand::all(3))
///     .column("hand", |hand| hand.to_string())
///     .column("inverse", |hand| hand.inverse().to_string())
///     .finish();
/// ```
pub struct Columns<'a, T> {
    items: Box<dyn Iterator<Item = T> + 'a>,
    headings: Vec<Heading>,
    cells: Vec<CellOf<'a, T>>,
    group_of: fn(&T) -> usize,
}

impl<'a, T: 'a> Columns<'a, T> {
    /// A table of these items, with no columns yet.
    pub fn of(items: impl IntoIterator<Item = T, IntoIter: 'a>) -> Self {
        const USUAL_COLUMNS: usize = 8;
        Self {
            items: Box::new(items.into_iter()),
            headings: Vec::with_capacity(USUAL_COLUMNS),
            cells: Vec::with_capacity(USUAL_COLUMNS),
            group_of: |_| 0,
        }
    }

    /// Adds a column, which a table in a paper leaves out.
    pub fn column(
        self,
        name: impl Into<Cow<'static, str>>,
        cell: impl Fn(&T) -> String + 'a,
    ) -> Self {
        self.add(name.into(), Role::Detail, Box::new(cell))
    }

    /// Adds the column that names each row, in a paper too.
    pub fn label(
        self,
        name: impl Into<Cow<'static, str>>,
        cell: impl Fn(&T) -> String + 'a,
    ) -> Self {
        self.add(name.into(), Role::Label, Box::new(cell))
    }

    /// Adds a column of numbers, in a paper too.
    pub fn figure(
        self,
        name: impl Into<Cow<'static, str>>,
        cell: impl Fn(&T) -> String + 'a,
    ) -> Self {
        self.add(name.into(), Role::Figure, Box::new(cell))
    }

    /// Parts the rows into groups, which a table in a paper rules off.
    pub fn grouped_by(self, group_of: fn(&T) -> usize) -> Self {
        Self { group_of, ..self }
    }

    /// The table.
    pub fn finish(self) -> Table<'a> {
        let rows = self.items.map(move |item| Row {
            cells: self.cells.iter().map(|cell| cell(&item)).collect(),
            group: (self.group_of)(&item),
        });
        Table {
            headings: self.headings,
            rows: Box::new(rows),
        }
    }

    fn add(mut self, name: Cow<'static, str>, role: Role, cell: CellOf<'a, T>) -> Self {
        self.headings.push(Heading { name, role });
        self.cells.push(cell);
        self
    }
}

/// A cell that is empty when its value is not known.
pub(super) fn or_empty(value: Option<impl ToString>) -> String {
    match value {
        Some(value) => value.to_string(),
        None => String::new(),
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("headings", &self.headings)
            .finish_non_exhaustive()
    }
}

impl<T> fmt::Debug for Columns<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Columns")
            .field("headings", &self.headings)
            .finish_non_exhaustive()
    }
}
