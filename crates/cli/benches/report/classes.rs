//! The `classes` section.

use crate::frame::{Bench, row, table};

pub fn run(bench: &Bench) {
    let columns = [
        "Rule",
        "Cards",
        "Method",
        "Threads",
        "Baseline",
        "Seesaw",
        "Ratio",
        "Peak memory",
    ];
    table("Classes, beside the baseline", &columns);
    for (rule, n, method, threads) in [
        ("123=321 adjacent", 11, "induction", bench.cores),
        ("123=321 adjacent", 11, "induction", 1),
        ("123=321 adjacent", 11, "ends", bench.cores),
        ("123=321 adjacent", 11, "sweep", bench.cores),
        ("123=132 anywhere", 10, "induction", bench.cores),
        ("123=321 doubly-adjacent", 10, "clusters", bench.cores),
    ] {
        let baseline = bench.baseline(&format!("classes {n} {rule}"));
        let ours = bench.seesaw(&format!(
            "classes {n} -r '{rule}' --method {method} --threads {threads} --format json"
        ));
        for (at, field) in ["classes", "identity"].into_iter().enumerate() {
            assert_eq!(
                ours.json()[field],
                baseline.json()[at].to_string(),
                "{rule} by {method}"
            );
        }
        let ratio = format!("{:.0}×", baseline.seconds / ours.seconds);
        row(&[
            &format!("`{rule}`"),
            &n,
            &method,
            &threads,
            &baseline.time(),
            &ours.time(),
            &ratio,
            &ours.memory(),
        ]);
    }

    table(
        "Classes, past the baseline's reach",
        &["Command", "Time", "Peak memory"],
    );
    let folder = bench.folder.path().join("classes");
    let checkpointed = format!(
        "classes 0..13 -r '123=321 adjacent' --checkpoint '{}'",
        folder.display()
    );
    for args in [
        "classes 0..13 -r '123=321 adjacent' --threads 1",
        "classes 0..13 -r '123=321 adjacent'",
        &checkpointed,
        "classes 0..13 -r '123=132 adjacent'",
        "classes 0..15 -r knuth",
        "classes 0..100 -r '123=132=213=321 doubly-adjacent'",
        "survey 1..9 --family threes",
    ] {
        // A second run would only read the checkpoint.
        let timing = if args == checkpointed {
            crate::frame::time_once(&mut bench.command(args))
        } else {
            bench.seesaw(args)
        };
        let shown = args.replace(&format!("'{}'", folder.display()), "DIR");
        row(&[
            &format!("`seesaw {shown}`"),
            &timing.time(),
            &timing.memory(),
        ]);
    }
}
