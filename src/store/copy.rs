//! A copy of an event file, built out of sight and put in its place in one step.

use std::path::Path;

use rusqlite::Connection;

use super::connection::{self, Access};
use super::failure::InFile;
use super::snapshot::{Memory, Snapshot};
use super::{journal, migrate};
use crate::disk::{self, Draft};
use crate::error::{Kind, Result};

/// Copies the event at `path` to `to`, if the copy can be restored. It is as private as the event.
pub fn write(sql: &Connection, path: &Path, to: &Path) -> Result<()> {
    let (draft, copy) = draft_beside(sql, to)?;
    verify(&copy, path)?;
    drop(copy);
    draft.take_mode_of(path);
    put_in_place(draft, to)
}

/// The bytes of a copy that can be restored. It needs no room on a disk, which may be full.
pub fn bytes(sql: &Connection, path: &Path) -> Result<Vec<u8>> {
    let mut copy = connection::copy_in_memory(sql).in_file(path)?;
    verify(&copy, path)?;
    copy.serialize(rusqlite::MAIN_DB).map(|pages| pages.to_vec()).in_file(path)
}

/// Checks all that a restore asks of a file, whatever its format.
pub fn verify(sql: &Connection, path: &Path) -> Result<()> {
    let upgraded = migrate::copy_if_older(sql, path)?;
    let transaction = upgraded.as_ref().unwrap_or(sql).unchecked_transaction().in_file(path)?;
    Snapshot { sql: &transaction, path, memory: &Memory::default() }.verify()
}

pub fn draft_beside(sql: &Connection, target: &Path) -> Result<(Draft, Connection)> {
    let draft = Draft::beside(&disk::behind_links(target))?;
    let mut copy = connection::to_draft(draft.path(), target)?;
    connection::copy_pages(sql, &mut copy).in_file(target)?;
    Ok((draft, copy))
}

/// Puts a closed draft of an event in the place of whatever is at `target`.
pub fn put_in_place(draft: Draft, target: &Path) -> Result<()> {
    if journal::of(target).exists() {
        // Opening the old file rolls it back, so that it is whole if the new one never arrives.
        match connection::to_event(target, target, Access::Write) {
            Err(error) if error.kind() == Kind::Busy => return Err(error),
            opened => drop(opened),
        }
        journal::discard(target)?;
    }
    draft.replace(&disk::behind_links(target))
}
