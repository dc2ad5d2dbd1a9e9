//! The `candygame` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(candygame_cli::run(std::env::args_os()))
}
