//! Backups, restoring one, and checking the event's health.

use std::path::{Path, PathBuf};

use super::{Desk, Done};
use crate::error::{Error, Result};
use crate::store::{EventFile, Operation};
use crate::text::msg;
use crate::tournament::Finding;

/// Writes a verified copy of the event, and gives its path. In a folder it takes the event's own name.
pub fn back_up(desk: &Desk, to: &Path, replace: bool) -> Result<PathBuf> {
    let to = match desk.path().file_name() {
        Some(name) if to.is_dir() => to.join(name),
        _ => to.to_owned(),
    };
    let mut file = desk.open()?;
    refuse_the_event_itself(desk, &to)?;
    if to.exists() && !(replace && to.is_file()) {
        return Err(Error::new(msg!("backup-exists", path = &to)).hint(msg!("backup-exists-hint")));
    }
    file.back_up(&to)?;
    Ok(to)
}

/// Puts a backup in the event file's place, and keeps what it replaces.
pub fn restore(desk: &Desk, from: &Path) -> Result<Done> {
    refuse_the_event_itself(desk, from)?;
    let Done { summary, value: kept, .. } = EventFile::restore(desk.path(), from)?;
    Ok(Done::new(summary).noting(kept.map(|kept| msg!("restore-kept", path = &kept))))
}

/// The automatic backups, oldest first, each with the last thing that it holds if it can be read.
pub fn backups(desk: &Desk) -> Vec<(PathBuf, Option<Operation>)> {
    let latest = |path: &Path| EventFile::latest_operation(path).ok().flatten();
    EventFile::backups(desk.path()).into_iter().map(|path| (path.clone(), latest(&path))).collect()
}

/// Checks the file, then each tournament's invariants. Gives the findings by tournament.
pub fn examine(desk: &Desk) -> Result<Vec<(String, Finding)>> {
    desk.read(|event| {
        event.verify()?;
        event.log()?;
        event.people()?;
        event.details()?;
        let mut findings = Vec::new();
        for tournament in event.tournaments()? {
            event.sheets(tournament.id)?;
            findings.extend(
                tournament.findings().into_iter().map(|found| (tournament.name.clone(), found)),
            );
        }
        Ok(findings)
    })
}

fn refuse_the_event_itself(desk: &Desk, other: &Path) -> Result<()> {
    match (desk.path().canonicalize(), other.canonicalize()) {
        (Ok(event), Ok(same)) if event == same => {
            Err(Error::new(msg!("backup-is-event", path = other))
                .hint(msg!("disk-other-name-hint")))
        }
        _ => Ok(()),
    }
}
