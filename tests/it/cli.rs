//! The real binary's commands, other than those that open a screen.

mod analyze;
mod check;
mod files;
mod judging;
#[cfg(unix)]
mod on_a_terminal;
mod program;
mod solving;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The published sample of the one-key problem, as it is published.
const ONE_KEY: &str = "4 4 100\n@..A\na.*.\n***.\n^…\n";
/// Solved, too slow by one move, unreachable and incomplete.
const FOUR_CASES: &str = "1 3 3\n@.^\n1 3 2\n@.^\n1 3 9\n@*^\n1 3 9\n..^\n";

/// An empty folder that is both the current and the home folder of the program, which inherits no
/// other variable.
struct Sandbox(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, text: &str) -> Self {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_clear()
            .env("HOME", self.0.path());
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn run(arguments: &str, input: &str) -> Run {
    Sandbox::new().run(arguments, input)
}

impl Run {
    /// Standard output, from a run that ended with `code` and said nothing else.
    #[track_caller]
    fn quietly(self, code: i32) -> String {
        assert_eq!((self.code, &*self.err), (code, ""), "{}", self.out);
        self.out
    }

    /// Standard output, from a run that ended with `code` and said `words` on standard error.
    #[track_caller]
    fn saying(self, code: i32, words: &str) -> String {
        assert_eq!(self.code, code, "{}", self.err);
        assert!(self.err.contains(words), "{}", self.err);
        self.out
    }

    #[track_caller]
    fn refused(self, words: &str) {
        assert_eq!(self.saying(2, words), "");
    }
}

fn json(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
