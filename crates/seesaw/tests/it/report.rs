//! The printers, on a result of the test's own. The record of the release covers the real results.

use seesaw_swap::Job;
use seesaw_swap::report::{
    Columns, Format, PaperRow, PaperTable, Piece, PrintError, Printer, Report, Table, View,
};

/// Pupils' names, each with a score.
struct Scores(Vec<(&'static str, i32)>);

impl Report for Scores {
    const VIEWS: &[View] = &[View::Table, View::PaperTable];

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.0)
            .column("name", |(name, _)| name.to_string())
            .column("letters", |(name, _)| name.len().to_string())
            .column("over_par", |(_, score)| score.to_string());
        Some(columns.finish())
    }

    fn paper_table(&self) -> Option<PaperTable> {
        let mut rows = Vec::new();
        for (name, score) in &self.0 {
            let mut row = PaperRow::new(Piece::code(name));
            row.set(Piece::words("over par"), Piece::number(score));
            rows.push(row);
        }
        Some(PaperTable {
            caption: vec![Piece::words("100% of the class")],
            label_heading: Piece::words("name"),
            rows,
        })
    }
}

fn printed(format: Format, reports: &[Scores], job: &Job) -> Result<String, PrintError> {
    let mut bytes = Vec::new();
    let mut printer = Printer::new(format, &mut bytes, job).command("two\nlines");
    for report in reports {
        printer.print(report)?;
    }
    printer.finish()?;
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn csv_has_one_header_and_runs_no_formula() {
    let reports = [
        Scores(vec![]),
        Scores(vec![("=1+1", -1)]),
        Scores(vec![("a,b", 2)]),
    ];
    let csv = printed(Format::Csv, &reports, &Job::new()).unwrap();
    assert_eq!(csv, "name,letters,over_par\n'=1+1,4,-1\n\"a,b\",3,2\n");
}

#[test]
fn latex_is_one_table_that_keeps_text_as_text() {
    let reports = [Scores(vec![(r"50% & \x_{}", 3)]), Scores(vec![("b", 4)])];
    let latex = printed(Format::Latex, &reports, &Job::new()).unwrap();
    let lines: Vec<&str> = latex.lines().collect();
    assert!(lines[0].starts_with("% Made by Seesaw ") && lines[0].ends_with(": two lines"));
    let caption = lines.iter().position(|line| line.starts_with(r"\caption"));
    let lines = &lines[caption.unwrap()..];
    assert_eq!(lines[0], r"\caption{100\% of the class}\smallskip");
    assert_eq!(lines[1], r"\begin{tabular}{lr}");
    assert_eq!(lines[3], r"name & over par \\");
    assert_eq!(lines[5], r"\texttt{50\% \& \textbackslash{}x\_\{\}} & 3 \\");
    assert_eq!(lines[6], r"\texttt{b} & 4 \\");
}

#[test]
fn a_result_is_offered_in_the_formats_of_its_views_and_no_others() {
    let offered = Format::offered_by::<Scores>();
    assert!(offered.contains(&Format::Csv) && offered.contains(&Format::Latex));
    assert!(!offered.contains(&Format::Json));
    let refusal = printed(Format::Json, &[Scores(vec![])], &Job::new()).unwrap_err();
    assert_eq!(refusal.to_string(), "this result cannot be printed as json");
}

#[test]
fn a_cancelled_job_stops_the_printer() {
    let job = Job::new();
    job.cancel();
    let outcome = printed(Format::Csv, &[Scores(vec![("a", 1)])], &job);
    assert!(matches!(
        outcome,
        Err(PrintError::Library(seesaw_swap::Error::Cancelled))
    ));
}
