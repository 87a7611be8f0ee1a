//! A table for a paper, as `tabular` environments that need no package.

use std::io::{self, Write};

use crate::report::table::{Heading, Role, Row, Table};

/// A `tabular` cannot break over pages, and this many rows fit on one.
const ROWS_ON_A_PAGE: usize = 36;

pub(super) fn print(table: Table, out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<Row> = table.rows.collect();
    for (number, page) in rows.chunks(ROWS_ON_A_PAGE).enumerate() {
        if number > 0 {
            writeln!(out)?;
        }
        print_tabular(&table.headings, page, out)?;
    }
    Ok(())
}

/// One `tabular`, with a line under each group of rows.
fn print_tabular(headings: &[Heading], rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let mut alignments = String::new();
    let mut titles = Vec::new();
    for heading in headings {
        match heading.role {
            Role::Detail => continue,
            Role::Label => alignments.push('l'),
            Role::Figure => alignments.push('r'),
        }
        titles.push(title(&heading.name));
    }
    writeln!(out, r"\begin{{tabular}}{{{alignments}}}")?;
    writeln!(out, r"\hline")?;
    writeln!(out, r"{} \\", titles.join(" & "))?;
    writeln!(out, r"\hline")?;
    for group in rows.chunk_by(|a, b| a.group == b.group) {
        for row in group {
            writeln!(out, r"{} \\", cells(headings, row).join(" & "))?;
        }
        writeln!(out, r"\hline")?;
    }
    writeln!(out, r"\end{{tabular}}")
}

fn title(name: &str) -> String {
    if name.parse::<usize>().is_ok() {
        format!("${name}$")
    } else {
        escaped(&name.replace('_', " "))
    }
}

fn cells(headings: &[Heading], row: &Row) -> Vec<String> {
    let mut cells = Vec::new();
    for (heading, cell) in headings.iter().zip(&row.cells) {
        match heading.role {
            Role::Detail => {}
            Role::Label => cells.push(format!(r"\texttt{{{}}}", escaped(cell))),
            Role::Figure => cells.push(escaped(cell)),
        }
    }
    cells
}

/// The text, with the signs that mean something to LaTeX made plain.
fn escaped(text: &str) -> String {
    let mut plain = String::new();
    for sign in text.chars() {
        match sign {
            '\\' => plain.push_str(r"\textbackslash{}"),
            '~' => plain.push_str(r"\textasciitilde{}"),
            '^' => plain.push_str(r"\textasciicircum{}"),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => plain.extend(['\\', sign]),
            _ => plain.push(sign),
        }
    }
    plain
}
