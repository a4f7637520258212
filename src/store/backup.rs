//! Copies of the event file: made automatically, made on request, and restored.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use super::failure::{InFile, foreign};
use super::file::MIGRATIONS;
use super::{Done, EventFile, Operation, OperationKind, log};
use crate::disk::{self, Draft};
use crate::error::{Kind, Result};
use crate::text::msg;

/// How many automatic backups stay. What a restore replaced is never pruned.
const KEPT: usize = 50;
const REPLACED: &str = "replaced";
/// The refusals of an event file that a restore mends. One that is locked or newer is left alone.
const UNREADABLE: [Kind; 3] = [Kind::Gone, Kind::Foreign, Kind::Damaged];

impl EventFile {
    /// Writes a verified copy of the event.
    pub fn back_up(&mut self, to: &Path) -> Result<()> {
        let (draft, mut copy) = self.draft_beside(to)?;
        copy.path.clone_from(&self.path);
        copy.read(|event| event.verify())?;
        drop(copy);
        draft.replace(to)
    }

    /// The automatic backups of an event file, oldest first.
    pub fn backups(path: &Path) -> Vec<PathBuf> {
        numbered_backups(path).into_iter().map(|(_, path)| path).collect()
    }

    /// Whether this backup is a file that a restore replaced, perhaps because it was damaged.
    pub fn is_replaced(backup: &Path) -> bool {
        backup.to_string_lossy().ends_with(&format!("_{REPLACED}.toguz"))
    }

    /// The last line of a file's log. An older file is not migrated for it.
    pub fn latest_operation(path: &Path) -> Result<Option<Operation>> {
        Ok(Self::open_as_it_is(path)?.read(|event| event.log())?.pop())
    }

    /// Copies an event that is about to be replaced among its backups, where it is never pruned.
    pub fn keep_as_replaced(path: &Path) -> Result<()> {
        automatic(path, REPLACED)
    }

    /// Puts a copy in the event file's place, once it is verified. Gives where the old one is kept.
    pub fn restore(path: &Path, from: &Path) -> Result<Done<Option<PathBuf>>> {
        let (draft, mut copy) = Self::open_as_it_is(from)?.draft_beside(path)?;
        from.clone_into(&mut copy.path);
        copy.upgrade_in_place(MIGRATIONS)?;
        copy.read(|event| event.verify().and_then(|()| event.tournaments()))?;
        let summary = msg!("log-restored", from = from.file_name().map_or(from, Path::new));
        let note_restore = |copy: &Self| {
            log::append(&copy.sql, OperationKind::Restore, None, None, &summary, &[]).in_file(path)
        };

        let kept = match Self::open_as_it_is(path).and_then(Self::held_and_verified) {
            Ok(mut live) => {
                let kept = next_backup_path(path, REPLACED)?;
                live.copy_to(&kept)?;
                copy.carry_on_from(&live).in_file(path)?;
                note_restore(&copy)?;
                copy_pages(&copy.sql, &mut live.sql).in_file(path)?;
                Some(kept)
            }
            Err(error) if UNREADABLE.contains(&error.kind()) => {
                note_restore(&copy)?;
                drop(copy);
                let kept = set_aside(path)?;
                draft.replace(path)?;
                kept
            }
            Err(error) => return Err(error),
        };
        Ok(Done::with(summary, kept))
    }

    /// Keeps every other command out until this file is closed, so no result slips in between the
    /// backup and the restore.
    fn held_and_verified(mut self) -> Result<Self> {
        self.sql
            .execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")
            .in_file(&self.path)?;
        self.read(|event| event.verify().and_then(|()| event.log()))?;
        Ok(self)
    }

    /// If this is an earlier copy of `live`, takes over the later lines of its log and its used ids.
    fn carry_on_from(&self, live: &Self) -> rusqlite::Result<()> {
        let (ours, theirs) = (log::read(&self.sql)?, log::read(&live.sql)?);
        let Some(later) = theirs.strip_prefix(&ours[..]) else { return Ok(()) };
        let transaction = self.sql.unchecked_transaction()?;
        for operation in later {
            log::insert(&transaction, operation)?;
        }
        let mut counters = live.sql.prepare("SELECT last, kind FROM counter")?;
        for counter in counters.query_map([], |row| <(i64, String)>::try_from(row))? {
            transaction
                .execute("UPDATE counter SET last = max(last, ?) WHERE kind = ?", counter?)?;
        }
        transaction.commit()
    }

    fn copy_to(&self, target: &Path) -> Result<()> {
        let (draft, copy) = self.draft_beside(target)?;
        drop(copy);
        draft.replace(target)
    }

    fn draft_beside(&self, target: &Path) -> Result<(Draft, Self)> {
        let draft = Draft::beside(target)?;
        let mut copy = Self::connect(
            draft.path(),
            target,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
        )?;
        copy.stop_syncing()?;
        copy_pages(&self.sql, &mut copy.sql).in_file(target)?;
        Ok((draft, copy))
    }
}

/// Copies the committed state of an event into its folder of backups, and prunes the oldest.
pub fn automatic(path: &Path, occasion: &str) -> Result<()> {
    let to = next_backup_path(path, occasion)?;
    // A connection of its own reads what is committed. It skips the look at the header, which would
    // drop the lock of the change that called it.
    let committed = EventFile::connect(path, path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Copies of a damaged file must not push the sound ones out.
    committed.check_pages()?;
    committed.copy_to(&to)?;

    let mut backups = EventFile::backups(path);
    backups.retain(|backup| !EventFile::is_replaced(backup));
    for old in &backups[..backups.len().saturating_sub(KEPT)] {
        // One that will not go now goes with the next backup.
        let _ = fs::remove_file(old);
    }
    Ok(())
}

/// Moves a file that SQLite cannot read among the backups, with its journal.
fn set_aside(path: &Path) -> Result<Option<PathBuf>> {
    let kept = next_backup_path(path, REPLACED)?;
    let mut moved = None;
    for suffix in ["-journal", ""] {
        let (from, to) = (with_suffix(path, suffix), with_suffix(&kept, suffix));
        if from.is_dir() {
            return Err(foreign(path));
        }
        if from.exists() {
            fs::rename(&from, &to).map_err(|cause| disk::cannot_write(&to, &cause))?;
            moved = Some(to);
        }
    }
    Ok(moved)
}

pub(super) fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}

/// Names begin with a serial number, because a laptop's clock can be wrong or go back.
fn next_backup_path(path: &Path, occasion: &str) -> Result<PathBuf> {
    let folder = backup_folder(path);
    fs::create_dir_all(&folder).map_err(|cause| disk::cannot_write(&folder, &cause))?;
    let serial = numbered_backups(path).last().map_or(1, |(serial, _)| u64::from(*serial) + 1);
    Ok(folder
        .join(format!("{serial:04}_{}_{occasion}.toguz", Local::now().format("%Y-%m-%d_%H-%M"))))
}

fn numbered_backups(path: &Path) -> Vec<(u32, PathBuf)> {
    let files = fs::read_dir(backup_folder(path)).into_iter().flatten().flatten();
    let mut backups: Vec<_> = files
        .filter_map(|file| {
            let name = file.file_name().into_string().ok()?;
            match name.strip_suffix(".toguz")?.split('_').collect::<Vec<_>>()[..] {
                [serial, _date, _time, _occasion] => Some((serial.parse().ok()?, file.path())),
                _ => None,
            }
        })
        .collect();
    backups.sort();
    backups
}

fn backup_folder(path: &Path) -> PathBuf {
    with_suffix(path, ".backups")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
