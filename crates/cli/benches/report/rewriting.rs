//! Finding and checking theorems on four cards, and rewriting long hands.

use std::path::Path;

use crate::against::Comparison;
use crate::hands::deals;
use crate::markdown::{code, row, table};
use crate::programs::{Bench, THIS_BUILD, command};
use crate::timing::time_once;

const SEARCH: &str = "forms 8 -r 1234=4321 --order auto";
const CHECK: &str = "`verify`, on the certificate of `1324=4231`";
const REWRITTEN_CARDS: [usize; 2] = [1000, 10_000];

pub fn run(bench: &Bench) {
    table("Rewriting", &["Work", "Time"]);
    row(&[&code(SEARCH), &bench.seesaw(SEARCH).time()]);
    let check = args_to_check(bench, Path::new(THIS_BUILD));
    row(&[&CHECK, &bench.seesaw(&check).time()]);
    for n in REWRITTEN_CARDS {
        row(&[&rewriting(n), &bench.seesaw(&args_to_rewrite(n)).time()]);
    }
}

pub fn compare(comparison: &mut Comparison<'_>) {
    comparison.time_command(SEARCH);
    if comparison.wants(CHECK) {
        // An earlier build may not read this one's certificates.
        let check = args_to_check(comparison.bench, comparison.other_build);
        comparison.time(CHECK, &check);
    }
    let n = REWRITTEN_CARDS[0];
    if comparison.wants(&rewriting(n)) {
        comparison.time(&rewriting(n), &args_to_rewrite(n));
    }
}

/// Has `program` write the certificate, and returns the arguments that check it.
fn args_to_check(bench: &Bench, program: &Path) -> String {
    let path = bench.folder.path().join("certificate.json");
    let path = shlex::try_quote(path.to_str().unwrap()).unwrap();
    let args = format!("forms 8 -r 1324=4231 --order auto --certificate {path}");
    time_once(&mut command(program, &args));
    format!("verify {path}")
}

fn rewriting(n: usize) -> String {
    format!("The normal form of {n} random cards under sylvester")
}

fn args_to_rewrite(n: usize) -> String {
    let hand = deals(n, 1).next().unwrap();
    format!("classes --of '{hand}' -r sylvester --format json")
}
