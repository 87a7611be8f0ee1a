//! The `seesaw` command: it reads flags, calls the library and prints.

mod commands;
mod failure;
mod files;
mod flags;
mod hands;
mod interrupt;
#[cfg(target_os = "linux")]
mod memory_limit;
mod output;
mod progress;
mod values;

use std::ffi::OsString;

use clap::Parser;

use failure::{Failure, Outcome, Status};

/// Runs the command line `args`, whose first item is the program's name, and returns the exit status:
/// 0 done, 1 the answer is no, 2 bad input or a job beyond a limit, 130 interrupted.
///
/// It handles Ctrl-C from then on, unless the process already ignores or handles that.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    attempt(&args).unwrap_or_else(Failure::report) as u8
}

/// Like [`run`], for a process that does nothing else. After Ctrl-C it does not return, but ends the process by
/// that signal.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    #[cfg(target_os = "linux")]
    memory_limit::prepare(Status::BadInput as i32);
    let status = run(args);
    if status == Status::Interrupted as u8 {
        interrupt::end_process();
    }
    status
}

fn attempt(args: &[OsString]) -> Outcome {
    values::require_quoted_rule(args)?;
    match commands::Cli::try_parse_from(args.iter().map(values::kept_from_flags)) {
        Ok(cli) => cli.run(&mut output::Output::new(args)),
        Err(error) => {
            // Nothing can be done about a closed pipe here.
            error.print().ok();
            if error.use_stderr() {
                Ok(Status::BadInput)
            } else {
                Ok(Status::Done)
            }
        }
    }
}
