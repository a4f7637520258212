//! The sample event: invented players and seeded games, run through the real operations.

mod arbiter;
mod player;
mod teams;
mod weekend;

use std::fs;
use std::path::{Path, PathBuf};

use self::arbiter::Arbiter;
use crate::disk::{self, Draft};
use crate::error::{Error, Result};
use crate::ops::{OpenEvent, safekeeping};
use crate::report::history::Log;
use crate::site;
use crate::text::{Language, msg};

pub const EVENT_FILE: &str = "event.toguz";
pub const SITE_FOLDER: &str = "site";

/// Leaves the event and its site in `folder`. Only an earlier demo is replaced. Gives the event file.
pub fn run(folder: &Path, language: Language) -> Result<PathBuf> {
    let path = folder.join(EVENT_FILE);
    let has_changes = path.exists() && changes_to_demo(&path)?;
    fs::create_dir_all(folder).map_err(|cause| disk::cannot_write(folder, &cause))?;

    let draft = Draft::beside(&path)?;
    let event = OpenEvent::draft(draft.path())?;
    weekend::play(&mut Arbiter::new(&event, language)?)?;
    site::publish(&event, &folder.join(SITE_FOLDER), &site::Options::new(language), |_| {})?;
    drop(event);
    safekeeping::install(draft, &path, has_changes).map(|()| path)
}

/// Makes the sample event with one more tournament, which is in play, in a file that is not there yet.
pub fn make(path: &Path, language: Language) -> Result<()> {
    let draft = Draft::beside(path)?;
    let event = OpenEvent::draft(draft.path())?;
    let mut arbiter = Arbiter::new(&event, language)?;
    weekend::play(&mut arbiter)?;
    weekend::begin_practice(&mut arbiter)?;
    drop(event);
    safekeeping::install(draft, path, false)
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
