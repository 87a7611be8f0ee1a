//! The `seesaw` binary.

fn main() -> std::process::ExitCode {
    seesaw_cli::run(std::env::args_os()).into()
}
