//! Choosing the event to work on, and stopping the desk.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;
use serde_json::json;

use crate::desk::page::{Page, Reply};
use crate::desk::visit::Visit;
use crate::disk;
use crate::error::{Error, Kind, Result};
use crate::ops::{Action, OpenEvent};
use crate::text::msg;

/// The largest event file that a browser may bring.
pub const MOST_MEGABYTES: u64 = 500;
const EVENTS_SHOWN: usize = 30;

pub fn page(visit: &Visit) -> Result<Page> {
    let places = &visit.desk.places;
    let describe = |path: PathBuf| {
        let changed = path.metadata().and_then(|about| about.modified()).ok();
        let changed = changed.map(chrono::DateTime::<chrono::Local>::from);
        json!({
            "token": token(&path),
            "name": path.file_stem().unwrap_or_default().to_string_lossy(),
            "folder": path.parent().map(shown),
            "changed": changed.map(|time| time.format("%d.%m.%Y %H:%M").to_string()),
        })
    };
    let recent: Vec<_> =
        places.recent_events().into_iter().take(EVENTS_SHOWN).map(describe).collect();
    Ok(Page::new("start.html", msg!("desk-start"))
        .with("recent", &recent)
        .with("folder", &shown(&places.events))
        .with("most_megabytes", &MOST_MEGABYTES))
}

/// Opens one of the recent events. One that cannot be read leads to its backups.
pub fn open(visit: &Visit) -> Result<Reply> {
    let path = chosen(visit)?;
    switch(visit, &path).or_else(|error| match error.kind() {
        Kind::Damaged | Kind::Foreign => Ok(Reply::to(format!("/safety?event={}", token(&path)))),
        _ => Err(error),
    })
}

/// The recent event that a form names by a token, never by its path.
pub fn chosen(visit: &Visit) -> Result<PathBuf> {
    let mut recent = visit.desk.places.recent_events().into_iter();
    let chosen = recent.find(|path| Some(&*token(path)) == visit.fields.get("event"));
    chosen.ok_or_else(|| Error::stale(msg!("desk-event-not-there")))
}

/// Copies an event from a stick into the folder of events, and opens the copy.
pub fn bring(visit: &Visit) -> Result<Reply> {
    let upload = visit.uploads("file")?.remove(0);
    let path = visit.desk.places.free_event_path(upload.name.trim_end_matches(".toguz"))?;
    let draft = disk::Draft::beside(&path)?;
    std::fs::write(draft.path(), &upload.bytes)
        .map_err(|cause| disk::cannot_write(&path, &cause))?;
    if let Err(error) = OpenEvent::read_only(draft.path()) {
        let message =
            msg!("desk-not-an-event", name = &upload.name, kind = error.kind().to_string());
        return Err(Error::of(error.kind(), message).at("file"));
    }
    draft.become_new(&path)?;
    switch(visit, &path)
}

pub fn sample(visit: &Visit) -> Result<Reply> {
    switch(visit, &visit.desk.places.sample(visit.language)?)
}

/// Runs the action that makes an event's first tournament or people. If no event is open, or the
/// form has `new_event`, it makes a file for them, under this name, and opens it.
pub fn run_or_create<A: Action>(
    visit: &Visit,
    name: &str,
    action: &A,
) -> Result<(Reply, A::Outcome)> {
    if visit.desk.opened().is_some() && visit.fields.get("new_event").is_none_or(str::is_empty) {
        return visit.run_for(action);
    }
    let path = visit.desk.places.free_event_path(name)?;
    let done = OpenEvent::run_or_create(&path, &visit.author()?, action)?;
    visit.desk.switch_to(&path)?;
    let done = done.noting([msg!("desk-event-made", path = shown(&path))]);
    Ok((Reply::told(&done), done.value))
}

pub fn stop(visit: &Visit) -> Result<Page> {
    visit.desk.is_stopping.send_replace(true);
    Ok(Page::new("closed.html", msg!("desk-stopped"))
        .with("advice", &visit.say(&msg!("desk-stopped-hint"))))
}

fn switch(visit: &Visit, path: &Path) -> Result<Reply> {
    Ok(Reply::to(visit.desk.switch_to(path)?.unwrap_or_else(|| "/".into())))
}

fn token(path: &Path) -> String {
    format!("{:x}", FxBuildHasher.hash_one(path))
}

/// Windows gives a whole path with a prefix that its users never see.
fn shown(path: &Path) -> String {
    path.to_string_lossy().trim_start_matches(r"\\?\").to_owned()
}
