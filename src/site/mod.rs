//! What an event shows the world: the site with its hall screen, the printouts, and the workbook.
//!
//! All three are drawn from the listings of [`report`](crate::report), so none can disagree with
//! what a command prints.

mod address;
mod event;
mod facts;
mod folder;
mod pages;
pub mod print;
mod tables;
mod words;
mod workbook;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use self::address::{FRONT_PAGE, HALL_PAGE};
use self::event::Event;
pub use self::facts::details_listing;
pub use self::folder::Published;
use self::folder::{Folder, Staged};
use self::pages::{Job, Site};
pub use self::workbook::workbook;
use crate::error::Result;
use crate::ops::Desk;
use crate::report::ranking;
use crate::text::Language;

/// How the site is made.
#[derive(Debug, Clone)]
pub struct Options {
    pub language: Language,
    /// A folder of templates that replace the built-in ones.
    pub templates: Option<PathBuf>,
    /// What stands between the fields of the CSV downloads.
    pub separator: u8,
}

impl Options {
    pub fn new(language: Language) -> Self {
        Self { language, templates: None, separator: b',' }
    }
}

/// Writes the whole event to a folder. `step` is called, with the number of steps, after each.
pub fn publish(
    desk: &Desk,
    folder: &Path,
    options: &Options,
    step: impl Fn(usize) + Sync,
) -> Result<Published> {
    let templates = words::templates(options.templates.as_deref(), options.language)?;
    let warnings = templates.warnings.clone();
    // The event is read with the folder held, so an older site never replaces a newer one.
    let folder = Folder::open(folder)?;
    let event = Event::with_games(desk)?;
    let standings = ranking::rank_each(&event.tournaments)?;
    let site = Site::new(&event, &standings, templates, options);
    let sections = site.sections()?;

    let jobs = site.jobs(&sections);
    let stage = |job: &Job<'_>| -> Result<Vec<Staged>> {
        let staged = job()?.into_iter().map(|(path, bytes)| folder.stage(path, &bytes)).collect();
        step(jobs.len());
        staged
    };
    // One at a time, since a table of a thousand rows is the work of a hundred games.
    let staged: Vec<Vec<Staged>> =
        jobs.par_iter().with_max_len(1).map(stage).collect::<Result<_>>()?;
    let mut published = folder.commit(&staged.into_iter().flatten().collect::<Vec<_>>())?;
    published.warnings.extend(warnings);
    Ok(published)
}
