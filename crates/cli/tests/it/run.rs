//! Running the binary.

use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;

/// The command under test. Under an emulator, `SEESAW_WRAPPER` names a script that starts it there.
pub const BINARY: &str = match option_env!("SEESAW_WRAPPER") {
    Some(wrapper) => wrapper,
    None => env!("CARGO_BIN_EXE_seesaw"),
};

/// A finished run: its exit status, its standard output and its standard error.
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

/// Runs `seesaw` with `args`, and with `input` on its standard input.
pub fn seesaw_fed(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(BINARY);
    // On a slow machine, lines of progress would come among the messages.
    command.env("SEESAW_PROGRESS", "0");
    command.args(shlex::split(args).unwrap()).write_stdin(input);
    Run::from(command.output().unwrap())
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

    /// The JSON object on the first line.
    pub fn first_json(&self) -> Value {
        self.json().swap_remove(0)
    }

    /// Asserts that `text` is somewhere in the output.
    #[track_caller]
    pub fn printed(&self, text: &str) {
        assert!(self.out.contains(text), "expected {text:?} in {self:#?}");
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

/// Lets the runs that start from now on hear Ctrl-C, even if these tests were started with it ignored.
#[cfg(unix)]
pub fn hear_ctrl_c() {
    let always = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(true));
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
}

/// The commands that `--help` lists, apart from `help` itself.
pub fn commands() -> Vec<String> {
    let help = seesaw("--help").out;
    let (_, from_commands) = help.split_once("\nCommands:\n").unwrap();
    let mut commands = Vec::new();
    for line in from_commands.lines().take_while(|line| !line.is_empty()) {
        // A line that only carries on a description has more than two spaces before its first word.
        let name = line.strip_prefix("  ").unwrap().split(' ').next().unwrap();
        if !name.is_empty() && name != "help" {
            commands.push(name.to_owned());
        }
    }
    commands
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
    const CANNOT_MOUNT: i32 = 77;

    let folder = tempfile::tempdir().unwrap();
    let mount = format!(r#"mount -t tmpfs -o size={size} tmpfs "$1" && cd "$1""#);
    let script = format!("{mount} || exit {CANNOT_MOUNT}\n{script}");
    let output = Command::new("unshare")
        .args(["-rm", "bash", "-c", &script, BINARY])
        .arg(folder.path())
        .output();
    if let Ok(output) = output {
        let run = Run::from(output);
        if run.status != CANNOT_MOUNT && !run.err.starts_with("unshare:") {
            return Some(run);
        }
    }
    eprintln!("skipped: this system mounts no private disk");
    None
}
