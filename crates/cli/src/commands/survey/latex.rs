//! A survey as a table for a paper.

use seesaw_swap::Rule;

use crate::failure::Outcome;
use crate::output::Output;

/// A rule, and its cells.
pub type Line<'a> = (&'a Rule, Vec<String>);

/// A `tabular` cannot break over pages, and this many rows fit on one.
const ROWS: usize = 36;

/// Tables of rules, with a line under each group. A rule's signs mean nothing to LaTeX.
pub fn print(names: Vec<String>, groups: Vec<Vec<Line>>, out: &mut Output) -> Outcome<()> {
    let lines = (0..)
        .zip(&groups)
        .flat_map(|(number, group)| group.iter().map(move |line| (number, line)));
    for (number, table) in lines.collect::<Vec<(usize, _)>>().chunks(ROWS).enumerate() {
        if number > 0 {
            writeln!(out)?;
        }
        writeln!(
            out,
            "\\begin{{tabular}}{{l{}}}\n\\hline",
            "r".repeat(names.len())
        )?;
        writeln!(out, "rule & {} \\\\\n\\hline", names.join(" & "))?;
        for group in table.chunk_by(|a, b| a.0 == b.0) {
            for (_, (rule, cells)) in group {
                writeln!(out, "\\texttt{{{rule}}} & {} \\\\", cells.join(" & "))?;
            }
            writeln!(out, "\\hline")?;
        }
        writeln!(out, "\\end{{tabular}}")?;
    }
    Ok(())
}
