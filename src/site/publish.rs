//! Writing the site to a folder. A tournament or a person that has not changed is not drawn again.

use std::path::Path;
use std::time::SystemTime;

use rayon::prelude::*;

use super::event::Event;
use super::folder::{Folder, Published, Staged};
use super::pages::{Options, Page, Pages, Press};
use super::words;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::report::whole_event::Reading;

/// Writes the whole event to a folder. `step` is called, with the number of steps, after each.
pub fn publish(
    open: &OpenEvent,
    folder: &Path,
    options: &Options,
    step: impl Fn(usize) + Sync,
) -> Result<Published> {
    let templates = words::templates(options.templates.as_deref(), options.language)?;
    let warnings = templates.warnings.clone();
    // The event is read with the folder held, so an older site never replaces a newer one.
    let folder = Folder::open(folder)?;
    let event = Event::read(open, Reading::Public(&options.scope))?;
    let press = Press::new(&event, templates, options);
    let pages = Pages::new(&event, &press)?;

    let parts = pages.parts(this_program());
    let kept: Vec<_> =
        parts.par_iter().map(|(place, source)| folder.keep(place, *source)).collect();
    let mut due = pages.all();
    due.retain(|&page| pages.part_of(page).is_none_or(|part| kept[part].is_none()));

    let stage = |&page: &Page| -> Result<Vec<Staged>> {
        let files = pages.draw(page)?.into_iter();
        let staged = files.map(|(path, bytes)| folder.stage(path, &bytes)).collect();
        step(due.len());
        staged
    };
    // One at a time, since a table of a thousand rows is the work of a hundred games.
    let staged: Vec<_> = due.par_iter().with_max_len(1).map(stage).collect::<Result<_>>()?;
    let files: Vec<Staged> = kept.into_iter().flatten().chain(staged).flatten().collect();
    let mut published = folder.commit(&files, &parts)?;
    published.warnings.extend(warnings);
    published.left_out = event.left_out;
    Ok(published)
}

/// Another build may draw the same facts otherwise.
fn this_program() -> (&'static str, Option<(u64, SystemTime)>) {
    let about = std::env::current_exe().and_then(|program| program.metadata());
    (env!("CARGO_PKG_VERSION"), about.and_then(|about| Ok((about.len(), about.modified()?))).ok())
}
