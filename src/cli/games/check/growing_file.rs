//! An output file that is written piece by piece, and takes its name only when it is whole.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::disk::{self, Draft};
use crate::error::{Error, Result};
use crate::text::msg;

pub struct GrowingFile {
    path: PathBuf,
    file: File,
    /// `None` for a device or a pipe, which is written to and not replaced.
    draft: Option<Draft>,
}

impl GrowingFile {
    pub fn create(path: &Path) -> Result<Self> {
        if path.is_file() && disk::is_event_file(path).unwrap_or(false) {
            return Err(
                Error::new(msg!("disk-is-event", path = path)).hint(msg!("disk-other-name-hint"))
            );
        }
        let is_device = fs::metadata(path).is_ok_and(|about| !about.is_file());
        let draft = (!is_device).then(|| Draft::beside(path)).transpose()?;
        let file = File::create(draft.as_ref().map_or(path, Draft::path));
        let file = file.map_err(|cause| disk::cannot_write(path, &cause))?;
        Ok(Self { path: path.to_owned(), file, draft })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|cause| disk::cannot_write(&self.path, &cause))
    }

    /// Gives the file's name.
    pub fn finish(self) -> Result<PathBuf> {
        let Self { path, file, draft } = self;
        drop(file);
        if let Some(draft) = draft {
            draft.replace(&fs::canonicalize(&path).unwrap_or_else(|_| path.clone()))?;
        }
        Ok(path)
    }
}
