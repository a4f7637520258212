//! What every command is given: the event, the language, and the two streams.
//!
//! Data goes to standard output, and everything else to standard error. Colour shows only on a
//! terminal.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anstyle::{AnsiColor, Style};

use super::wording::{self, Scope};
use super::{choice, prefix, remedy};
use crate::disk;
use crate::error::{Error, Result};
use crate::ops::{Action, Author, Done, OpenEvent};
use crate::text::{Language, Message, msg};
use crate::tournament::{Tournament, TournamentId};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const HINT: Style = AnsiColor::Cyan.on_default().bold();

/// The surroundings of one command.
pub struct Context {
    pub language: Language,
    pub path: PathBuf,
    /// What was typed after `-t`.
    pub chosen: Option<String>,
    event: OnceLock<OpenEvent>,
    /// The tournament that suggested commands are for, if it is not the chosen one.
    subject: Mutex<Option<TournamentId>>,
}

impl Context {
    pub fn new(path: PathBuf, chosen: Option<String>, language: Language) -> Self {
        Self { language, path, chosen, event: OnceLock::new(), subject: Mutex::default() }
    }

    /// Opened on first use, since some commands need no event file.
    pub fn event(&self) -> Result<&OpenEvent> {
        if let Some(event) = self.event.get() {
            return Ok(event);
        }
        OpenEvent::open(&self.path).map(|event| self.event.get_or_init(|| event))
    }

    /// The chosen tournament's id, or the only one's.
    pub fn tournament_id(&self) -> Result<TournamentId> {
        choice::one(&self.event()?.headings()?, self.chosen.as_deref())
    }

    /// With `all`, the id of every tournament that `-t` fits. Else the chosen one's.
    pub fn tournament_ids(&self, all: bool) -> Result<Vec<TournamentId>> {
        if !all {
            return Ok(vec![self.tournament_id()?]);
        }
        choice::all(&self.event()?.headings()?, self.chosen.as_deref())
    }

    pub fn tournament(&self) -> Result<Arc<Tournament>> {
        self.event()?.tournament(self.tournament_id()?)
    }

    pub fn tournaments(&self, all: bool) -> Result<Vec<Tournament>> {
        self.event()?.tournaments(&self.tournament_ids(all)?)
    }

    /// Runs an action and tells what it did.
    pub fn run<A: Action>(&self, action: &A) -> Result<A::Outcome> {
        self.run_or_preview(action, false)
    }

    pub fn run_or_preview<A: Action>(&self, action: &A, dry_run: bool) -> Result<A::Outcome> {
        let run = if dry_run { OpenEvent::preview } else { OpenEvent::run };
        Ok(self.report(run(self.event()?, &Author::CommandLine, action)?))
    }

    /// As [`run_or_preview`](Self::run_or_preview), for an action that may make the event file.
    pub fn run_or_create<A: Action>(&self, action: &A, dry_run: bool) -> Result<A::Outcome> {
        if self.path.exists() {
            return self.run_or_preview(action, dry_run);
        }
        Ok(self.report(match dry_run {
            true => OpenEvent::blank(&self.path)?.preview(&Author::CommandLine, action)?,
            false => OpenEvent::run_or_create(&self.path, &Author::CommandLine, action)?,
        }))
    }

    pub fn say(&self, message: &Message) -> String {
        let mut message = message.clone();
        self.reword(&mut message, None);
        self.language.say(&message)
    }

    /// Has suggested commands be for this tournament from now on, such as one just made or renamed.
    pub fn turn_to(&self, tournament: TournamentId) {
        *self.subject.lock().unwrap_or_else(PoisonError::into_inner) = Some(tournament);
    }

    /// Gives a message the command line's wording. `about` names its tournament, if it does not.
    pub fn reword(&self, message: &mut Message, about: Option<&str>) {
        wording::reword(message, &|scope| {
            let Scope::Tournament(named) = scope else { return prefix::for_event(&self.path) };
            let headings = self.event().and_then(OpenEvent::headings).unwrap_or_default();
            let find = |name: Option<&str>| choice::find(&headings, name?).ok();
            let subject = *self.subject.lock().unwrap_or_else(PoisonError::into_inner);
            let id = find(named.or(about)).or(subject).or_else(|| find(self.chosen.as_deref()));
            let meant = headings.iter().find(|heading| Some(heading.id) == id);
            prefix::for_tournament(&self.path, &headings, meant)
        });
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
        for remedy in error.remedies() {
            let mut hint = remedy::wording(remedy);
            self.reword(&mut hint, wording::named_tournament(error.message()));
            self.hint(&hint);
        }
        if std::env::var_os("TOGUZ_ERROR_KIND").is_some() {
            self.print_aside(&format!("kind: {}\n", error.kind()));
        }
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
