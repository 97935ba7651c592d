//! The command line.

use std::process::ExitCode;

/// Runs the `mazewright` program with this process's arguments.
pub fn run() -> ExitCode {
    ExitCode::SUCCESS
}
