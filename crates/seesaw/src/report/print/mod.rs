//! The formats, and the choice of a printer for each.

mod bfile;
mod csv;
mod json;
mod latex;

use std::io::Write;

use strum::{EnumMessage, IntoEnumIterator};

use super::error::PrintError;
use super::text::Text;
use super::view::{Report, View};
use crate::{Error, Job};

/// A way to print a result. `Display` and `FromStr` use its name in lower case.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
    /// A header, then one row a result
    Csv,
    /// One sequence, as an OEIS b-file
    Bfile,
    /// Tabular environments, each short enough for a page, that need no package
    Latex,
    /// For Graphviz
    Dot,
    /// A finished picture
    Svg,
    /// A document to print
    Html,
}

impl Format {
    /// The view that this format prints.
    pub fn view(self) -> View {
        match self {
            Self::Text => View::Text,
            Self::Json => View::Objects,
            Self::Csv => View::Table,
            Self::Bfile => View::Sequence,
            Self::Latex => View::PaperTable,
            Self::Dot | Self::Svg => View::Graph,
            Self::Html => View::Document,
        }
    }

    /// The formats in which a kind of result can be printed. The first is its usual one.
    pub fn offered_by<R: Report>() -> Vec<Self> {
        let mut formats = Vec::new();
        for &view in R::VIEWS {
            formats.extend(Self::iter().filter(|format| format.view() == view));
        }
        formats
    }

    /// The name, as `--format` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the format is for, in a few words.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}

/// Prints results of one kind, one after another, as one document: a header comes only once.
#[derive(Debug)]
pub struct Printer<'a, W> {
    format: Format,
    writer: W,
    job: &'a Job,
    colour: bool,
    is_first: bool,
}

impl<'a, W: Write> Printer<'a, W> {
    /// A printer that stops, at the end of a row, when `job` is cancelled. It adds no buffer.
    pub fn new(format: Format, writer: W, job: &'a Job) -> Self {
        Self {
            format,
            writer,
            job,
            colour: false,
            is_first: true,
        }
    }

    /// Colours text, for a terminal.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Prints a result. It is an error if the result lacks the format's view.
    pub fn print<R: Report>(&mut self, report: &R) -> Result<(), PrintError> {
        let format = self.format;
        let not_offered = || Error::Invalid(format!("this result cannot be printed as {format}"));
        if !R::VIEWS.contains(&format.view()) {
            return Err(not_offered().into());
        }
        let out = &mut self.writer;
        match format {
            Format::Text => {
                report.text(&mut Text {
                    writer: out,
                    colour: self.colour,
                    is_first: self.is_first,
                })?;
            }
            Format::Json => json::print(report.objects(), out, self.job)?,
            Format::Csv => {
                let table = report.table().ok_or_else(not_offered)?;
                csv::print(table, self.is_first, out, self.job)?;
            }
            Format::Bfile => {
                let sequence = report.sequence().ok_or_else(not_offered)?;
                bfile::print(&sequence, self.is_first, out)?;
            }
            Format::Latex => {
                let table = report.table().ok_or_else(not_offered)?;
                latex::print(table, out)?;
            }
            Format::Dot => {
                let graph = report.graph().ok_or_else(not_offered)?;
                out.write_all(graph.dot().as_bytes())?;
            }
            Format::Svg => {
                let graph = report.graph().ok_or_else(not_offered)?;
                out.write_all(graph.svg(self.job)?.as_bytes())?;
            }
            Format::Html => {
                let document = report.document().ok_or_else(not_offered)?;
                out.write_all(document.as_bytes())?;
            }
        }
        self.is_first = false;
        Ok(())
    }

    /// Sends what has been printed, so that a result is seen before the next is known.
    pub fn flush(&mut self) -> Result<(), PrintError> {
        Ok(self.writer.flush()?)
    }
}
