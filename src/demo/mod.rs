//! The sample event: invented players and seeded games, run through the real operations.

mod player;
mod weekend;

use std::fs;
use std::path::Path;

use crate::disk::{self, Draft};
use crate::error::{Error, Result};
use crate::ops::{Desk, OpenEvent, safekeeping};
use crate::report::history::Log;
use crate::site;
use crate::text::{Language, msg};

pub const EVENT_FILE: &str = "event.toguz";
pub const SITE_FOLDER: &str = "site";

/// Leaves the event and its site in `folder`. Only an earlier demo is replaced.
pub fn run(folder: &Path, language: Language) -> Result<Desk> {
    let path = folder.join(EVENT_FILE);
    let has_changes = path.exists() && changes_to_demo(&path)?;
    fs::create_dir_all(folder).map_err(|cause| disk::cannot_write(folder, &cause))?;

    let draft = Draft::beside(&path)?;
    let desk = Desk::draft(draft.path());
    weekend::play(&desk, language)?;
    let (site_folder, options) = (folder.join(SITE_FOLDER), site::Options::new(language));
    site::publish(&OpenEvent::open(draft.path())?, &site_folder, &options, |_| {})?;
    safekeeping::install(draft, &path, has_changes)?;
    Ok(Desk::new(path, None))
}

/// Makes the sample event alone, in a file that is not there yet.
pub fn make(path: &Path, language: Language) -> Result<()> {
    let draft = Draft::beside(path)?;
    weekend::play(&Desk::draft(draft.path()), language)?;
    safekeeping::install(draft, path, false).map(drop)
}

/// Whether the demo at `path` has been changed since it was made. Any other file is refused, and so
/// is a demo in which someone has begun a tournament of their own.
fn changes_to_demo(path: &Path) -> Result<bool> {
    let not_ours =
        || Error::refused(msg!("demo-not-ours", path = path)).hint(msg!("demo-not-ours-hint"));
    if !disk::is_event_file(path) {
        return Err(not_ours());
    }
    let event = OpenEvent::open(path)?;
    let (log, headings) = (event.ask(&Log::default())?, event.headings()?);
    let made = log
        .iter()
        .position(|operation| operation.summary.id == weekend::last_line().id)
        .ok_or_else(not_ours)?;
    let is_ours = |id| log[..made].iter().any(|operation| operation.changes(id));
    if headings.iter().all(|heading| is_ours(heading.id)) {
        Ok(made + 1 < log.len())
    } else {
        Err(not_ours())
    }
}
