//! Writing for people.

use std::fmt;
use std::io::Write;

use anstyle::Style;

use super::error::PrintError;

/// Where a result writes its sentences, with `write!` and `writeln!`.
pub struct Text<'a> {
    pub(super) writer: &'a mut dyn Write,
    pub(super) colour: bool,
    pub(super) is_first: bool,
}

impl Text<'_> {
    /// Whether no result came before this one. A heading that several share is written by the first.
    pub fn is_first(&self) -> bool {
        self.is_first
    }

    /// The method behind `write!` and `writeln!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), PrintError> {
        Ok(self.writer.write_fmt(text)?)
    }

    /// Leaves a line after the result that came before, if there was one.
    pub(super) fn gap_between_results(&mut self) -> Result<(), PrintError> {
        if !self.is_first {
            writeln!(self)?;
        }
        Ok(())
    }

    /// `style` where colour is wanted, and no style elsewhere. Print it as `{style}text{style:#}`.
    pub(super) fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    /// Writes a paragraph, indented, with its later lines indented more.
    pub(super) fn paragraph(&mut self, text: &str) -> Result<(), PrintError> {
        let layout = textwrap::Options::new(80)
            .initial_indent("  ")
            .subsequent_indent("     ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        writeln!(self, "{}", textwrap::fill(text, layout))
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Text").finish_non_exhaustive()
    }
}
