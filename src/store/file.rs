//! Opening, recognising, creating and migrating an event file, and its transactions.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::failure::{InFile, damaged, foreign};
use super::{Change, Done, OperationKind, Snapshot, backup, log};
use crate::disk::{self, Draft};
use crate::error::{Error, Result};
use crate::text::{Message, msg};

/// The format of a file is the number of these that it has been through.
pub(super) const MIGRATIONS: &[&str] = &[include_str!("../../migrations/0001_event.sql")];

/// How long a command waits for another one that is writing.
const PATIENCE: Duration = Duration::from_secs(15);

/// A file of up to this many bytes has all its pages checked whenever it is opened. A larger one
/// would make each result wait, so it has the pages that are used checked, and all at each backup.
const ALWAYS_CHECKED: u64 = 512 << 10;

/// An open event file in the current format.
pub struct EventFile {
    pub(super) sql: Connection,
    pub(super) path: PathBuf,
}

impl EventFile {
    /// Opens an event file. A foreign, damaged or newer one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = Self::open_as_it_is(path)?;
        if path.metadata().is_ok_and(|about| about.len() <= ALWAYS_CHECKED) {
            file.check_pages()?;
        }
        file.upgrade(MIGRATIONS)?;
        Ok(file)
    }

    /// Opens a file that nobody relies on yet, without waiting for the disk at each change.
    pub fn open_draft(path: &Path) -> Result<Self> {
        let file = Self::open_as_it_is(path)?;
        file.stop_syncing()?;
        Ok(file)
    }

    /// Makes a change, in a new file if there is none. A refused change leaves no file behind.
    pub fn change_or_create<T>(
        path: &Path,
        mut change: impl FnMut(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        if !path.exists() {
            let draft = Draft::beside(path)?;
            let mut file = Self::connect(draft.path(), path, OpenFlags::SQLITE_OPEN_CREATE)?;
            file.stop_syncing()?;
            file.migrate(MIGRATIONS, None)?;
            let done = file.change(&mut change)?;
            drop(file);
            if draft.become_new(path)? {
                return Ok(done);
            }
        }
        Self::open(path)?.change(change)
    }

    /// Reads one consistent state of the event.
    pub fn read<T>(&mut self, read: impl FnOnce(&Snapshot<'_>) -> Result<T>) -> Result<T> {
        let transaction = self.sql.transaction().in_file(&self.path)?;
        read(&Snapshot { sql: &transaction, path: &self.path })
    }

    /// Makes one change and logs it, all or nothing.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        let transaction = self.begin_writing()?;
        let mut pending = Change::new(Snapshot { sql: &transaction, path: &self.path });
        let mut done = change(&mut pending)?;
        pending.log(&mut done)?;
        transaction.commit().in_file(&self.path)?;
        Ok(done)
    }

    /// A number that grows with every operation, for noticing that the event has changed.
    pub fn revision(&self) -> Result<i64> {
        log::latest_id(&self.sql).in_file(&self.path)
    }

    /// Takes the lock for writing before anything is read, so a second terminal waits its turn.
    pub(super) fn begin_writing(&self) -> Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate).in_file(&self.path)
    }

    pub(super) fn open_as_it_is(path: &Path) -> Result<Self> {
        recognise(path)?;
        let file = Self::connect(path, path, OpenFlags::empty())?;
        match file.format()? {
            0 => Err(damaged(path, "user_version = 0".into())),
            _ => Ok(file),
        }
    }

    /// Connects to the file at `actual`, which messages call `path`.
    pub(super) fn connect(actual: &Path, path: &Path, flags: OpenFlags) -> Result<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // Behind "./", a name such as ":memory:" or "file:x" is only a name.
        let sql = Connection::open_with_flags(Path::new(".").join(actual), flags).in_file(path)?;
        sql.busy_timeout(PATIENCE).in_file(path)?;
        sql.set_prepared_statement_cache_capacity(64);
        // EXTRA is FULL, and also syncs the journal's removal, which is the moment of the commit.
        let pragmas = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
            PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF";
        sql.execute_batch(pragmas).in_file(path)?;
        Ok(Self { sql, path: path.to_owned() })
    }

    /// Looks for pages that the disk has torn. `Snapshot::verify` looks deeper, and takes longer.
    pub(super) fn check_pages(&self) -> Result<()> {
        // A torn page is found without the CHECK constraints, which take most of the time.
        let skip_checks = |skip| {
            self.sql.pragma_update(None, "ignore_check_constraints", skip).in_file(&self.path)
        };
        skip_checks(true)?;
        let verdict: String = self
            .sql
            .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))
            .in_file(&self.path)?;
        skip_checks(false)?;
        if verdict == "ok" { Ok(()) } else { Err(damaged(&self.path, verdict)) }
    }

    /// For a [`Draft`], which is synced once, when it takes its place.
    pub(super) fn stop_syncing(&self) -> Result<()> {
        self.sql.execute_batch("PRAGMA synchronous = OFF").in_file(&self.path)
    }

    fn format(&self) -> Result<usize> {
        let version = self.sql.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        Ok(version.in_file(&self.path)? as usize)
    }

    /// Brings an older file up to date, after a backup.
    fn upgrade(&mut self, migrations: &[&'static str]) -> Result<()> {
        if self.format()? < migrations.len() {
            backup::automatic(&self.path, "before-upgrade")?;
        }
        self.upgrade_in_place(migrations)
    }

    pub(super) fn upgrade_in_place(&mut self, migrations: &[&'static str]) -> Result<()> {
        let (found, current) = (self.format()?, migrations.len());
        if found > current {
            return Err(Error::new(msg!(
                "file-newer",
                path = &self.path,
                found = found,
                known = current
            ))
            .hint(msg!("file-newer-hint")));
        }
        if found < current {
            self.migrate(migrations, Some(msg!("log-upgraded", from = found, to = current)))?;
        }
        Ok(())
    }

    /// Runs the migrations that are due in one transaction, with their line in the log.
    fn migrate(&mut self, migrations: &[&'static str], summary: Option<Message>) -> Result<()> {
        let step = |(index, sql): (usize, &&'static str)| match summary.clone() {
            Some(summary) if index + 1 == migrations.len() => {
                M::up_with_hook(sql, move |sql: &Transaction<'_>| {
                    log::append(sql, OperationKind::Migration, None, &summary, &[])?;
                    Ok(())
                })
            }
            _ => M::up(sql),
        };
        match Migrations::new(migrations.iter().enumerate().map(step).collect())
            .to_latest(&mut self.sql)
        {
            Ok(()) => Ok(()),
            Err(rusqlite_migration::Error::RusqliteError { err, .. }) => {
                Err(err).in_file(&self.path)
            }
            Err(other) => Err(damaged(&self.path, other.to_string())),
        }
    }
}

/// Reads the header without SQLite, which may write to a foreign database merely by opening it.
fn recognise(path: &Path) -> Result<()> {
    match disk::is_event_file(path) {
        Ok(true) => Ok(()),
        Ok(false) => Err(foreign(path)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            Err(Error::new(msg!("file-missing", path = path)).hint(msg!("file-missing-hint")))
        }
        Err(cause) => Err(disk::cannot_read(path, &cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Direction, History};
    use crate::tournament::{Settings, Tournament};

    #[test]
    fn an_older_file_is_backed_up_then_migrated_and_undo_stops_there() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("event.toguz");
        let _ = EventFile::change_or_create(&path, |change| {
            change.insert(&mut Tournament::new("Open", Settings::default()))?;
            Ok(Done::new(Message::verbatim("made")))
        })
        .unwrap();
        let later = [MIGRATIONS, &["CREATE TABLE team (name TEXT) STRICT"]].concat();

        let mut file = EventFile::open_as_it_is(&path).unwrap();
        file.upgrade(&later).unwrap();

        assert_eq!(file.format().unwrap(), later.len());
        let log = file.read(|event| event.log()).unwrap();
        assert_eq!(log.last().unwrap().kind, OperationKind::Migration);
        assert!(History::of(log).next(Direction::Undo, None).is_none());
        let backups = EventFile::backups(&path);
        assert_eq!(backups.len(), 1);
        assert_eq!(EventFile::open(&backups[0]).unwrap().format().unwrap(), MIGRATIONS.len());
        assert_eq!(EventFile::open(&path).err().unwrap().message().id, "file-newer");
    }
}
