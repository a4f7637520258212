//! Making copies of the event, and restoring one.

use std::path::{Path, PathBuf};

use super::{Author, Done, OpenEvent};
use crate::disk::{self, Draft};
use crate::error::{Error, Remedy, Result};
pub use crate::store::Backup;
use crate::store::EventFile;
use crate::text::msg;

/// The largest event file that is taken as bytes, in megabytes.
pub const MOST_MEGABYTES: u64 = 256;

/// A copy of an event, to put in its place.
#[derive(Debug, Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    /// One of the automatic backups, by its serial number.
    Automatic(u32),
    Upload {
        name: &'a str,
        bytes: &'a [u8],
    },
}

impl OpenEvent {
    /// Writes a verified copy, and gives its path. In a folder it takes the event's own name.
    pub fn back_up(&self, to: &Path, force: bool) -> Result<PathBuf> {
        let to = match self.path().file_name() {
            Some(name) if to.is_dir() => to.join(name),
            _ => to.to_owned(),
        };
        refuse_the_event_itself(self.path(), &to)?;
        if to.exists() && !(force && to.is_file()) {
            let remedy = Remedy::insist("force", msg!("backup-exists-hint"));
            return Err(Error::refused(msg!("backup-exists", path = &to)).hint(remedy));
        }
        self.with_file(|file| file.back_up(&to))?;
        Ok(to)
    }

    /// The bytes of a verified copy.
    pub fn checked_copy(&self) -> Result<Vec<u8>> {
        self.with_file(|file| file.checked_copy())
    }

    /// As [`restore`], and carries on with the restored event. `seen` is the revision that its
    /// user saw, so that it discards no change unseen.
    pub fn restore(&self, author: &Author, source: Source<'_>, seen: Option<i64>) -> Result<Done> {
        self.while_closed(|revision| {
            if seen.zip(revision).is_some_and(|(seen, now)| seen != now) {
                return Err(Error::stale(msg!("restore-stale")));
            }
            restore(self.path(), author, source)
        })
    }
}

/// Puts a copy in the place of an event file, which may be damaged or gone, and keeps that one.
pub fn restore(event: &Path, author: &Author, source: Source<'_>) -> Result<Done> {
    let done = source.open(event)?.restore_to(event, author)?;
    let kept = done.value.map(|kept| msg!("restore-kept", path = &kept));
    Ok(Done::new(done.summary).noting(kept).warning(done.warnings))
}

/// Moves a finished draft of an event to `path`. With `keep`, what was there goes among the backups.
pub fn install(draft: Draft, path: &Path, keep: bool) -> Result<()> {
    EventFile::install(draft, path, keep)
}

impl Source<'_> {
    fn open(self, event: &Path) -> Result<EventFile> {
        match self {
            Self::File(path) => {
                refuse_the_event_itself(event, path)?;
                EventFile::open_backup(path)
            }
            Self::Automatic(serial) => {
                let backup = Backup::all_of(event).into_iter().rfind(|it| it.serial == serial);
                let backup = backup.ok_or_else(|| Error::stale(msg!("restore-backup-gone")))?;
                EventFile::open_backup(&backup.path)
            }
            Self::Upload { name, bytes } => EventFile::of_bytes(Path::new(name), bytes),
        }
    }
}

fn refuse_the_event_itself(event: &Path, other: &Path) -> Result<()> {
    if disk::is_same_file(event, other) {
        let message = msg!("backup-is-event", path = other);
        return Err(Error::refused(message).hint(msg!("disk-other-name-hint")));
    }
    Ok(())
}
