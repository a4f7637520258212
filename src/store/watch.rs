//! Noticing what other programs have done to the file between two transactions.

use std::cell::RefCell;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;

use super::failure::{InFile, missing, replaced};
use super::log::Line;
use crate::disk;
use crate::error::Result;

/// What was last seen of an event file. It asks the system about the name, and opens nothing.
#[derive(Default)]
pub struct Watch {
    /// `None` for a draft or a copy in memory, which nobody else can touch.
    place: Option<PathBuf>,
    seen: RefCell<Seen>,
}

#[derive(Default)]
struct Seen {
    stamp: Option<Stamp>,
    data_version: Option<i64>,
    last_line: Option<Line>,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    identity: (u64, u64),
    written: (Option<SystemTime>, u64),
}

impl Watch {
    pub fn over(path: &Path) -> Result<Self> {
        let seen = Seen { stamp: Some(Stamp::of(path)?), ..Seen::default() };
        Ok(Self { place: Some(path.to_owned()), seen: seen.into() })
    }

    /// Before a transaction: refuses if the name no longer leads to the file that is open.
    pub fn check_place(&self, sql: &Connection) -> Result<()> {
        let Some(path) = &self.place else { return Ok(()) };
        let (now, seen) = (Stamp::of(path)?, &mut *self.seen.borrow_mut());
        if seen.stamp.is_some_and(|then| then.identity != now.identity) {
            return Err(replaced(path));
        }
        if seen.stamp.replace(now) != Some(now) {
            // A file copied over this one can have the same change counter, which SQLite trusts.
            sql.execute_batch("PRAGMA shrink_memory").in_file(path)?;
            seen.data_version = None;
        }
        Ok(())
    }

    /// Within a transaction: whether someone else has written. The log only grows, so a file that
    /// has lost the last line seen is another event.
    pub fn has_news(&self, sql: &Connection) -> Result<bool> {
        let Some(path) = &self.place else { return Ok(false) };
        let seen = &mut *self.seen.borrow_mut();
        let version = sql.pragma_query_value(None, "data_version", |row| row.get(0));
        let version = Some(version.in_file(path)?);
        if version == seen.data_version {
            return Ok(false);
        }
        if let Some(known) = &seen.last_line
            && !known.is_in(sql).in_file(path)?
        {
            return Err(replaced(path));
        }
        seen.last_line = Line::last(sql).in_file(path)?;
        seen.data_version = version;
        Ok(true)
    }

    /// After a commit of our own, which is no news.
    pub fn note_own_change(&self, line: Option<Line>) {
        let seen = &mut *self.seen.borrow_mut();
        if let (Some(now), Some(then)) =
            (self.place.as_deref().and_then(|path| Stamp::of(path).ok()), &mut seen.stamp)
        {
            then.written = now.written;
            seen.last_line = line;
        }
    }
}

impl Stamp {
    fn of(path: &Path) -> Result<Self> {
        let about = path.metadata().map_err(|cause| match cause.kind() {
            std::io::ErrorKind::NotFound => missing(path),
            _ => disk::cannot_read(path, &cause),
        })?;
        Ok(Self { identity: identity(&about), written: (about.modified().ok(), about.len()) })
    }
}

#[cfg(unix)]
fn identity(about: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (about.dev(), about.ino())
}

/// Windows lets nobody rename or delete a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}
