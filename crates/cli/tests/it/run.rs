//! Running the binary.

use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_seesaw");

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs `seesaw` with `args`, split as a shell would split them.
pub fn seesaw(args: &str) -> Run {
    seesaw_fed(args, "")
}

/// The same, with `input` on standard input.
pub fn seesaw_fed(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(shlex::split(args).unwrap())
        .write_stdin(input)
        .output()
        .unwrap()
        .into()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    /// The JSON object on each line.
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Asserts exit status 2, with `cause` in the message.
    #[track_caller]
    pub fn refused(&self, cause: &str) {
        assert!(
            self.status == 2 && self.err.contains(cause),
            "expected {cause:?} in {self:#?}"
        );
    }
}

/// Starts a run that keeps its checkpoint in `folder`, and returns once it is `ready` or has ended.
pub fn start(args: &str, folder: &Path, ready: impl Fn() -> bool) -> Child {
    let mut command = Command::new(BINARY);
    command
        .args(shlex::split(args).unwrap())
        .arg("--checkpoint")
        .arg(folder);
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !ready() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_micros(200));
    }
    child
}

pub fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Runs a bash `script`, in which `$0` is the binary, in a folder on a disk of this `size`.
///
/// The disk is mounted in a namespace, which needs no privileges where Linux allows it. Elsewhere the
/// script is not run.
pub fn on_small_disk(size: &str, script: &str) -> Option<Run> {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("mount -t tmpfs -o size={size} tmpfs \"$1\" && cd \"$1\" || exit 77\n{script}");
    let output = Command::new("unshare")
        .args(["-rm", "bash", "-c", &script, BINARY])
        .arg(folder.path())
        .output();
    let run = output
        .ok()
        .map(Run::from)
        .filter(|run| run.status != 77 && !run.err.starts_with("unshare:"));
    if run.is_none() {
        eprintln!("skipped: this system mounts no private disk");
    }
    run
}
