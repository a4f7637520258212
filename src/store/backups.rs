//! The folder of automatic backups beside an event file.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;

use super::connection::{self, Access};
use super::{Operation, copy, log};
use crate::disk;
use crate::error::Result;

/// How many automatic backups stay. What was replaced is never pruned.
const KEPT: usize = 50;
pub const REPLACED: &str = "replaced";

/// One file in the folder of backups.
#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    /// Names begin with it, because a laptop's clock can be wrong or go back.
    pub serial: u32,
    pub path: PathBuf,
    /// It is what a restore replaced, perhaps because it was damaged.
    pub is_replaced: bool,
}

impl Backup {
    /// The backups of an event file, oldest first.
    pub fn all_of(event: &Path) -> Vec<Self> {
        let files = fs::read_dir(folder_of(event)).into_iter().flatten().flatten();
        let mut backups: Vec<_> = files.filter_map(|file| Self::at(file.path())).collect();
        backups.sort_by(|a, b| (a.serial, &a.path).cmp(&(b.serial, &b.path)));
        backups
    }

    /// The last line of its log, if it can be read.
    pub fn last_change(&self) -> Option<Operation> {
        let sql = connection::to_event(&self.path, &self.path, Access::Read).ok()?;
        log::latest(&sql, None, None, None, Some(1)).ok()?.pop()
    }

    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".toguz")?;
        let [serial, _date, _time, occasion] = name.split('_').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { serial: serial.parse().ok()?, is_replaced: occasion == REPLACED, path })
    }
}

/// Adds a verified copy of what is committed, and prunes the oldest. Gives where it is.
pub fn add(event: &Path, occasion: &str) -> Result<PathBuf> {
    // The connection of a change that is under way cannot be copied from.
    let committed = connection::to_event(event, event, Access::Write)?;
    let added = keep(event, occasion, |to| copy::write(&committed, event, to))?;

    let mut backups = Backup::all_of(event);
    backups.retain(|backup| !backup.is_replaced);
    for old in &backups[..backups.len().saturating_sub(KEPT)] {
        // One that will not go now goes with the next backup.
        let _ = fs::remove_file(&old.path);
    }
    Ok(added)
}

/// Has `write` make the next backup. If it fails, no empty folder is left.
pub fn keep(
    event: &Path,
    occasion: &str,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let folder = folder_of(event);
    fs::create_dir_all(&folder).map_err(|cause| disk::cannot_write(&folder, &cause))?;
    let serial = Backup::all_of(event).last().map_or(1, |last| u64::from(last.serial) + 1);
    let now = Local::now().format("%Y-%m-%d_%H-%M");
    let path = folder.join(format!("{serial:04}_{now}_{occasion}.toguz"));
    write(&path).inspect_err(|_| drop(fs::remove_dir(&folder)))?;
    Ok(path)
}

/// Takes back the backup that was made for something which then did not happen.
pub fn take_back(backup: &Path) {
    let _ = fs::remove_file(backup);
    // A folder that holds others stays.
    let _ = backup.parent().map(fs::remove_dir);
}

fn folder_of(event: &Path) -> PathBuf {
    disk::with_suffix(event, ".backups")
}
