//! Making copies of the event, and restoring one.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::{Author, Done, OpenEvent, Snapshot};
use crate::disk::{self, Draft};
use crate::error::{Error, Remedy, Result};
pub use crate::store::Backup;
use crate::store::{EventFile, Operation};
use crate::text::msg;
use crate::tournament::{EntryId, GameResult, Round};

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

/// What a restore would do to an event.
pub struct Weighed {
    /// The copy's last change.
    pub last: Option<Operation>,
    /// The event's revision, if it can be read.
    pub revision: Option<i64>,
    /// The event's later changes, if the copy is an earlier state of it.
    pub lost_changes: Option<Vec<Operation>>,
    /// The event's results that the copy does not have.
    pub lost_results: usize,
}

/// Verifies a copy, and compares it with the event at `path`, if that is `open`.
pub fn weigh(path: &Path, open: Option<&OpenEvent>, source: Source<'_>) -> Result<Weighed> {
    let (last, kept) = source.open(path)?.read(|copy| {
        copy.verify()?;
        Ok((copy.log_of(None, None, None, Some(1))?.pop(), results(copy)?))
    })?;
    let compare = |event: &Snapshot<'_>| {
        let mut log = event.log()?;
        let shared = last
            .as_ref()
            .map_or(Some(0), |last| log.iter().position(|line| line == last).map(|at| at + 1));
        let lost_results = results(event)?.difference(&kept).count();
        Ok((Some(event.revision()?), shared.map(|count| log.split_off(count)), lost_results))
    };
    let compared = open.and_then(|event| event.with_file(|file| file.read(compare)).ok());
    let (revision, lost_changes, lost_results) = compared.unwrap_or_default();
    Ok(Weighed { last, revision, lost_changes, lost_results })
}

/// Every result, by what stays the same in every copy of the event.
fn results(event: &Snapshot<'_>) -> Result<FxHashSet<(Round, [EntryId; 2], GameResult)>> {
    let mut results = FxHashSet::default();
    for heading in event.headings()? {
        let tournament = event.tournament(heading.id)?;
        let games = tournament.boards();
        results.extend(
            games.filter_map(|(round, it)| Some((round, [it.white, it.black], it.result?))),
        );
    }
    Ok(results)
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
