//! The `seesaw` binary.

fn main() -> std::process::ExitCode {
    seesaw_cli::main(std::env::args_os()).into()
}
