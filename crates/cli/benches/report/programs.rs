//! Running this build of `seesaw`, and the baseline program.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::timing::{Timing, time, time_once};

/// The `seesaw` binary that Cargo built for this benchmark.
pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_seesaw");

/// A program with `args`, which are split as a shell would split them.
pub fn command(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(shlex::split(args).expect("the quotes are balanced"));
    command
}

/// What every section needs.
pub struct Bench {
    /// A folder for this run's files, on the same disk as the build.
    pub folder: TempDir,
    pub cores: usize,
    /// The baseline program, which is built when it is first needed.
    baseline: OnceCell<PathBuf>,
    /// Its runs so far, by their arguments. Several rows are compared with the same run.
    baseline_runs: RefCell<HashMap<String, Timing>>,
}

impl Bench {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
            cores: seesaw_swap::Job::new().threads(),
            baseline: OnceCell::new(),
            baseline_runs: RefCell::default(),
        }
    }

    /// Times `seesaw`.
    pub fn seesaw(&self, args: &str) -> Timing {
        time(&mut command(THIS_BUILD, args))
    }

    /// Runs a program once in an empty folder, so that `--checkpoint DIR` starts from nothing.
    pub fn time_in_empty_folder(&self, program: impl AsRef<Path>, args: &str) -> Timing {
        let folder = tempfile::tempdir_in(&self.folder).unwrap();
        time_once(command(program, args).current_dir(&folder))
    }

    /// Times the baseline, as in `classes 11 123=321 adjacent`. Its output is a JSON array.
    pub fn baseline(&self, args: &str) -> Timing {
        if let Some(run) = self.baseline_runs.borrow().get(args) {
            return run.clone();
        }
        let program = self.baseline.get_or_init(|| self.build_baseline());
        let run = time(&mut command(program, args));
        let mut runs = self.baseline_runs.borrow_mut();
        runs.insert(args.to_owned(), run.clone());
        run
    }

    /// Builds the baseline for this very processor, as its opening comment asks. Seesaw is built for any.
    fn build_baseline(&self) -> PathBuf {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/report/baseline.rs");
        let program = self.folder.path().join("baseline");
        let mut rustc = command(
            "rustc",
            "--edition 2021 -C opt-level=3 -C target-cpu=native",
        );
        time_once(rustc.arg(source).arg("-o").arg(&program));
        program
    }
}
