//! An open event file, and its transactions.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::connection::{self, Access};
use super::failure::InFile;
use super::log::Line;
use super::snapshot::Memory;
use super::watch::Watch;
use super::{Author, Change, Done, Snapshot, backups, commit, copy, journal, migrate};
use crate::disk::{self, Claim, Draft};
use crate::error::Result;
use crate::text::{Message, msg};

/// A file of up to this many bytes has all its pages checked whenever it is opened. A larger one
/// would make each result wait, so it has the pages that are used checked, and all at each backup.
const ALWAYS_CHECKED: u64 = 512 << 10;

/// An open event file in the current format.
pub struct EventFile {
    pub(super) sql: Connection,
    pub(super) path: PathBuf,
    pub(super) memory: Memory,
    watch: Watch,
    /// It is a copy in memory, made for a preview.
    is_rehearsal: bool,
    /// Last, so that it is given up only when the connection is closed.
    _claim: Option<Claim>,
}

impl EventFile {
    /// Opens an event file. A foreign, damaged or newer one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = Self::as_it_is(path, Access::Write)?;
        if path.metadata().is_ok_and(|about| about.len() <= ALWAYS_CHECKED) {
            connection::check_pages(&file.sql, path)?;
        }
        if file.sql.is_readonly(rusqlite::MAIN_DB).in_file(path)? {
            return file.upgraded_in_memory();
        }
        if let Some(found) = migrate::older_format(&file.sql, path)? {
            let backup = backups::add(path, "before-upgrade")?;
            let summary = msg!("log-upgraded", from = found, to = migrate::MIGRATIONS.len());
            migrate::run(&mut file.sql, path, Some(summary)).inspect_err(|_| {
                if connection::format(&file.sql) == Ok(found) {
                    backups::take_back(&backup);
                }
            })?;
        }
        Ok(file)
    }

    /// Opens an event file without writing to it, whatever its format.
    pub fn open_read_only(path: &Path) -> Result<Self> {
        let file = Self::as_it_is(path, Access::Read)?;
        connection::check_pages(&file.sql, path)?;
        file.upgraded_in_memory()
    }

    /// Whether a file begins as an event file does.
    pub fn is_event(path: &Path) -> bool {
        connection::is_event(path, path).unwrap_or(false)
    }

    /// Opens a backup. It is not migrated, but a change that a crash cut short is taken back.
    pub fn open_backup(path: &Path) -> Result<Self> {
        Self::as_it_is(path, Access::Write)?.upgraded_in_memory()
    }

    /// An event file that came as bytes, to read.
    pub fn of_bytes(name: &Path, bytes: &[u8]) -> Result<Self> {
        let draft = Draft::beside(&std::env::temp_dir().join("upload"))?;
        fs::write(draft.path(), bytes).map_err(|cause| disk::cannot_write(name, &cause))?;
        let sql = connection::to_event(draft.path(), name, Access::Read)?;
        connection::check_pages(&sql, name)?;
        Self::of(connection::copy_in_memory(&sql).in_file(name)?, name).upgraded_in_memory()
    }

    /// An empty event in memory, which messages call `path`.
    pub fn blank(path: &Path) -> Result<Self> {
        Self::of(connection::in_memory().in_file(path)?, path).made()
    }

    /// Makes a file at `actual` that nobody relies on yet, so no change waits for the disk.
    pub fn draft(actual: &Path, path: &Path) -> Result<Self> {
        Self::of(connection::to_draft(actual, path)?, path).made()
    }

    /// A copy in memory on which to try a change.
    pub fn rehearsal(&self) -> Result<Self> {
        self.watch.check_place(&self.sql)?;
        let copy = connection::copy_in_memory(&self.sql).in_file(&self.path)?;
        Ok(Self { is_rehearsal: true, ..Self::of(copy, &self.path) })
    }

    /// Writes a copy that can be restored.
    pub fn back_up(&self, to: &Path) -> Result<()> {
        self.watch.check_place(&self.sql)?;
        copy::write(&self.sql, &self.path, to)
    }

    /// The bytes of a copy that can be restored.
    pub fn checked_copy(&self) -> Result<Vec<u8>> {
        self.watch.check_place(&self.sql)?;
        copy::bytes(&self.sql, &self.path)
    }

    /// Makes a change, in a new file if there is none. A refused change leaves no file behind.
    pub fn change_or_create<T>(
        path: &Path,
        author: &Author,
        mut change: impl FnMut(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        if !path.exists() {
            let draft = Draft::beside(path)?;
            let done = Self::draft(draft.path(), path)?.change(author, &mut change)?;
            // In this order, the journal of a file that another command has just made is left.
            if journal::of(path).exists() && !path.exists() {
                journal::discard(path)?;
            }
            if draft.become_new(path)? {
                return Ok(done);
            }
        }
        Self::open(path)?.change(author, change)
    }

    /// Reads one consistent state of the event.
    pub fn read<T>(&mut self, read: impl FnOnce(&Snapshot<'_>) -> Result<T>) -> Result<T> {
        let transaction = self.begin(TransactionBehavior::Deferred)?;
        read(&self.snapshot(&transaction))
    }

    /// Makes one change and logs it, all or nothing.
    pub fn change<T>(
        &mut self,
        author: &Author,
        change: impl FnOnce(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        self.logged_change(author, change).map(|(done, _)| done)
    }

    /// As [`change`](Self::change), with the id of its line in the log if it changed anything.
    pub fn logged_change<T>(
        &mut self,
        author: &Author,
        change: impl FnOnce(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<(Done<T>, Option<i64>)> {
        let transaction = self.begin(TransactionBehavior::Immediate)?;
        // What is loaded during a change is kept only if the change is committed.
        let memory = Memory::default();
        memory.tournaments.swap(&self.memory.tournaments);
        let event = Snapshot { memory: &memory, ..self.snapshot(&transaction) };
        let mut pending = Change::new(event, author, self.is_rehearsal);
        let mut done = change(&mut pending)?;
        let logged = pending.log(&mut done)?;
        if logged.is_some() {
            done.warnings.extend(self.commit(transaction)?);
        }
        memory.tournaments.swap(&self.memory.tournaments);
        Ok((done, logged))
    }

    /// A change takes the lock for writing before anything is read, so a second one waits its turn.
    pub(super) fn begin(&self, behaviour: TransactionBehavior) -> Result<Transaction<'_>> {
        self.watch.check_place(&self.sql)?;
        let transaction = Transaction::new_unchecked(&self.sql, behaviour).in_file(&self.path)?;
        if self.watch.has_news(&transaction)? {
            self.memory.tournaments.take();
        }
        Ok(transaction)
    }

    /// Commits a transaction that has added a line to the log. Gives a warning about the disk.
    pub(super) fn commit(&self, transaction: Transaction<'_>) -> Result<Option<Message>> {
        let line = Line::last(&transaction).in_file(&self.path)?;
        let warning = commit::verdict(transaction.commit(), line.as_ref(), &self.sql, &self.path)?;
        self.watch.note_own_change(line);
        Ok(warning)
    }

    pub(super) fn snapshot<'a>(&'a self, sql: &'a Connection) -> Snapshot<'a> {
        Snapshot { sql, path: &self.path, memory: &self.memory }
    }

    fn as_it_is(path: &Path, access: Access) -> Result<Self> {
        let (watch, claim) = (Watch::over(path)?, Claim::on(path));
        let sql = connection::to_event(path, path, access)?;
        Ok(Self { watch, _claim: claim, ..Self::of(sql, path) })
    }

    fn of(sql: Connection, path: &Path) -> Self {
        let (memory, watch) = Default::default();
        Self { sql, path: path.to_owned(), memory, watch, is_rehearsal: false, _claim: None }
    }

    fn made(mut self) -> Result<Self> {
        migrate::run(&mut self.sql, &self.path, None)?;
        Ok(self)
    }

    /// A file that may not be written is read through a copy, if it is of an older format.
    fn upgraded_in_memory(self) -> Result<Self> {
        let file = match migrate::copy_if_older(&self.sql, &self.path)? {
            Some(copy) => Self::of(copy, &self.path),
            None => self,
        };
        file.sql.execute_batch("PRAGMA query_only = ON").in_file(&file.path)?;
        Ok(file)
    }
}
