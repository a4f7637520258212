//! The open event: the only way to an event file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Kind, Result};
use crate::store::{Author, Change, Done, EventFile, Heading, Snapshot};
use crate::text::msg;
use crate::tournament::{EventDetails, Person, Tournament, TournamentId};

/// Something that can be done to an event. It names things by id, and carries what its user saw.
///
/// The transaction, the line of the log, the author, the preview and undo all come from
/// [`OpenEvent`], so an action holds only its own rule.
pub trait Action {
    /// What a front needs to know afterwards, beside the words.
    type Outcome;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Self::Outcome>>;
}

/// Something that can be asked of one state of an event.
pub trait Question {
    type Answer;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer>;
}

/// An event file with its one connection. Threads may share it, and take turns.
///
/// It stays with the file that it opened: once that is deleted or replaced, every call is refused.
pub struct OpenEvent {
    path: PathBuf,
    /// After a restore that failed, why the file could not be opened again.
    file: Mutex<Result<EventFile>>,
}

impl OpenEvent {
    /// Opens an event file, and brings an older one up to date after a backup.
    pub fn open(path: &Path) -> Result<Self> {
        EventFile::open(path).map(|file| Self::of(path, file))
    }

    /// Opens an event file that is to stay as it is, byte for byte. Every action is refused.
    pub fn read_only(path: &Path) -> Result<Self> {
        EventFile::open_read_only(path).map(|file| Self::of(path, file))
    }

    /// An empty event in memory, on which to preview the action that would make the file.
    pub fn blank(path: &Path) -> Result<Self> {
        EventFile::blank(path).map(|file| Self::of(path, file))
    }

    /// Makes a file that nobody relies on until it is closed, so changes need not wait for the disk.
    pub fn draft(path: &Path) -> Result<Self> {
        EventFile::draft(path, path).map(|file| Self::of(path, file))
    }

    /// Runs an action, in a new file if there is none. A refused one leaves no file behind.
    pub fn run_or_create<A: Action>(
        path: &Path,
        author: &Author,
        action: &A,
    ) -> Result<Done<A::Outcome>> {
        EventFile::change_or_create(path, author, |change| action.apply(change))
    }

    fn of(path: &Path, file: EventFile) -> Self {
        Self { path: path.to_owned(), file: Mutex::new(Ok(file)) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Does it, as one transaction and one line of the log.
    pub fn run<A: Action>(&self, author: &Author, action: &A) -> Result<Done<A::Outcome>> {
        self.run_logged(author, action).map(|(done, _)| done)
    }

    /// As [`run`](Self::run), with the id by which to undo it, unless it changed nothing.
    pub fn run_logged<A: Action>(
        &self,
        author: &Author,
        action: &A,
    ) -> Result<(Done<A::Outcome>, Option<i64>)> {
        self.with_file(|file| file.logged_change(author, |change| action.apply(change)))
    }

    /// What [`run`](Self::run) would give. It runs on a copy in memory.
    pub fn preview<A: Action>(&self, author: &Author, action: &A) -> Result<Done<A::Outcome>> {
        let mut copy = self.with_file(|file| file.rehearsal())?;
        copy.change(author, |change| action.apply(change))
    }

    pub fn ask<Q: Question>(&self, question: &Q) -> Result<Q::Answer> {
        self.read(|event| question.answer(event))
    }

    /// A number that grows with every line of the log, whichever program wrote it.
    pub fn revision(&self) -> Result<i64> {
        self.read(|event| event.revision())
    }

    /// A text that every copy of this event gives, under any name, and no other event does.
    pub fn origin(&self) -> Result<Option<String>> {
        self.read(|event| event.origin())
    }

    pub fn headings(&self) -> Result<Vec<Heading>> {
        self.read(|event| event.headings())
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Arc<Tournament>> {
        self.read(|event| event.view(id))
    }

    /// These tournaments, from one state of the event.
    pub fn tournaments(&self, ids: &[TournamentId]) -> Result<Vec<Tournament>> {
        self.read(|event| ids.iter().map(|&id| event.tournament(id)).collect())
    }

    pub fn every_tournament(&self) -> Result<Vec<Tournament>> {
        self.read(|event| event.tournaments())
    }

    pub fn people(&self) -> Result<Vec<Person>> {
        self.read(|event| event.people())
    }

    pub fn details(&self) -> Result<EventDetails> {
        self.read(|event| event.details())
    }

    pub(super) fn with_file<T>(&self, work: impl FnOnce(&mut EventFile) -> Result<T>) -> Result<T> {
        work(self.lock().as_mut().map_err(|error| error.clone())?)
    }

    /// Closes the file for `work`, which is told its revision if it has one, and opens whichever
    /// file is there afterwards. Other threads wait.
    pub(super) fn while_closed<T>(&self, work: impl FnOnce(Option<i64>) -> Result<T>) -> Result<T> {
        let mut file = self.lock();
        let revision = file.as_mut().ok().and_then(|file| file.read(|it| it.revision()).ok());
        *file = Err(Error::of(Kind::Gone, msg!("file-replaced", path = &self.path)));
        let outcome = work(revision);
        *file = EventFile::open(&self.path);
        outcome
    }

    fn read<T>(&self, read: impl FnOnce(&Snapshot<'_>) -> Result<T>) -> Result<T> {
        self.with_file(|file| file.read(read))
    }

    /// A thread that panicked has had its transaction rolled back, so the file is sound.
    fn lock(&self) -> MutexGuard<'_, Result<EventFile>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests;
