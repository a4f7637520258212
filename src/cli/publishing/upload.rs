//! The arbiter's own command, which `publish --then` runs.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::error::{Error, Kind, Result};
use crate::text::msg;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

pub struct Upload {
    line: String,
    running: Option<Child>,
    due: Option<Instant>,
}

impl Upload {
    pub fn new(line: String) -> Self {
        Self { line, running: None, due: Some(Instant::now()) }
    }

    /// Runs it once, to its end.
    pub fn run(self) -> Result<()> {
        self.judge(shell(&self.line).status())
    }

    /// Has it run again, as soon as it is not running.
    pub fn ask_for(&mut self) {
        self.due = Some(Instant::now());
    }

    /// Starts it if it is due, and never waits: a slow network must not hold up the hall screen.
    pub fn advance(&mut self) -> Result<()> {
        let ended = match &mut self.running {
            Some(child) => child.try_wait().transpose(),
            None if self.due.take_if(|due| *due <= Instant::now()).is_some() => {
                let started = shell(&self.line).stdin(Stdio::null()).spawn();
                started.map(|child| self.running = Some(child)).err().map(Err)
            }
            None => None,
        };
        let Some(ended) = ended else { return Ok(()) };
        self.running = None;
        self.judge(ended).inspect_err(|_| {
            self.due.get_or_insert(Instant::now() + PAUSE_AFTER_FAILURE);
        })
    }

    fn judge(&self, ended: io::Result<ExitStatus>) -> Result<()> {
        let cause = match ended {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => status.to_string(),
            Err(cause) => cause.to_string(),
        };
        Err(Error::of(Kind::Disk, msg!("site-then-failed", command = &self.line, cause = cause))
            .hint(msg!("site-then-failed-hint")))
    }
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new("cmd");
    command.raw_arg(format!("/D /S /C \"{line}\""));
    command
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}
