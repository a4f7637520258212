//! SQLite's errors, as what happened to the event file and what to do about it.

use std::path::Path;

use rusqlite::{ErrorCode, ffi};

use crate::error::{Error, Kind, Result};
use crate::text::msg;

/// Names the file in the error of a call to SQLite.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T>;
}

impl<T> InFile<T> for rusqlite::Result<T> {
    fn in_file(self, path: &Path) -> Result<T> {
        self.map_err(|error| explain(&error, path))
    }
}

fn explain(error: &rusqlite::Error, path: &Path) -> Error {
    let cause = error.to_string();
    let extended_code = error.sqlite_error().map(|error| error.extended_code);
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            Error::of(Kind::Busy, msg!("file-locked", path = path)).hint(msg!("file-locked-hint"))
        }
        Some(ErrorCode::ReadOnly) if extended_code == Some(ffi::SQLITE_READONLY_ROLLBACK) => {
            Error::of(Kind::Damaged, msg!("file-unfinished", path = path))
                .hint(msg!("file-unfinished-hint", path = path))
        }
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
            Error::of(Kind::Disk, msg!("file-read-only", path = path))
                .hint(msg!("file-read-only-hint"))
        }
        Some(ErrorCode::DiskFull) => {
            Error::of(Kind::Disk, msg!("file-disk-full", path = path)).hint(msg!("file-disk-hint"))
        }
        Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory | ErrorCode::TooBig) => {
            Error::of(Kind::Disk, msg!("file-disk-failed", path = path, cause = cause))
                .hint(msg!("file-disk-hint"))
        }
        Some(ErrorCode::ConstraintViolation) => {
            Error::of(Kind::Damaged, msg!("file-impossible-state", cause = cause))
                .hint(msg!("file-impossible-state-hint"))
        }
        _ => damaged(path, cause),
    }
}

/// Whether the schema refused what was to be written.
pub fn is_impossible_state(error: &Error) -> bool {
    error.message().id == "file-impossible-state"
}

pub fn damaged(path: &Path, cause: String) -> Error {
    Error::of(Kind::Damaged, msg!("file-damaged", path = path, cause = cause))
        .hint(msg!("file-damaged-hint"))
}

pub fn foreign(path: &Path) -> Error {
    Error::of(Kind::Foreign, msg!("file-foreign", path = path)).hint(msg!("file-foreign-hint"))
}

pub fn missing(path: &Path) -> Error {
    Error::of(Kind::Gone, msg!("file-missing", path = path)).hint(msg!("file-missing-hint"))
}

pub fn replaced(path: &Path) -> Error {
    Error::of(Kind::Gone, msg!("file-replaced", path = path)).hint(msg!("file-replaced-hint"))
}
