//! The folder of a site, changed in two steps.
//!
//! First every file that differs is drafted out of sight. Only when all are made does each take its
//! place, by a rename. So a failure leaves the old site whole, and a reader meets no half-written
//! page. Pages are not synced to the disk: the next publish makes good whatever a power cut took.

mod manifest;
mod moves;
mod seals;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use self::manifest::{Fingerprint, Manifest};
use self::moves::Move;
use self::seals::{Seal, Seals};
use super::address::FRESHNESS;
use crate::disk::{self, cannot_write};
use crate::error::{Error, Kind, Result};
use crate::text::{Message, msg};

const OWN_FOLDER: &str = ".toguz-site";
const MANIFEST: &str = "manifest";
const SEALS: &str = "seals";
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
    seals: Seals,
    _lock: File,
}

/// One file of the new site.
pub struct Staged {
    path: String,
    content: Fingerprint,
    mark: u64,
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
    /// What is there cannot be read.
    Stuck(io::Error),
}

/// What a publish did.
#[derive(Debug, Default)]
pub struct Published {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
    /// How many tournaments of an archive have no pages.
    pub left_out: usize,
    pub warnings: Vec<Message>,
    /// Names the files that are out of date, although all the others were written.
    pub stuck: Option<Error>,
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
            return Err(Error::refused(msg!("site-not-a-folder", path = root))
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
        let read = |name| fs::read(own.join(name)).unwrap_or_default();
        Ok(Self {
            root: root.to_owned(),
            is_new,
            drafts,
            drafted: 0.into(),
            manifest: Manifest::parse(&String::from_utf8_lossy(&read(MANIFEST))),
            seals: Seals::parse(&String::from_utf8_lossy(&read(SEALS))),
            _lock: lock,
        })
    }

    /// The files of a subfolder, or one file, if they are just what this source gave the last time.
    pub fn keep(&self, place: &str, source: u64) -> Option<Vec<Staged>> {
        let seal = self.seals.0.get(place).filter(|seal| seal.source == source)?;
        let keep = |(path, content): &(String, Fingerprint)| {
            let Ok(Found::File(bytes)) = self.look_at(path) else { return None };
            let mark = seals::mark(path, &bytes);
            Some(Staged { path: path.clone(), content: *content, mark, fate: Fate::Unchanged })
        };
        let listed: Vec<_> = self.manifest.under(place).collect();
        let files: Vec<Staged> = listed.into_par_iter().map(keep).collect::<Option<_>>()?;
        (files.iter().map(|file| file.mark).fold(0, u64::wrapping_add) == seal.marks)
            .then_some(files)
    }

    /// Drafts one file, unless the folder has it already. Nothing that a reader sees changes.
    pub fn stage(&self, path: String, bytes: &[u8]) -> Result<Staged> {
        let draft = || self.draft(&path, bytes);
        let fate = match self.look_at(&path) {
            Ok(Found::Nothing) => Fate::Create(draft()?),
            Ok(Found::File(old)) if old == bytes => Fate::Unchanged,
            Ok(Found::File(old)) if self.wrote(&path, &old) => Fate::Replace(draft()?),
            Ok(Found::File(_)) if self.manifest.lists(&path) => Fate::Edited,
            Ok(Found::File(_) | Found::Other) => Fate::Blocked,
            Err(cause) => Fate::Stuck(cause),
        };
        Ok(Staged { content: Fingerprint::of(bytes), mark: seals::mark(&path, bytes), path, fate })
    }

