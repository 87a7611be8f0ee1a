//! Complete rewriting systems, and the long sequences that they give.

use seesaw_swap::Job;
use seesaw_swap::classes::forms;
use seesaw_swap::explore::survey::{Family, Survey};
use seesaw_swap::rewriting::OrderChoice;
use seesaw_swap::rule::Setting;

use crate::against::Comparison;
use crate::markdown::{code, row, table};
use crate::programs::Bench;

const RECTANGULATIONS: &str =
    "3-15-2-4=3-51-2-4,3-15-4-2=3-51-4-2,2-4-15-3=2-4-51-3,4-2-15-3=4-2-51-3";

/// The longest pattern that a complete system may have.
const LONGEST_PATTERN: usize = 13;

struct Sequence {
    name: &'static str,
    rule: &'static str,
    quantity: &'static str,
    last: usize,
}

impl Sequence {
    fn all() -> [Self; 6] {
        let sequence = |name, rule, quantity, last| Self {
            name,
            rule,
            quantity,
            last,
        };
        [
            sequence("A210667", "123=132 adjacent", "classes", 100),
            sequence("A210671", "123=132=213=321 adjacent", "classes", 100),
            sequence("Sylvester", "sylvester", "classes", 200),
            sequence("Baxter", "baxter", "classes", 24),
            sequence("Baxter's singletons, A348351", "baxter", "singletons", 24),
            sequence("Rectangulations, A342141", RECTANGULATIONS, "classes", 20),
        ]
    }

    fn args(&self) -> String {
        let Self {
            rule,
            quantity,
            last,
            ..
        } = self;
        format!("classes 0..{last} -r '{rule}' -q {quantity} --format bfile")
    }
}

pub fn long_sequences(bench: &Bench) {
    table(
        "Long sequences",
        &["Sequence", "Cards", "Time", "Peak memory"],
    );
    for sequence in Sequence::all() {
        let run = bench.seesaw(&sequence.args());
        row(&[&sequence.name, &sequence.last, &run.time(), &run.memory()]);
    }
}

pub fn compare_long_sequences(comparison: &mut Comparison<'_>) {
    for sequence in Sequence::all() {
        comparison.time_command(&sequence.args());
    }
}

pub fn complete_systems() {
    let columns = [
        "Family",
        "Setting",
        "Symmetry types",
        "Complete",
        "Time for all",
        "Slowest",
    ];
    table("Complete systems", &columns);
    let job = Job::new();
    for family in [Family::Threes, Family::Fours] {
        for setting in [
            Setting::Anywhere,
            Setting::Adjacent,
            Setting::DoublyAdjacent,
        ] {
            let rules = Survey::new(0..=0, family.rules(&[setting])).representatives();
            let mut complete = 0;
            let mut seconds = Vec::new();
            for rule in &rules {
                let start = std::time::Instant::now();
                let forms = forms(LONGEST_PATTERN, rule, OrderChoice::Auto, &job).unwrap();
                seconds.push(start.elapsed().as_secs_f64());
                complete += usize::from(forms.complete);
            }
            row(&[
                &family,
                &code(setting.name()),
                &rules.len(),
                &complete,
                &format!("{:.1} s", seconds.iter().sum::<f64>()),
                &format!("{:.1} s", seconds.iter().copied().fold(0.0, f64::max)),
            ]);
        }
    }
}
