//! A file that is built out of sight, and takes its name only when it is whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use super::failure::cannot_write;
use crate::error::Result;

/// A place to build a file, on the same disk as its target. Dropping it removes it.
pub struct Draft {
    path: PathBuf,
    _folder: TempDir,
}

impl Draft {
    pub fn beside(target: &Path) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(".toguz-").tempdir_in(folder_of(target));
        let folder = folder.map_err(|cause| cannot_write(target, &cause))?;
        Ok(Self { path: folder.path().join("draft"), _folder: folder })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Lets those read it who may read `model`, as far as the disk has modes at all.
    pub fn take_mode_of(&self, model: &Path) {
        #[cfg(unix)]
        if let Ok(about) = model.metadata() {
            use std::os::unix::fs::PermissionsExt;
            let mode = about.permissions().mode() & 0o777 | 0o600;
            let _ = fs::set_permissions(&self.path, fs::Permissions::from_mode(mode));
        }
        // On Windows a file takes its rights from its folder.
        #[cfg(not(unix))]
        let _ = (self, model);
    }

    /// Takes the target's place in one step.
    pub fn replace(self, target: &Path) -> Result<()> {
        self.settle(target, |draft| fs::rename(draft, target))
            .map_err(|cause| cannot_write(target, &cause))
    }

    /// Becomes the target, unless there is one by now. Says whether it did.
    pub fn become_new(self, target: &Path) -> Result<bool> {
        match self.settle(target, |draft| move_unless_taken(draft, target)) {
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

fn move_unless_taken(draft: &Path, target: &Path) -> io::Result<()> {
    match TempPath::try_from_path(draft)?.persist_noclobber(target) {
        Ok(()) => Ok(()),
        Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => Err(refusal.error),
        // Some sticks and shares have neither links nor such a rename. There the makers of a new
        // file take turns by a lock on its folder.
        Err(refusal) => {
            let _turn = File::open(folder_of(target)).and_then(|it| it.lock().map(|()| it));
            if target.symlink_metadata().is_ok() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            fs::rename(&refusal.path, target)
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
