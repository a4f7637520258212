//! Finding out what a commit that reported a failure has left in the file.

use std::path::Path;

use rusqlite::Connection;

use super::failure::InFile;
use super::journal;
use super::log::Line;
use crate::error::{Error, Kind, Result};
use crate::text::{Message, msg};

/// The verdict on a commit whose last line in the log is `line`, with a warning if it is stored
/// although the disk failed. That happens when only the last sync does.
pub fn verdict(
    outcome: rusqlite::Result<()>,
    line: Option<&Line>,
    sql: &Connection,
    path: &Path,
) -> Result<Option<Message>> {
    let (Err(failure), Some(line)) = (&outcome, line) else {
        return outcome.in_file(path).map(|()| None);
    };
    let cause = failure.to_string();
    match line.is_in(sql) {
        Ok(true) => Ok(Some(msg!("file-unconfirmed", path = path, cause = cause))),
        // A journal that is still there takes the change back as soon as the disk allows.
        Err(_) if !journal::of(path).exists() => {
            let message = msg!("file-outcome-unknown", path = path, cause = cause);
            Err(Error::of(Kind::Disk, message).hint(crate::error::View::Log))
        }
        _ => outcome.in_file(path).map(|()| None),
    }
}
