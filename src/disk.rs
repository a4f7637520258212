//! Reading and writing ordinary files: within a limit, and never half-written.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use crate::error::{Error, Kind, Result};
use crate::text::msg;

const MEGABYTE: u64 = 1 << 20;

/// The bytes of a file, or of standard input for `-`. A longer one than the limit is refused.
pub fn read(path: &Path, most_megabytes: u64) -> Result<Vec<u8>> {
    let limit = most_megabytes * MEGABYTE;
    let too_large = || {
        Error::too_large(msg!("disk-too-large", path = path, limit = most_megabytes))
            .hint(msg!("disk-too-large-hint"))
    };
    let mut bytes = Vec::new();
    let outcome = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        let file = File::open(path).map_err(|cause| cannot_read(path, &cause))?;
        let size = file.metadata().map_or(0, |about| about.len());
        if size > limit {
            return Err(too_large());
        }
        bytes.reserve(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes)
    };
    outcome.map_err(|cause| cannot_read(path, &cause))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Writes a whole file or none of it. It never replaces an event file, which a slip of `-o` could.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = GrowingFile::create(path)?;
    file.append(bytes)?;
    file.finish().map(drop)
}

/// Writes a whole file, but over none: the one that is there may be the only record of a game.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = Draft::beside(path)?;
    fs::write(draft.path(), bytes).map_err(|cause| cannot_write(path, &cause))?;
    if draft.become_new(path)? {
        return Ok(());
    }
    Err(Error::new(msg!("records-file-exists", path = path)).hint(msg!("records-file-exists-hint")))
}

/// Whether a file begins as a SQLite database with toguz's `application_id`.
///
/// Never ask this of a file while a transaction on it is open: closing any handle of a file drops
/// the process's locks on it.
pub fn is_event_file(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(72).read_to_end(&mut header)?;
    Ok(header.starts_with(b"SQLite format 3\0") && header.get(68..) == Some(b"TOGZ"))
}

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

/// An output file that is written piece by piece, and takes its name only when it is whole.
pub struct GrowingFile {
    path: PathBuf,
    file: File,
    /// `None` for a device or a pipe, which is written to and not replaced.
    draft: Option<Draft>,
}

impl GrowingFile {
    pub fn create(path: &Path) -> Result<Self> {
        let is_device = fs::metadata(path).is_ok_and(|about| !about.is_file());
        if !is_device && is_event_file(path).unwrap_or(false) {
            return Err(
                Error::new(msg!("disk-is-event", path = path)).hint(msg!("disk-other-name-hint"))
            );
        }
        let draft = (!is_device).then(|| Draft::beside(&behind_links(path))).transpose()?;
        let file = File::create(draft.as_ref().map_or(path, Draft::path));
        let file = file.map_err(|cause| cannot_write(path, &cause))?;
        Ok(Self { path: path.to_owned(), file, draft })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|cause| cannot_write(&self.path, &cause))
    }

    /// Gives the file's name.
    pub fn finish(self) -> Result<PathBuf> {
        let Self { path, file, draft } = self;
        drop(file);
        if let Some(draft) = draft {
            draft.replace(&behind_links(&path))?;
        }
        Ok(path)
    }
}

/// A place to build a file out of sight, on the same disk as its target. Dropping it removes it.
pub struct Draft {
    path: PathBuf,
    _folder: TempDir,
}

impl Draft {
    pub fn beside(target: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(".toguz-").tempdir_in(folder_of(target));
        let folder = folder.map_err(|cause| cannot_write(target, &cause))?;
        Ok(Self { path: folder.path().join("draft"), _folder: folder })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Takes the target's place in one step.
    pub fn replace(self, target: &Path) -> Result<()> {
        self.settle(target, |draft| fs::rename(draft, target))
            .map_err(|cause| cannot_write(target, &cause))
    }

    /// Becomes the target, unless there is one by now. Says whether it did.
    pub fn become_new(self, target: &Path) -> Result<bool> {
        let moved = self
            .settle(target, |draft| Ok(TempPath::try_from_path(draft)?.persist_noclobber(target)?));
        match moved {
            Ok(()) => Ok(true),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(cause) => Err(cannot_write(target, &cause)),
        }
    }

    fn settle(
        &self,
        target: &Path,
        move_there: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<()> {
        OpenOptions::new().write(true).open(&self.path)?.sync_all()?;
        move_there(&self.path)?;
        // Windows cannot open a folder to sync it, and has no need to.
        let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// A link is followed and not replaced, and its file may be on another disk.
fn behind_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
