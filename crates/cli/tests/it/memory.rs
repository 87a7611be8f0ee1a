//! Every command under a cap on memory, set by `--memory` or by `ulimit -v`. It must answer what fits, and
//! refuse the rest.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use itertools::Itertools;

use crate::run::{BINARY, commands, seesaw};

const MEGABYTE: u64 = 1_000_000;

/// What the program takes before it has any work, with room for its buffers.
const PROGRAM_MEGABYTES: u64 = 20;

/// Each command, with work that it must do under a cap of so many megabytes.
const ANSWERED: &[(&str, u64)] = &[
    ("answers", 10),
    ("avoiders 12 1324", 20),
    ("bet", 20),
    ("census 9 --sample 20000 --format json", 30),
    ("check 14325 12345", 30),
    ("classes 0..11 -r '123=321 adjacent' --method induction", 30),
    ("classes 0..13 -r '123=321 adjacent'", 30),
    ("classes 36 -q identity -r '123=321 adjacent'", 30),
    ("completions bash", 20),
    ("deal 300000 --seed 1", 30),
    ("diameter 7", 30),
    ("forms 9 -r '123=321 adjacent'", 20),
    ("graph 8 --format dot --moves", 40),
    ("graph 7 -r knuth --format svg", 20),
    ("guess 1 2 4 8 17 38 89 216 539", 20),
    ("man", 20),
    ("moves 314652", 50),
    ("play 6 --seed 1", 20),
    ("poset 8 -r sylvester", 20),
    ("prove", 20),
    ("solve -f deals --format json", 30),
    ("solve 30..1 -r '12=21 adjacent'", 30),
    ("strategies 10", 10),
    ("study -r sylvester --up-to 12", 20),
    ("survey 7 --games -r 12=21", 10),
    ("verify certificate", 20),
    ("worksheet 8 -r '12=21 adjacent' --seed 1", 20),
];

/// Work that is past its cap, and must be refused for that.
const REFUSED: &[(&str, u64)] = &[
    ("avoiders 60 1324", 20),
    ("census 10 --sample 1000000", 30),
    ("census 10 --farthest 1000000 -r 12=21", 30),
    ("census 13", 30),
    ("census 12 --by cycles", 30),
    ("check -f long-game", 30),
    (
        "classes 40 -q identity -r '123=321 doubly-adjacent' --method search",
        60,
    ),
    ("classes 0..60 -q identity -r '123=321 adjacent'", 30),
    ("classes 0..13 -r '123=321 adjacent' --method induction", 30),
    ("classes 0..20 -r '123=321 adjacent'", 30),
    ("classes 12 -r baxter --method sweep", 30),
    ("classes 14 -r knuth --by descents", 30),
    ("deal 10000000 --seed 1", 30),
    ("diameter 10", 30),
    ("forms 12 -r '123=321 adjacent'", 20),
    ("graph 8 -r 12=21", 20),
    ("moves 1..24 -r 'one-first(6)'", 50),
    ("poset 10 -r sylvester", 20),
    ("solve -f array", 30),
    ("solve -f object", 30),
    ("solve -f wide-row", 30),
    ("solve -f ranges --quick", 30),
    ("solve 3000000..1 --format json", 100),
    ("survey 4 -f large-rules", 20),
    ("survey 10 --games -r 12=21", 10),
    ("verify object", 20),
];

/// The files that the rows name.
fn write_inputs(folder: &Path) {
    let write = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    let hands = std::iter::repeat_n("[2,3,1]", 600_000).join(",");
    write("array", format!("[{hands}]"));
    write("object", format!("{{\"hands\":[{hands}]}}"));
    write(
        "ranges",
        format!("[{}]", std::iter::repeat_n("\"900000..1\"", 40).join(",")),
    );
    write(
        "wide-row",
        format!("hand,name\n231{}", ",".repeat(6_000_000)),
    );
    write(
        "certificate",
        include_str!("samples/certificate-1.json").to_owned(),
    );
    write("deals", "3 1 4 6 5 2\n".repeat(50_000));
    write("long-game", "123\n321\n".repeat(300_000));
    let mut large_rules = (1..=8)
        .permutations(8)
        .take(150)
        .map(|pattern| format!("one-first(7),87654321={}\n", pattern.iter().join("")));
    write("large-rules", large_rules.join("").repeat(8));
}

/// Runs a shell `script`, in which `$0` is the binary. Gives the status, the messages and the peak memory.
fn run(script: &str, folder: &Path) -> (Option<i32>, String, u64) {
    let log = folder.join("messages");
    let mut child = Command::new("sh")
        .args(["-c", script, BINARY])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(&log).unwrap())
        .spawn()
        .unwrap();
    // The peak that `wait4` gives would include that of this process.
    let mut peak = 0;
    loop {
        peak = peak.max(peak_bytes(child.id()).unwrap_or(0));
        if let Some(status) = child.try_wait().unwrap() {
            return (status.code(), fs::read_to_string(log).unwrap(), peak);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(1024 * kilobytes)
}

fn command_of(args: &str) -> &str {
    args.split(' ').next().unwrap()
}

#[test]
fn every_command_answers_what_fits_under_a_cap() {
    let mut covered: Vec<&str> = ANSWERED
        .iter()
        .map(|(args, _)| command_of(args))
        .dedup()
        .collect();
    // This one never ends, and takes only the page's small games.
    covered.push("serve");
    assert_eq!(
        covered.iter().sorted().join(" "),
        commands().iter().sorted().join(" ")
    );
    run_under_caps(ANSWERED, |status, _| status == Some(0));
}

#[test]
fn what_does_not_fit_under_a_cap_is_refused_for_its_memory() {
    run_under_caps(REFUSED, |status, messages| {
        status == Some(2) && messages.contains("memory")
    });
}

/// Runs each row under both kinds of cap. It must keep to the cap, and end as `is_expected` asks.
fn run_under_caps(rows: &[(&str, u64)], is_expected: fn(Option<i32>, &str) -> bool) {
    let folder = tempfile::tempdir().unwrap();
    write_inputs(folder.path());
    let mut faults = Vec::new();
    for &(args, megabytes) in rows {
        let allowed = (megabytes + PROGRAM_MEGABYTES) * MEGABYTE;
        // The program's own code takes addresses too.
        let kilobytes = (allowed + fs::metadata(BINARY).unwrap().len()) / 1024;
        let mut scripts = vec![format!("ulimit -v {kilobytes}; exec \"$0\" {args}")];
        if seesaw(&format!("{} --help", command_of(args)))
            .out
            .contains("--memory")
        {
            scripts.push(format!(
                "exec \"$0\" {args} --memory {megabytes}MB --threads 2"
            ));
        }
        for script in scripts {
            let (status, messages, peak) = run(&script, folder.path());
            let was_caught_short = messages.contains("memory allocation");
            if !is_expected(status, &messages) || was_caught_short || peak > allowed {
                faults.push(format!(
                    "{script}: status {status:?}, {peak} bytes: {messages:.300}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_allocation_that_the_system_refuses_gives_status_2() {
    let folder = tempfile::tempdir().unwrap();
    let script = "ulimit -v 150000; exec \"$0\" solve 10000000..1 --memory 8GB";
    let (status, messages, _) = run(script, folder.path());
    assert_eq!(status, Some(2));
    assert!(messages.contains("memory"), "{messages}");
}
