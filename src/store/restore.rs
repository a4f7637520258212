//! Putting a copy in the event file's place.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::backups::{self, REPLACED};
use super::connection::{self, Access};
use super::failure::{InFile, foreign};
use super::log::{self, Line, OperationKind};
use super::{Author, Done, EventFile, commit, copy, journal, migrate};
use crate::disk::{self, Draft};
use crate::error::{Kind, Result};
use crate::text::{Message, msg};

/// The refusals of an event file that a restore mends. One that is locked or newer is left alone.
const UNREADABLE: [Kind; 3] = [Kind::Gone, Kind::Foreign, Kind::Damaged];

impl EventFile {
    /// Takes the place of the event at `path`, once verified. Gives where the old one is kept.
    pub fn restore_to(&self, path: &Path, author: &Author) -> Result<Done<Option<PathBuf>>> {
        let (draft, copy) = copy::draft_beside(&self.sql, path)?;
        copy::verify(&copy, &self.path)?;
        let name = self.path.file_name().map_or(&*self.path, Path::new);
        let summary = msg!("log-restored", from = name);
        let note = || log::append(&copy, OperationKind::Restore, None, Some(author), &summary, &[]);

        let (kept, warning) = match held_and_verified(path) {
            Ok(live) => {
                carry_on(&copy, &live).and_then(|()| note()).in_file(path)?;
                let (kept, warning) = overwrite(live, &copy, path)?;
                (Some(kept), warning)
            }
            Err(error) if UNREADABLE.contains(&error.kind()) => {
                note().in_file(path)?;
                drop(copy);
                draft.take_mode_of(if path.exists() { path } else { &self.path });
                (replace_unreadable(draft, path)?, None)
            }
            Err(error) => return Err(error),
        };
        Ok(Done::with(summary, kept).warning(warning))
    }

    /// Moves a finished draft to `path`. With `keep`, what was there goes among the backups.
    pub fn install(draft: Draft, path: &Path, keep: bool) -> Result<()> {
        if keep {
            backups::add(path, REPLACED)?;
        }
        copy::put_in_place(draft, path)
    }
}

/// Keeps every other command out until it is closed, so no result slips in between the backup and
/// the restore.
fn held_and_verified(path: &Path) -> Result<Connection> {
    let live = connection::to_event(path, path, Access::Write)?;
    migrate::older_format(&live, path)?;
    live.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT").in_file(path)?;
    copy::verify(&live, path)?;
    Ok(live)
}

/// If `copy` is an earlier state of `live`, it takes over the later lines of the log and the used ids.
fn carry_on(copy: &Connection, live: &Connection) -> rusqlite::Result<()> {
    let last = Line::last(copy)?;
    if !last.as_ref().map_or(Ok(true), |last| last.is_in(live))? {
        return Ok(());
    }
    let transaction = copy.unchecked_transaction()?;
    for operation in log::after(live, last.map_or(0, |last| last.id))? {
        log::insert(&transaction, &operation)?;
    }
    let mut counters = live.prepare("SELECT last, kind FROM counter")?;
    for counter in counters.query_map([], |row| <(i64, String)>::try_from(row))? {
        transaction.execute("UPDATE counter SET last = max(last, ?) WHERE kind = ?", counter?)?;
    }
    transaction.commit()
}

/// Writes the copy's pages in one transaction, so that programs which have the file open follow.
fn overwrite(
    mut live: Connection,
    copy: &Connection,
    path: &Path,
) -> Result<(PathBuf, Option<Message>)> {
    let line = Line::last(copy).in_file(path)?;
    let kept = backups::keep(path, REPLACED, |to| copy::write(&live, path, to))?;
    // From its next commit on it lets go of the file and of the journal, as any change does.
    let outcome = live
        .execute_batch("PRAGMA locking_mode = NORMAL")
        .and_then(|()| connection::copy_pages(copy, &mut live));
    match commit::verdict(outcome, line.as_ref(), &live, path) {
        Ok(warning) => Ok((kept, warning)),
        Err(error) => {
            if journal::of(path).exists() || line.is_some_and(|line| line.is_in(&live) == Ok(false))
            {
                backups::take_back(&kept);
            }
            Err(error)
        }
    }
}

/// Moves a file that SQLite cannot read among the backups, with its journal, and the draft in.
fn replace_unreadable(draft: Draft, path: &Path) -> Result<Option<PathBuf>> {
    if path.is_dir() {
        return Err(foreign(path));
    }
    if !path.exists() {
        return copy::put_in_place(draft, path).map(|()| None);
    }
    let actual = disk::behind_links(path);
    let set_aside = |kept: &Path| {
        // With a second name for the old file, the event's own name is never without one.
        fs::hard_link(&actual, kept)
            .or_else(|_| fs::rename(&actual, kept))
            .map_err(|cause| disk::cannot_write(kept, &cause))?;
        let _ = fs::rename(journal::of(&actual), journal::of(kept));
        copy::put_in_place(draft, &actual).inspect_err(|_| {
            let _ = fs::rename(journal::of(kept), journal::of(&actual));
            let _ = if actual.exists() { fs::remove_file(kept) } else { fs::rename(kept, &actual) };
        })
    };
    backups::keep(path, REPLACED, set_aside).map(Some)
}
