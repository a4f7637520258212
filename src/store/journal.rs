//! The rollback journal that a crash leaves beside an event file.
//!
//! SQLite finds it by name alone, and would roll it into whichever file has that name by then.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::disk;
use crate::error::Result;

pub fn of(event: &Path) -> PathBuf {
    // SQLite keeps it beside the file itself, not beside a link to it.
    disk::with_suffix(&disk::behind_links(event), "-journal")
}

/// Whether the file may be an event with a torn header, of which its journal holds a whole copy.
pub fn would_mend(event: &Path) -> bool {
    const SECTOR: u64 = 512;
    event.metadata().is_ok_and(|about| about.len() > 0 && about.len().is_multiple_of(SECTOR))
        && fs::read(of(event))
            .is_ok_and(|journal| journal.windows(disk::HEADER).any(disk::is_event_header))
}

/// Removes the journal of a file that is gone, or that another is about to replace.
pub fn discard(event: &Path) -> Result<()> {
    match fs::remove_file(of(event)) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => {
            Err(disk::cannot_write(&disk::with_suffix(event, "-journal"), &cause))
        }
        _ => Ok(()),
    }
}
