//! Ctrl-C, and a reader that goes away.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::run::{BINARY, Run, hear_ctrl_c};

/// Starts `seesaw` through a shell, which first runs `prelude`. It returns once a line has been printed.
fn start(prelude: &str, args: &str, input: &str) -> Child {
    hear_ctrl_c();
    let mut child = Command::new("sh")
        .args(["-c", &format!("{prelude}\nexec \"$0\" {args}"), BINARY])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let mut out = BufReader::new(child.stdout.as_mut().unwrap());
    out.read_line(&mut String::new()).unwrap();
    child
}

#[test]
fn ctrl_c_ends_the_process_by_the_signal() {
    for (args, input) in [
        ("census 3..12 -r 123=132=213", ""),
        ("solve -f -", "314652\n"),
        ("serve --port 0 --no-open", ""),
    ] {
        let mut child = start("", args, input);
        let _open_input = child.stdin.take();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(
            child.wait().unwrap().signal(),
            Some(Signal::INT.as_raw()),
            "{args}"
        );
    }
}

#[test]
fn signals_that_were_ignored_stay_ignored() {
    let mut child = start("trap '' INT HUP", "solve -f -", "314652\n");
    for signal in [Signal::INT, Signal::HUP] {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    child.stdin.take().unwrap().write_all(b"21345\n").unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    run.printed("21345");
    assert_eq!(run.status, 1);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    let many_hands = "3 1 4 6 5 2 9 7 8\n".repeat(5000);
    for (name, first_line) in [("won", "321"), ("lost", "21345"), ("bad", "3 1 1")] {
        std::fs::write(
            folder.path().join(name),
            format!("{first_line}\n{many_hands}"),
        )
        .unwrap();
    }
    for (args, status) in [
        ("census 8 --sample 50000", 0),
        ("solve 314652", 0),
        ("solve 21345", 1),
        ("solve 21345 --count", 1),
        ("solve -f won", 0),
        ("solve -f lost", 1),
        ("solve -f bad --format csv", 2),
        ("check 123 132", 1),
        ("survey 12 -r baxter --time-limit 0", 2),
        ("forms 5 -r knuth --certificate proof.json", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY)
            .args(shlex::split(args).unwrap())
            .current_dir(&folder)
            .stdout(writer)
            .output();
        let run = Run::from(output.unwrap());
        assert_eq!(run.status, status, "{args}: {run:?}");
        assert!(!run.err.contains("pipe"), "{args}: {run:?}");
    }
}
