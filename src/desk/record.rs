//! What this computer remembers of the desk of one event file: its address, and its assistants.
//!
//! It lies among the user's private files, so no copy of the event holds a key.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::access::Assistant;
use super::places::Places;
use crate::disk;
use crate::error::Result;

/// How long a second desk waits for the address of one that is just starting.
const MOMENT: Duration = Duration::from_millis(100);
const MOMENTS: usize = 50;

/// The record of an event file, which one desk holds at a time.
pub struct Record {
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    _lock: File,
    pub kept: Kept,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    /// The chief's, while a desk runs.
    pub address: Option<String>,
    /// Tells the event from a later one under the same name, whose assistants are others.
    pub event: String,
    pub assistants: Vec<Assistant>,
}

impl Record {
    /// The record, or else the address of the desk that holds it.
    pub fn claim(places: &Places, event: &Path) -> Result<Result<Self, String>> {
        let event =
            event.canonicalize().or_else(|_| std::path::absolute(event)).unwrap_or_default();
        let path = places.private.join(format!("{:016x}.json", FxBuildHasher.hash_one(event)));
        let failed = |cause| disk::cannot_write(&places.private, &cause);
        private_folder().create(&places.private).map_err(failed)?;
        let lock = File::create(path.with_extension("lock")).map_err(failed)?;
        let read = || -> Kept {
            serde_json::from_slice(&fs::read(&path).unwrap_or_default()).unwrap_or_default()
        };
        for _ in 0..MOMENTS {
            match (lock.try_lock(), read()) {
                (Ok(()), kept) => {
                    let record = Self { kept: Kept { address: None, ..kept }, path, _lock: lock };
                    return record.save().map(|()| Ok(record));
                }
                (Err(TryLockError::Error(cause)), _) => return Err(failed(cause)),
                (Err(_), Kept { address: Some(address), .. }) => return Ok(Err(address)),
                (Err(_), _) => std::thread::sleep(MOMENT),
            }
        }
        Err(failed(std::io::ErrorKind::ResourceBusy.into()))
    }

    pub fn save(&self) -> Result<()> {
        disk::write(&self.path, &serde_json::to_vec(&self.kept).expect("the record is plain"))
    }
}

fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true);
    builder
}
