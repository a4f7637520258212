//! The open event by itself: its file, its locks and its history.

mod deeds;
mod formats;
mod history;
mod locks;
mod threads;
mod walk;

use tempfile::TempDir;

use super::*;
use crate::text::Message;

/// An event with nothing in it. The file goes with the folder.
fn empty_event() -> (TempDir, OpenEvent) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("event.toguz");
    drop(OpenEvent::draft(&path).unwrap());
    (folder, OpenEvent::open(&path).unwrap())
}

/// Makes a change, and gives its id in the log.
fn change(
    event: &OpenEvent,
    author: &Author,
    work: impl FnOnce(&mut Change<'_>) -> Result<()>,
) -> Result<i64> {
    let done = |()| Done::new(Message::verbatim("a change"));
    let (_, id) = event.with_file(|file| file.logged_change(author, |it| work(it).map(done)))?;
    Ok(id.expect("it changes something"))
}

/// Adds one to a count that is kept as the event's name.
fn count_up(change: &mut Change<'_>) -> Result<()> {
    let name = Some((count(&change.details()?) + 1).to_string());
    change.save_details(&EventDetails { name, ..EventDetails::default() })
}

fn count(details: &EventDetails) -> usize {
    details.name.as_ref().map_or(0, |name| name.parse().unwrap())
}
