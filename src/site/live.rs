//! The site of one state of the event, held in memory and drawn a page at a time.

use std::hash::BuildHasher;
use std::io::{Cursor, Write};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};
use self_cell::self_cell;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::address::FRONT_PAGE;
use super::event::Event;
use super::pages::{Options, Page, Pages, Press};
use super::words;
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::report::whole_event::Reading;
use crate::text::msg;

/// How many pages are drawn side by side before they are packed.
const PAGES_AT_ONCE: usize = 256;

self_cell! {
    struct Loaded {
        owner: (Event, Press),
        #[not_covariant]
        dependent: Pages,
    }
}

/// Threads may share it. Each page is drawn once, when it is first asked for.
pub struct Site {
    loaded: Loaded,
    drawn: FxHashMap<Page, OnceLock<Result<FxHashMap<String, Content>>>>,
}

/// What one file holds.
#[derive(Debug, Clone)]
pub struct Content {
    pub bytes: Arc<[u8]>,
    /// The same for as long as the bytes are, whatever else changes in the event.
    pub tag: u64,
}

impl Site {
    /// The event as it is now. Later changes do not reach this value.
    pub fn of(open: &OpenEvent, options: &Options) -> Result<Self> {
        let templates = words::templates(options.templates.as_deref(), options.language)?;
        let event = Event::read(open, Reading::Public(&options.scope))?;
        let press = Press::new(&event, templates, options);
        let loaded = Loaded::try_new((event, press), |(event, press)| Pages::new(event, press))?;
        let drawn = loaded.with_dependent(|_, pages| {
            pages.all().into_iter().map(|page| (page, OnceLock::new())).collect()
        });
        Ok(Self { loaded, drawn })
    }

    /// What `publish` would write at this path, if anything. A folder gives its first page.
    pub fn file(&self, path: &str) -> Result<Option<Content>> {
        if path.is_empty() || path.ends_with('/') {
            return self.file(&format!("{path}{FRONT_PAGE}"));
        }
        self.loaded.with_dependent(|_, pages| {
            let found = pages.at(path).and_then(|page| self.drawn.get_key_value(&page));
            let Some((&page, drawn)) = found else { return Ok(None) };
            let files = drawn.get_or_init(|| {
                let files = pages.draw(page)?.into_iter();
                Ok(files.map(|(path, bytes)| (path, Content::of(bytes))).collect())
            });
            Ok(files.as_ref().map_err(Error::clone)?.get(path).cloned())
        })
    }

    /// Every file, as one ZIP archive.
    pub fn zip(&self) -> Result<Vec<u8>> {
        let failed = |cause: String| Error::too_large(msg!("site-zip-failed", cause = cause));
        self.loaded.with_dependent(|_, pages| {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default().compression_level(Some(2));
            for batch in pages.all().chunks(PAGES_AT_ONCE) {
                let drawn: Vec<_> =
                    batch.par_iter().map(|&page| pages.draw(page)).collect::<Result<_>>()?;
                for (path, bytes) in drawn.into_iter().flatten() {
                    zip.start_file(path, options).map_err(|cause| failed(cause.to_string()))?;
                    zip.write_all(&bytes).map_err(|cause| failed(cause.to_string()))?;
                }
            }
            Ok(zip.finish().map_err(|cause| failed(cause.to_string()))?.into_inner())
        })
    }
}

impl Content {
    fn of(bytes: Vec<u8>) -> Self {
        Self { tag: FxBuildHasher.hash_one(&bytes), bytes: bytes.into() }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;
    use crate::demo;
    use crate::text::Language;

    #[test]
    fn each_file_alone_and_the_archive_are_what_publishing_writes() {
        let folder = tempfile::tempdir().unwrap();
        drop(demo::run(folder.path(), Language::English).unwrap());
        let open = OpenEvent::open(&folder.path().join(demo::EVENT_FILE)).unwrap();
        let site = Site::of(&open, &Options::new(Language::English)).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(site.zip().unwrap())).unwrap();
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            files.push((String::from_utf8(file.name_raw().into()).unwrap(), bytes));
        }
        let root = folder.path().join(demo::SITE_FOLDER);
        let manifest = std::fs::read_to_string(root.join(".toguz-site/manifest")).unwrap();
        assert_eq!(files.len(), manifest.lines().count() - 1);
        files.par_iter().for_each(|(path, bytes)| {
            assert!(*bytes == std::fs::read(root.join(path)).unwrap(), "{path}");
            assert!(**bytes == *site.file(path).unwrap().expect(path).bytes, "{path}");
        });
        assert!(site.file("tournament-1/").unwrap().is_some());
        let missing = "x ../event.toguz assets/x tournament-99/index.html tournament-1/round-0.html \
            tournament-1/round-01.html tournament-1/round-99.csv tournament-1/player-1.csv";
        assert!(missing.split(' ').all(|path| site.file(path).unwrap().is_none()));
    }
}
