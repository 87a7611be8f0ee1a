//! Other programs that can count classes or avoiders. Each is compared with Seesaw on the largest count
//! that it finishes in a minute.

use std::path::Path;
use std::process::Command;

use crate::markdown::{code, row, table, times};
use crate::programs::Bench;

/// Completes the presentation that has a relation for each set of letters, as far as words of n letters.
/// Only the completion is timed, and not the count of the irreducible permutations that follows it.
const LIBSEMIGROUPS: &str = "
import itertools, json, signal, sys, time
import libsemigroups_pybind11 as semigroups
n, forms = int(sys.argv[1]), json.loads(sys.argv[2])
first, *others = ([int(card) - 1 for card in pattern] for pattern in forms['rule'].split()[0].split('='))
quiet = semigroups.ReportGuard(False)
relations = semigroups.Presentation(list(range(n)))
for cards, other in itertools.product(itertools.combinations(range(n), len(first)), others):
    semigroups.presentation.add_rule(relations, [cards[i] for i in first], [cards[i] for i in other])
signal.alarm(60)
start = time.perf_counter()
system = semigroups.KnuthBendix(semigroups.congruence_kind.twosided, relations)
system.max_overlap(n)
system.run()
print(time.perf_counter() - start)
signal.alarm(0)
reducible = {bytes(left) for left, _ in system.active_rules()}
def count(word, unlaid):
    if not reducible.isdisjoint([word[start:] for start in range(len(word))]):
        return 0
    return sum(count(word + bytes([card]), unlaid - {card}) for card in unlaid) if unlaid else 1
print(count(b'', set(range(n))))
";

/// Counts the avoiders of the basis that Seesaw has found.
const PERMUTA: &str = "
import json, signal, sys, time
from permuta import Av, Perm
n, forms = int(sys.argv[1]), json.loads(sys.argv[2])
basis = [Perm.one_based(reduction['pattern']) for reduction in forms['avoided']]
signal.alarm(60)
start = time.perf_counter()
count = Av(basis).count(n)
print(time.perf_counter() - start)
print(count)
";

struct Contest {
    peer: &'static str,
    script: &'static str,
    rule: &'static str,
    /// A number of cards that the peer manages easily.
    first: usize,
}

/// What a peer found for one number of cards.
struct PeerCount {
    n: usize,
    seconds: f64,
    count: String,
}

pub fn run(bench: &Bench, python: &Path) {
    let contest = |peer, script, rule, first| Contest {
        peer,
        script,
        rule,
        first,
    };
    let contests = [
        contest("libsemigroups", LIBSEMIGROUPS, "123=132 adjacent", 9),
        contest(
            "libsemigroups",
            LIBSEMIGROUPS,
            "123=132=213=321 adjacent",
            7,
        ),
        contest("Permuta", PERMUTA, "123=132 anywhere", 12),
        contest("Permuta", PERMUTA, "1234=1243 anywhere", 9),
    ];
    let columns = ["Peer", "Rule", "Cards", "Its time", "Seesaw", "Ratio"];
    table("Counts, beside the peers", &columns);
    for contest in contests {
        let forms = bench.seesaw(&format!("forms 5 -r '{}' --format json", contest.rule));
        let counts = (contest.first..).map_while(|n| contest.count(n, &forms.output, python));
        let theirs = counts.last().expect("the peer is installed");
        let args = format!(
            "classes {} -r '{}' --method avoiders --format json",
            theirs.n, contest.rule
        );
        let ours = bench.seesaw(&args);
        assert_eq!(ours.json()["classes"], theirs.count, "{args}");
        row(&[
            &contest.peer,
            &code(contest.rule),
            &theirs.n,
            &format!("{:.1} s", theirs.seconds),
            &ours.time(),
            &times(theirs.seconds / ours.seconds),
        ]);
    }
}

impl Contest {
    /// The peer's count for `n` cards, unless its alarm stops it first.
    fn count(&self, n: usize, forms: &str, python: &Path) -> Option<PeerCount> {
        let mut command = Command::new(python);
        command.args(["-c", self.script, &n.to_string(), forms]);
        let output = command.output().expect("Python starts");
        let printed = String::from_utf8_lossy(&output.stdout);
        let mut lines = printed.lines();
        Some(PeerCount {
            n,
            seconds: lines.next()?.parse().ok()?,
            count: lines.next()?.to_owned(),
        })
    }
}
