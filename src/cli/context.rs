//! What every command is given: the desk, the language, and the two streams.
//!
//! Data goes to standard output, and everything else to standard error. Colour shows only on a
//! terminal.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::disk;
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Language, Message, msg};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const HINT: Style = AnsiColor::Cyan.on_default().bold();

/// The surroundings of one command.
pub struct Context {
    pub desk: Desk,
    pub language: Language,
}

impl Context {
    pub fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    /// Writes text that may hold `anstyle` colours to standard output.
    pub fn print(&self, text: &str) -> Result<()> {
        finish(anstream::stdout().lock(), text.as_bytes())
    }

    /// Writes bytes to standard output as they are.
    pub fn print_bytes(&self, bytes: &[u8]) -> Result<()> {
        finish(io::stdout().lock(), bytes)
    }

    /// Writes a file if one is named, and else standard output.
    pub fn deliver(&self, bytes: &[u8], file: Option<&Path>) -> Result<()> {
        let Some(path) = file.filter(|path| *path != Path::new("-")) else {
            return self.print_bytes(bytes);
        };
        disk::write(path, bytes)?;
        self.tell(&msg!("output-written", path = path));
        Ok(())
    }

    /// Tells what an operation did, and gives its value.
    pub fn report<T>(&self, done: Done<T>) -> T {
        self.tell(&done.summary);
        done.notes.iter().for_each(|note| self.tell(note));
        done.warnings.iter().for_each(|warning| self.warn(warning));
        done.value
    }

    pub fn tell(&self, message: &Message) {
        self.print_aside(&format!("{}\n", self.say(message)));
    }

    pub fn warn(&self, message: &Message) {
        self.labelled(WARNING, &msg!("label-warning"), message);
    }

    pub fn hint(&self, message: &Message) {
        self.labelled(HINT, &msg!("label-hint"), message);
    }

    /// Tells what happened, then what to do.
    pub fn refuse(&self, error: &Error) {
        self.labelled(ERROR, &msg!("label-error"), error.message());
        let details: String =
            error.details().iter().map(|line| format!("  {}\n", self.say(line))).collect();
        self.print_aside(&details);
        error.hints().iter().for_each(|hint| self.hint(hint));
    }

    /// Writes text that may hold colours to standard error. If that fails, there is nobody to tell.
    pub fn print_aside(&self, text: &str) {
        let _ = anstream::stderr().write_all(text.as_bytes());
    }

    fn labelled(&self, style: Style, label: &Message, message: &Message) {
        self.print_aside(&format!("{style}{}:{style:#} {}\n", self.say(label), self.say(message)));
    }
}

fn finish(mut stream: impl Write, bytes: &[u8]) -> Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        // The reader has all it wants. Nothing is printed while a transaction is open.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        outcome => outcome.map_err(|cause| disk::cannot_write(Path::new("-"), &cause)),
    }
}
