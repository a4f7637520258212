//! Opening, recognising, creating and migrating an event file, and its transactions.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::failure::{InFile, damaged, foreign, missing};
use super::snapshot::Loaded;
use super::watch::Watch;
use super::{Author, Change, Done, OperationKind, Snapshot, backup, log};
use crate::disk::{self, Draft};
use crate::error::{Error, Kind, Result};
use crate::text::{Message, msg};

/// The format of a file is the number of these that it has been through.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_event.sql"),
    include_str!("../../migrations/0002_desk_and_teams.sql"),
];

/// How long a command waits for another one that is writing.
const PATIENCE: Duration = Duration::from_secs(15);

/// A file of up to this many bytes has all its pages checked whenever it is opened. A larger one
/// would make each result wait, so it has the pages that are used checked, and all at each backup.
const ALWAYS_CHECKED: u64 = 512 << 10;

/// An open event file in the current format.
pub struct EventFile {
    pub(super) sql: Connection,
    pub(super) path: PathBuf,
    pub(super) loaded: Loaded,
    watch: Watch,
    /// It is a copy in memory, made for a preview.
    is_rehearsal: bool,
}

impl EventFile {
    /// Opens an event file. A foreign, damaged or newer one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = Self::open_as_it_is(path)?;
        if path.metadata().is_ok_and(|about| about.len() <= ALWAYS_CHECKED) {
            file.check_pages()?;
        }
        if file.sql.is_readonly(rusqlite::MAIN_DB).in_file(path)? {
            return file.upgraded_in_memory();
        }
        file.upgrade(MIGRATIONS)?;
        Ok(file)
    }

    /// Opens an event file without writing to it, whatever its format.
    pub fn open_read_only(path: &Path) -> Result<Self> {
        let file = Self::open_with(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        file.check_pages()?;
        file.upgraded_in_memory()
    }

    /// An empty event in memory, which messages call `path`.
    pub fn blank(path: &Path) -> Result<Self> {
        let mut file = Self::in_memory(path)?;
        file.migrate(MIGRATIONS, None)?;
        Ok(file)
    }

    /// Makes a file at `actual` that nobody relies on yet, so no change waits for the disk.
    pub fn draft(actual: &Path, path: &Path) -> Result<Self> {
        let mut file = Self::connect(
            actual,
            path,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
        )?;
        file.stop_syncing()?;
        file.migrate(MIGRATIONS, None)?;
        Ok(file)
    }

    /// A copy in memory on which to try a change.
    pub fn rehearsal(&self) -> Result<Self> {
        self.watch.check_place(&self.sql)?;
        let mut copy = Self { is_rehearsal: true, ..Self::in_memory(&self.path)? };
        backup::copy_pages(&self.sql, &mut copy.sql).in_file(&self.path)?;
        Ok(copy)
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
        let transaction = self.begin(TransactionBehavior::Immediate)?;
        // What is loaded during a change is kept only if the change is committed.
        let loaded = Loaded::new(self.loaded.take());
        let event = Snapshot { loaded: &loaded, ..self.snapshot(&transaction) };
        let mut pending = Change::new(event, author, self.is_rehearsal);
        let mut done = change(&mut pending)?;
        pending.log(&mut done)?;
        transaction.commit().in_file(&self.path)?;
        self.loaded.swap(&loaded);
        self.watch.note_own_change(&self.sql);
        Ok(done)
    }

    /// A change takes the lock for writing before anything is read, so a second one waits its turn.
    pub(super) fn begin(&self, behaviour: TransactionBehavior) -> Result<Transaction<'_>> {
        self.watch.check_place(&self.sql)?;
        let transaction = Transaction::new_unchecked(&self.sql, behaviour).in_file(&self.path)?;
        if self.watch.has_news(&transaction)? {
            self.loaded.take();
        }
        Ok(transaction)
    }

    pub(super) fn snapshot<'a>(&'a self, sql: &'a Connection) -> Snapshot<'a> {
        Snapshot { sql, path: &self.path, loaded: &self.loaded }
    }

    /// A file that may not be written is read through a copy, if it is of an older format.
    fn upgraded_in_memory(mut self) -> Result<Self> {
        if self.format()? >= MIGRATIONS.len() {
            self.upgrade_in_place(MIGRATIONS)?;
            return Ok(self);
        }
        let mut copy = self.rehearsal()?;
        copy.migrate(MIGRATIONS, None)?;
        copy.sql.execute_batch("PRAGMA query_only = ON").in_file(&self.path)?;
        Ok(copy)
    }

    pub(super) fn open_as_it_is(path: &Path) -> Result<Self> {
        Self::open_with(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
    }

    fn open_with(path: &Path, access: OpenFlags) -> Result<Self> {
        let watch = Watch::over(path)?;
        recognise(path)?;
        let file = Self { watch, ..Self::connect(path, path, access)? };
        match file.format()? {
            0 => Err(damaged(path, "user_version = 0".into())),
            _ => Ok(file),
        }
    }

    /// Connects to the file at `actual`, which messages call `path`.
    pub(super) fn connect(actual: &Path, path: &Path, flags: OpenFlags) -> Result<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // Behind "./", a name such as ":memory:" or "file:x" is only a name.
        let sql = Connection::open_with_flags(Path::new(".").join(actual), flags).in_file(path)?;
        Self::configured(sql, path)
    }

    fn in_memory(path: &Path) -> Result<Self> {
        Self::configured(Connection::open_in_memory().in_file(path)?, path)
    }

    fn configured(sql: Connection, path: &Path) -> Result<Self> {
        sql.busy_timeout(PATIENCE).in_file(path)?;
        sql.set_prepared_statement_cache_capacity(64);
        // EXTRA is FULL, and also syncs the journal's removal, which is the moment of the commit.
        let pragmas = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
            PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF";
        sql.execute_batch(pragmas).in_file(path)?;
        Ok(Self {
            sql,
            path: path.to_owned(),
            loaded: Loaded::default(),
            watch: Watch::default(),
            is_rehearsal: false,
        })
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
            return Err(Error::of(
                Kind::Newer,
                msg!("file-newer", path = &self.path, found = found, known = current),
            )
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
                    log::append(sql, OperationKind::Migration, None, None, &summary, &[])?;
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
        Err(cause) if cause.kind() == ErrorKind::NotFound => Err(missing(path)),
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
        let _ = EventFile::change_or_create(&path, &Author::Chief, |change| {
            change.insert(&mut Tournament::new("Open", Settings::default()))?;
            Ok(Done::new(Message::verbatim("made")))
        })
        .unwrap();
        let later = [MIGRATIONS, &["CREATE TABLE later (name TEXT) STRICT"]].concat();

        let mut file = EventFile::open_as_it_is(&path).unwrap();
        file.upgrade(&later).unwrap();

        assert_eq!(file.format().unwrap(), later.len());
        let log = file.read(|event| event.log()).unwrap();
        assert_eq!(log.last().unwrap().kind, OperationKind::Migration);
        assert!(History::of(log).next(Direction::Undo, None).is_none());
        let backups = EventFile::backups(&path);
        assert_eq!(backups.len(), 1);
        assert_eq!(EventFile::open(&backups[0]).unwrap().format().unwrap(), MIGRATIONS.len());
        assert_eq!(EventFile::open(&path).err().unwrap().kind(), Kind::Newer);
    }
}