    /// Puts the drafts in place, and removes what the new site no longer has. `sources` says what
    /// each subfolder or file was drawn from.
    pub fn commit(self, files: &[Staged], sources: &[(String, u64)]) -> Result<Published> {
        self.refuse_obstacles(files)?;
        let manifest: Manifest =
            files.iter().map(|file| (file.path.clone(), file.content)).collect();
        // Listed before it is there, so that no interruption leaves a page that seems foreign.
        let meanwhile = self.manifest.joined(&manifest);
        self.record(&self.manifest, &meanwhile)?;

        let (mut published, mut drafts, mut stuck) = (Published::default(), Vec::new(), Vec::new());
        for Staged { path, fate, .. } in files {
            match fate {
                Fate::Create(draft) => drafts.push((false, path, draft)),
                Fate::Replace(draft) => drafts.push((true, path, draft)),
                Fate::Unchanged => published.unchanged += 1,
                Fate::Edited | Fate::Blocked => {
                    published.warnings.push(msg!("site-file-edited", path = &self.root.join(path)));
                }
                Fate::Stuck(cause) => stuck.push((path.as_str(), cause.to_string())),
            }
        }
        // New pages go before the old ones that will link to them, and the news of it all last.
        drafts.sort_by_key(|&(replaces, path, _)| {
            (path == FRESHNESS, replaces, Reverse(path.contains('/')))
        });
        for folder in drafts.iter().map(|(_, path, _)| folder_of(path)).collect::<BTreeSet<_>>() {
            let folder = self.root.join(folder);
            fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
        }
        let stale = self.stale_files(&manifest);
        let writes = drafts.iter().map(|(_, path, draft)| Move { path, draft: Some(draft) });
        let removals = stale.iter().map(|path| Move { path, draft: None });
        (published.written, published.removed) = (drafts.len(), stale.len());
        for (failed, cause) in moves::make(&self.root, writes.chain(removals).collect()) {
            *failed.draft.map_or(&mut published.removed, |_| &mut published.written) -= 1;
            stuck.push((failed.path, cause.to_string()));
        }
        for folder in stale.iter().map(|path| folder_of(path)).collect::<BTreeSet<_>>() {
            // This fails, as it should, if anything is left in it.
            let _ = fs::remove_dir(self.root.join(folder));
        }
        self.seal(files, sources);
        match stuck[..] {
            [] => self.record(&meanwhile, &manifest)?,
            _ => published.stuck = Some(self.name_stuck(&stuck)),
        }
        Ok(published)
    }

    fn name_stuck(&self, files: &[(&str, String)]) -> Error {
        let lines = files.iter().take(OBSTACLES_SHOWN);
        Error::of(Kind::Disk, msg!("site-files-stuck", path = &self.root, count = files.len()))
            .with_details(lines.map(|(path, cause)| Message::verbatim(format!("{path}: {cause}"))))
            .hint(msg!("site-files-stuck-hint"))
    }

    fn seal(&self, files: &[Staged], sources: &[(String, u64)]) {
        let unmarked =
            |(place, source): &(String, u64)| (place.clone(), Seal { source: *source, marks: 0 });
        let mut seals = Seals(sources.iter().map(unmarked).collect());
        for file in files {
            let is_alone = seals.0.contains_key(&file.path);
            if let Some(seal) =
                seals.0.get_mut(if is_alone { file.path.as_str() } else { folder_of(&file.path) })
            {
                seal.marks = seal.marks.wrapping_add(file.mark);
            }
        }
        if seals != self.seals {
            // Without them the next publish is only slower.
            let _ = fs::write(self.root.join(OWN_FOLDER).join(SEALS), seals.text());
        }
    }

    fn refuse_obstacles(&self, files: &[Staged]) -> Result<()> {
        let blocked: Vec<_> = files.iter().filter(|f| matches!(f.fate, Fate::Blocked)).collect();
        if blocked.is_empty() {
            return Ok(());
        }
        let names = blocked.iter().take(OBSTACLES_SHOWN).map(|file| Message::verbatim(&file.path));
        Err(Error::refused(msg!("site-files-foreign", path = &self.root, count = blocked.len()))
            .with_details(names)
            .hint(msg!("site-files-foreign-hint")))
    }

    /// What publishing wrote, nobody has edited, and the new site does not have.
    fn stale_files(&self, kept: &Manifest) -> Vec<&str> {
        let is_own = |path: &&str| matches!(self.look_at(path), Ok(Found::File(old)) if self.wrote(path, &old));
        let mut stale = Vec::from_iter(self.manifest.paths());
        let kept = kept.paths();
        stale.retain(|path| !kept.contains(path));
        stale.into_par_iter().filter(is_own).collect()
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

    fn look_at(&self, path: &str) -> io::Result<Found> {
        let target = self.root.join(path);
        match fs::symlink_metadata(&target) {
            Ok(about) if about.is_file() && about.len() <= MOST_BYTES => {
                fs::read(&target).map(Found::File)
            }
            Ok(_) => Ok(Found::Other),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
            Err(cause) if cause.kind() == ErrorKind::NotADirectory => Ok(Found::Other),
            Err(cause) => Err(cause),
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

/// With its `/`.
fn folder_of(path: &str) -> &str {
    path.rfind('/').map_or("", |slash| &path[..=slash])
}
