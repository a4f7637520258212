//! The folder of a site, changed in two steps.
//!
//! First every file that differs is drafted out of sight. Only when all are made does each take its
//! place, by a rename. So a failure leaves the old site whole, and a reader meets no half-written
//! page. Pages are not synced to the disk: the next publish makes good whatever a power cut took.

mod manifest;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use self::manifest::{Fingerprint, Manifest};
use crate::disk::{self, cannot_read, cannot_write};
use crate::error::{Error, Result};
use crate::text::{Message, msg};

const OWN_FOLDER: &str = ".toguz-site";
const MANIFEST: &str = "manifest";
/// How many files in the way a refusal names.
const OBSTACLES_SHOWN: usize = 8;
/// No file of a site comes near this, so a larger one is somebody else's and is not read.
const MOST_BYTES: u64 = 1 << 29;

/// A site's folder, held against any other publisher until it is dropped.
pub struct Folder {
    root: PathBuf,
    is_new: bool,
    drafts: PathBuf,
    drafted: AtomicUsize,
    manifest: Manifest,
    _lock: File,
}

/// One file of the new site.
pub struct Staged {
    path: String,
    content: Fingerprint,
    fate: Fate,
}

enum Fate {
    Unchanged,
    Create(PathBuf),
    Replace(PathBuf),
    /// Somebody has edited what publishing wrote.
    Edited,
    /// Something that publishing never wrote has its name.
    Blocked,
}

/// What a publish did.
#[derive(Debug, Default)]
pub struct Published {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
    pub warnings: Vec<Message>,
}

/// What is at a path.
enum Found {
    Nothing,
    File(Vec<u8>),
    Other,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self> {
        let is_new = !root.exists();
        if !is_new && !root.is_dir() {
            return Err(Error::new(msg!("site-not-a-folder", path = root))
                .hint(msg!("disk-other-name-hint")));
        }
        let (own, failed) = (root.join(OWN_FOLDER), |cause| cannot_write(root, &cause));
        fs::create_dir_all(&own).map_err(failed)?;
        let lock = OpenOptions::new().append(true).read(true).create(true).open(own.join("lock"));
        let lock = lock.map_err(failed)?;
        // Some network drives have no locks. One publisher needs none.
        let _ = lock.lock();
        let drafts = own.join("drafts");
        let _ = fs::remove_dir_all(&drafts);
        // A folder for each thread, since a file system makes one file at a time in each.
        for thread in 0..rayon::current_num_threads() {
            fs::create_dir_all(drafts.join(thread.to_string())).map_err(failed)?;
        }
        let listed = fs::read(own.join(MANIFEST)).unwrap_or_default();
        let manifest = Manifest::parse(&String::from_utf8_lossy(&listed));
        Ok(Self { root: root.to_owned(), is_new, drafts, drafted: 0.into(), manifest, _lock: lock })
    }

    /// Drafts one file, unless the folder has it already. Nothing that a reader sees changes.
    pub fn stage(&self, path: String, bytes: &[u8]) -> Result<Staged> {
        let fate = match self.look_at(&path)? {
            Found::Nothing => Fate::Create(self.draft(&path, bytes)?),
            Found::File(old) if old == bytes => Fate::Unchanged,
            Found::File(old) if self.wrote(&path, &old) => Fate::Replace(self.draft(&path, bytes)?),
            Found::File(_) if self.manifest.lists(&path) => Fate::Edited,
            Found::File(_) | Found::Other => Fate::Blocked,
        };
        Ok(Staged { path, content: Fingerprint::of(bytes), fate })
    }

