//! The furthest terms that take under a minute, and the time that it takes to refuse hopeless ones.

use crate::markdown::{code, row, table};
use crate::programs::{Bench, THIS_BUILD, command};
use crate::timing::time_until_status;

/// Each is a rule, a quantity, and numbers of cards.
const TERMS: [(&str, &str, &[usize]); 6] = [
    ("123=321 adjacent", "classes", &[13, 14, 15, 16, 17]),
    ("132=231,213=312 adjacent", "classes", &[17]),
    ("123=321 adjacent", "identity", &[44, 52]),
    ("123=132 adjacent", "identity", &[32, 100]),
    ("123=132=321 adjacent", "identity", &[20, 28]),
    ("123=132=213 adjacent", "identity", &[19, 24]),
];

const HOPELESS: [&str; 6] = [
    "classes 20 -r knuth",
    "classes 25 -r '123=321 adjacent'",
    "classes 100 -r baxter",
    "classes 20 -r 123=132 -q identity",
    "classes 100 -r '123=321 adjacent' -q identity",
    "forms 20 -r knuth",
];

/// The exit status of work that is refused.
const REFUSED: i32 = 2;

pub fn run(bench: &Bench) {
    let columns = ["Rule", "Quantity", "Cards", "Method", "Time", "Peak memory"];
    table("Further terms", &columns);
    for (rule, quantity, cards) in TERMS {
        for n in cards {
            let run = bench.seesaw(&format!(
                "classes {n} -r '{rule}' -q {quantity} --format json"
            ));
            let count = run.json();
            let method = count["method"].as_str().unwrap();
            row(&[
                &code(rule),
                &quantity,
                n,
                &method,
                &run.time(),
                &run.memory(),
            ]);
        }
    }

    table("Refusals, with 16 GB allowed", &["Command", "Time"]);
    for args in HOPELESS {
        let mut hopeless = command(THIS_BUILD, &format!("{args} --memory 16GB"));
        let run = time_until_status(&mut hopeless, REFUSED);
        row(&[&code(&format!("seesaw {args}")), &run.time()]);
    }
}
