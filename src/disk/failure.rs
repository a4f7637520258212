//! The system's errors, as what happened to a file and what to do about it.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::error::{Error, Kind};
use crate::text::msg;

pub fn cannot_read(path: &Path, cause: &io::Error) -> Error {
    let message = match cause.kind() {
        ErrorKind::NotFound => msg!("disk-not-found", path = path),
        _ => msg!("disk-cannot-read", path = path, cause = cause.to_string()),
    };
    Error::of(Kind::Disk, message).hint(msg!("disk-cannot-read-hint"))
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    // `tempfile` adds the draft's name to the system's words.
    let cause = cause.to_string();
    let cause = cause.split_once(" at path ").map_or(&*cause, |(words, _)| words);
    Error::of(Kind::Disk, msg!("disk-cannot-write", path = path, cause = cause))
        .hint(msg!("disk-cannot-write-hint"))
}