    /// Puts the drafts in place, and removes what the new site no longer has.
    pub fn commit(self, files: &[Staged]) -> Result<Published> {
        self.refuse_obstacles(files)?;
        let manifest: Manifest =
            files.iter().map(|file| (file.path.clone(), file.content)).collect();
        // Listed before it is there, so that no interruption leaves a page that seems foreign.
        let meanwhile = self.manifest.joined(&manifest);
        self.record(&self.manifest, &meanwhile)?;

        let mut published = Published::default();
        let mut moves = Vec::new();
        for Staged { path, fate, .. } in files {
            match fate {
                Fate::Create(draft) => moves.push((false, path, draft)),
                Fate::Replace(draft) => moves.push((true, path, draft)),
                Fate::Unchanged => published.unchanged += 1,
                Fate::Edited | Fate::Blocked => {
                    published.warnings.push(msg!("site-file-edited", path = &self.root.join(path)));
                }
            }
        }
        // New pages go before the old ones that will link to them, and the front page last.
        moves.sort_by_key(|&(replaces, path, _)| (replaces, Reverse(path.contains('/'))));
        for folder in moves.iter().map(|(_, path, _)| folder_of(path)).collect::<BTreeSet<_>>() {
            let folder = self.root.join(folder);
            fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
        }
        for (_, path, draft) in &moves {
            let target = self.root.join(path);
            fs::rename(draft, &target).map_err(|cause| cannot_write(&target, &cause))?;
        }
        published.written = moves.len();
        published.removed = self.remove_all_but(&manifest)?;
        self.record(&meanwhile, &manifest)?;
        Ok(published)
    }

    fn refuse_obstacles(&self, files: &[Staged]) -> Result<()> {
        let blocked: Vec<_> = files.iter().filter(|f| matches!(f.fate, Fate::Blocked)).collect();
        if blocked.is_empty() {
            return Ok(());
        }
        let names = blocked.iter().take(OBSTACLES_SHOWN).map(|file| Message::verbatim(&file.path));
        Err(Error::new(msg!("site-files-foreign", path = &self.root, count = blocked.len()))
            .with_details(names)
            .hint(msg!("site-files-foreign-hint")))
    }

    fn remove_all_but(&self, kept: &Manifest) -> Result<usize> {
        let stale: Vec<&str> = self.manifest.paths().difference(&kept.paths()).copied().collect();
        let remove = |path: &&str| match self.look_at(path)? {
            Found::File(old) if self.wrote(path, &old) => {
                let target = self.root.join(path);
                fs::remove_file(&target).map(|()| 1).map_err(|cause| cannot_write(&target, &cause))
            }
            _ => Ok(0),
        };
        let removed = stale.par_iter().map(remove).sum::<Result<usize>>()?;
        for folder in stale.iter().map(|path| folder_of(path)).collect::<BTreeSet<_>>() {
            // This fails, as it should, if anything is left in it.
            let _ = fs::remove_dir(self.root.join(folder));
        }
        Ok(removed)
    }

    fn record(&self, before: &Manifest, after: &Manifest) -> Result<()> {
        if before == after {
            return Ok(());
        }
        disk::write(&self.root.join(OWN_FOLDER).join(MANIFEST), after.text().as_bytes())
    }

    /// A power cut can leave a page empty or full of zeros, and nobody edits one into that.
    fn wrote(&self, path: &str, bytes: &[u8]) -> bool {
        let (found, is_blank) = (Fingerprint::of(bytes), bytes.iter().all(|&byte| byte == 0));
        self.manifest.contents_of(path).any(|listed| listed == found || is_blank)
    }

    fn look_at(&self, path: &str) -> Result<Found> {
        let target = self.root.join(path);
        match fs::symlink_metadata(&target) {
            Ok(about) if about.is_file() && about.len() <= MOST_BYTES => {
                fs::read(&target).map(Found::File).map_err(|cause| cannot_read(&target, &cause))
            }
            Ok(_) => Ok(Found::Other),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
            Err(cause) if cause.kind() == ErrorKind::NotADirectory => Ok(Found::Other),
            Err(cause) => Err(cannot_read(&target, &cause)),
        }
    }

    fn draft(&self, path: &str, bytes: &[u8]) -> Result<PathBuf> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        let number = self.drafted.fetch_add(1, Ordering::Relaxed);
        let draft = self.drafts.join(thread.to_string()).join(number.to_string());
        fs::write(&draft, bytes).map_err(|cause| cannot_write(&self.root.join(path), &cause))?;
        Ok(draft)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be removed now is removed by the next publish.
        let _ = fs::remove_dir_all(&self.drafts);
        // A first publish that fails leaves no trace.
        let own = self.root.join(OWN_FOLDER);
        if !own.join(MANIFEST).exists() {
            let _ = fs::remove_dir_all(own);
            let _ = self.is_new.then(|| fs::remove_dir(&self.root));
        }
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
