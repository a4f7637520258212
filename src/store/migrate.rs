//! Bringing a file of an older format up to date.

use std::path::Path;

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};

use super::connection;
use super::failure::{InFile, damaged};
use super::log::{self, OperationKind};
use crate::error::{Error, Kind, Result};
use crate::text::{Message, msg};

/// The format of a file is the number of these that it has been through.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_event.sql"),
    include_str!("../../migrations/0002_desk_and_teams.sql"),
];

/// The file's format, if it is an older one. A newer one is refused.
pub fn older_format(sql: &Connection, path: &Path) -> Result<Option<usize>> {
    let (found, known) = (connection::format(sql).in_file(path)?, MIGRATIONS.len());
    if found > known {
        let message = msg!("file-newer", path = path, found = found, known = known);
        return Err(Error::of(Kind::Newer, message).hint(msg!("file-newer-hint")));
    }
    Ok((found < known).then_some(found))
}

/// A copy in memory in the current format, if the file is in an older one.
pub fn copy_if_older(sql: &Connection, path: &Path) -> Result<Option<Connection>> {
    if older_format(sql, path)?.is_none() {
        return Ok(None);
    }
    let mut copy = connection::copy_in_memory(sql).in_file(path)?;
    run(&mut copy, path, None)?;
    Ok(Some(copy))
}

/// Runs the migrations that are due in one transaction, with their line in the log.
pub fn run(sql: &mut Connection, path: &Path, summary: Option<Message>) -> Result<()> {
    let step = |(index, script): (usize, &&'static str)| match summary.clone() {
        Some(summary) if index + 1 == MIGRATIONS.len() => {
            M::up_with_hook(script, move |sql: &Transaction<'_>| {
                log::append(sql, OperationKind::Migration, None, None, &summary, &[])?;
                Ok(())
            })
        }
        _ => M::up(script),
    };
    match Migrations::new(MIGRATIONS.iter().enumerate().map(step).collect()).to_latest(sql) {
        Ok(()) => Ok(()),
        // Another command got there first, or only the last sync failed.
        Err(_) if connection::format(sql) == Ok(MIGRATIONS.len()) => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err).in_file(path),
        Err(other) => Err(damaged(path, other.to_string())),
    }
}
