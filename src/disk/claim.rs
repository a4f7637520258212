//! Keeping plain handles off event files.
//!
//! On POSIX, closing any handle on a file drops all the locks that the process holds on it. Another
//! program could then write to the event in the middle of a change.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{PoisonError, RwLock};

/// The length of the start of a file that tells an event from any other.
pub const HEADER: usize = 72;

static CLAIMED: RwLock<Vec<Identity>> = RwLock::new(Vec::new());

/// While it lives, nothing in `disk` opens the file, under any of its names.
pub struct Claim(Identity);

impl Claim {
    pub fn on(path: &Path) -> Option<Self> {
        let identity = Identity::of(path)?;
        CLAIMED.write().unwrap_or_else(PoisonError::into_inner).push(identity.clone());
        Some(Self(identity))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut claimed = CLAIMED.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = claimed.iter().position(|identity| *identity == self.0) {
            claimed.swap_remove(index);
        }
    }
}

/// Opens a file to read, unless it is an event file. No event can be claimed during the look.
pub(super) fn open_unless_event(path: &Path) -> io::Result<Option<File>> {
    if !path.metadata()?.is_file() {
        return File::open(path).map(Some);
    }
    let claimed = CLAIMED.read().unwrap_or_else(PoisonError::into_inner);
    if !claimed.is_empty() && Identity::of(path).is_some_and(|it| claimed.contains(&it)) {
        return Ok(None);
    }
    let (mut file, mut header) = (File::open(path)?, Vec::with_capacity(HEADER));
    file.by_ref().take(HEADER as u64).read_to_end(&mut header)?;
    file.rewind()?;
    Ok((!is_event_header(&header)).then_some(file))
}

pub fn is_event_file(path: &Path) -> bool {
    path.is_file() && matches!(open_unless_event(path), Ok(None))
}

/// Whether bytes begin as a SQLite database with toguz's `application_id`.
pub fn is_event_header(bytes: &[u8]) -> bool {
    bytes.starts_with(b"SQLite format 3\0") && bytes.get(HEADER - 4..HEADER) == Some(b"TOGZ")
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    Identity::of(a).is_some_and(|a| Some(a) == Identity::of(b))
}

/// The device and the inode.
#[cfg(unix)]
#[derive(Clone, PartialEq)]
struct Identity(u64, u64);

#[cfg(not(unix))]
#[derive(Clone, PartialEq)]
struct Identity(std::path::PathBuf);

impl Identity {
    #[cfg(unix)]
    fn of(path: &Path) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|about| Self(about.dev(), about.ino()))
    }

    #[cfg(not(unix))]
    fn of(path: &Path) -> Option<Self> {
        path.canonicalize().ok().map(Self)
    }
}
