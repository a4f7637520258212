//! Connecting to an event file, and telling it from any other.
//!
//! Only SQLite opens the file. Closing a plain handle on it would drop every lock that this process
//! holds on it, and SQLite knows not to.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};

use super::failure::{InFile, damaged, foreign, missing};
use super::journal;
use crate::disk;
use crate::error::Result;

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"TOGZ");

/// How long a command waits for another one that is writing.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    /// Or to read, if the file may not be written.
    Write,
}

/// Connects to the event file at `actual`, which messages call `path`.
pub fn to_event(actual: &Path, path: &Path, access: Access) -> Result<Connection> {
    // SQLite may write to a database merely by opening it, so a foreign one is told apart first.
    let is_mendable = || access == Access::Write && journal::would_mend(actual);
    if !is_event(actual, path)? && !is_mendable() {
        return Err(foreign(path));
    }
    let flags = match access {
        Access::Read => OpenFlags::SQLITE_OPEN_READ_ONLY,
        Access::Write => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    let sql = connect(actual, flags).in_file(path)?;
    match format(&sql).in_file(path)? {
        0 => Err(damaged(path, "user_version = 0".into())),
        _ => Ok(sql),
    }
}

/// Makes a file that nobody relies on yet. It is synced once, when it takes its place.
pub fn to_draft(actual: &Path, path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let sql = connect(actual, flags).in_file(path)?;
    sql.execute_batch("PRAGMA synchronous = OFF").in_file(path)?;
    Ok(sql)
}

pub fn in_memory() -> rusqlite::Result<Connection> {
    configured(Connection::open_in_memory()?)
}

pub fn copy_in_memory(sql: &Connection) -> rusqlite::Result<Connection> {
    let mut copy = in_memory()?;
    copy_pages(sql, &mut copy)?;
    Ok(copy)
}

pub fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}

/// The number of migrations that the file has been through.
pub fn format(sql: &Connection) -> rusqlite::Result<usize> {
    Ok(sql.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
}

/// Looks for pages that the disk has torn. `Snapshot::verify` looks deeper, and takes longer.
pub fn check_pages(sql: &Connection, path: &Path) -> Result<()> {
    // A torn page is found without the CHECK constraints, which take most of the time.
    let skip_checks =
        |skip| sql.pragma_update(None, "ignore_check_constraints", skip).in_file(path);
    skip_checks(true)?;
    let verdict: String =
        sql.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).in_file(path)?;
    skip_checks(false)?;
    if verdict == "ok" { Ok(()) } else { Err(damaged(path, verdict)) }
}

/// Reads the header of a file that SQLite is told never changes, so it writes nothing.
pub fn is_event(actual: &Path, path: &Path) -> Result<bool> {
    match actual.metadata() {
        Ok(about) if about.is_file() => {}
        Ok(_) => return Ok(false),
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Err(missing(path)),
        Err(cause) => return Err(disk::cannot_read(path, &cause)),
    }
    let mut uri = String::from("file:");
    for byte in plainly(actual).as_os_str().as_encoded_bytes() {
        let _ = write!(uri, "%{byte:02x}");
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let id = Connection::open_with_flags(uri + "?immutable=1", flags).and_then(|sql| {
        // Without this it refuses a file that is shorter than its header says, as in mid-commit.
        sql.execute_batch("PRAGMA writable_schema = ON")?;
        sql.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))
    });
    match id.as_ref().map_err(rusqlite::Error::sqlite_error_code) {
        Err(Some(ErrorCode::NotADatabase)) => Ok(false),
        Err(Some(ErrorCode::CannotOpen)) => {
            Err(disk::cannot_read(path, &std::io::ErrorKind::PermissionDenied.into()))
        }
        _ => Ok(id.in_file(path)? == APPLICATION_ID),
    }
}

fn connect(actual: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    configured(Connection::open_with_flags(
        plainly(actual),
        flags | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?)
}

/// Behind "./", a name such as ":memory:" or "file:x" is only a name.
fn plainly(path: &Path) -> std::path::PathBuf {
    Path::new(".").join(path)
}

fn configured(sql: Connection) -> rusqlite::Result<Connection> {
    sql.busy_timeout(PATIENCE)?;
    sql.set_prepared_statement_cache_capacity(128);
    // EXTRA is FULL, and also syncs the journal's removal, which is the moment of the commit.
    sql.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
        PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF",
    )?;
    Ok(sql)
}
