//! A folder to run toguz in, and the corpus.

use std::fmt;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

#[path = "../../src/corpus.rs"]
pub mod corpus;

/// An empty folder, in English, with nothing inherited that could change a command.
pub struct Hall(TempDir);

/// What one command did.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Hall {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Copies a file in, so that a command can name it without a path.
    pub fn bring(&self, file: impl AsRef<Path>, name: &str) {
        self.write(name, fs::read(file).unwrap());
    }

    /// The command for a line of arguments, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_toguz"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command.env("TOGUZ_LANG", "en").env_remove("TOGUZ_FILE").env_remove("CLICOLOR_FORCE");
        command.env("TOGUZ_HOME", self.path("home"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// Runs a command with this as its standard input.
    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.code, 0, "toguz {line}\n{run}");
        run
    }

    /// Runs a command that must exit with 1 and leave the event file as it was. Gives what it said.
    #[must_use = "say which refusal is meant, or call `refused_as`"]
    #[track_caller]
    pub fn refused(&self, line: &str) -> String {
        let event = || fs::read(self.path("event.toguz")).ok();
        let (before, run) = (event(), self.run(line));
        assert_eq!(run.code, 1, "toguz {line}\n{run}");
        assert!(event() == before, "toguz {line} changed the event file");
        run.stderr
    }

    /// Runs a command that must be refused with an error of this kind, such as `not-found`.
    #[track_caller]
    pub fn refused_as(&self, kind: &str, line: &str) {
        let event = || fs::read(self.path("event.toguz")).ok();
        let before = event();
        let output = self.command(line).env("TOGUZ_ERROR_KIND", "1").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "toguz {line}\n{said}");
        assert!(said.ends_with(&format!("kind: {kind}\n")), "toguz {line}\n{said}");
        assert!(event() == before, "toguz {line} changed the event file");
    }

    /// The rows of a listing.
    #[track_caller]
    pub fn json(&self, line: &str) -> Vec<Value> {
        serde_json::from_str(&self.ok(&format!("{line} --format json")).stdout).unwrap()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.stderr, self.stdout)
    }
}
