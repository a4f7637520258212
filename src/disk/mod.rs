//! Reading and writing ordinary files: within a limit, and never half-written.

mod claim;
mod draft;
mod failure;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use self::claim::{Claim, HEADER, is_event_file, is_event_header, is_same_file};
pub use self::draft::Draft;
pub use self::failure::{cannot_read, cannot_write};
use crate::error::{Error, Result};
use crate::text::msg;

const MEGABYTE: u64 = 1 << 20;

/// Opens a file to read. An event file is refused, since only SQLite may open one.
pub fn open(path: &Path) -> Result<File> {
    let file = claim::open_unless_event(path).map_err(|cause| cannot_read(path, &cause))?;
    file.ok_or_else(|| {
        Error::invalid(msg!("disk-event-not-read", path = path)).hint(msg!("disk-cannot-read-hint"))
    })
}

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
        let file = open(path)?;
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
    Err(Error::refused(msg!("records-file-exists", path = path))
        .hint(msg!("records-file-exists-hint")))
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
        if is_event_file(path) {
            return Err(Error::refused(msg!("disk-is-event", path = path))
                .hint(msg!("disk-other-name-hint")));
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
            draft.take_mode_of(&path);
            draft.replace(&behind_links(&path))?;
        }
        Ok(path)
    }
}

/// A link is followed and not replaced, and its file may be on another disk.
pub fn behind_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
