//! Copies of the event: making one, restoring one, and checking the file.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

pub use super::start::MOST_MEGABYTES;
use super::{log, start};
use crate::desk::fields::Fields;
use crate::desk::page::{Page, Reply};
use crate::desk::visit::Visit;
use crate::error::{Error, Result, Severity};
use crate::ops::OpenEvent;
use crate::ops::safekeeping::{self, Backup, Source};
use crate::report::safety::{self, Examination};
use crate::text::msg;

/// How many of the changes that a restore would take away are named.
const LOSSES_SHOWN: usize = 8;

pub fn page(visit: &Visit) -> Result<Page> {
    let (path, open) = subject(visit)?;
    let describe = |backup: &Backup| {
        let last = backup.last_change().map(|line| log::describe(visit, &line));
        json!({ "serial": backup.serial, "is_replaced": backup.is_replaced, "last": last })
    };
    Ok(Page::new("safety.html", msg!("desk-copies"))
        .with("backups", &Backup::all_of(&path).iter().rev().map(describe).collect::<Vec<_>>())
        .with("is_readable", &open.is_some_and(|event| event.revision().is_ok()))
        .with("name", &path.file_name().unwrap_or_default().to_string_lossy())
        .with("event", visit.fields.get("event").unwrap_or_default())
        .with("most_megabytes", &MOST_MEGABYTES))
}

pub fn copy(_: &Visit, event: Arc<OpenEvent>) -> Result<Reply> {
    let stem = event.path().file_stem().unwrap_or_default().to_string_lossy();
    let stem = format!("{stem} {}", chrono::Local::now().format("%Y-%m-%d %H-%M"));
    Ok(Reply::download(&stem, "toguz", event.checked_copy()?))
}

pub fn check(_: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let findings = event.ask(&Examination)?;
    let is_sound = findings.iter().all(|(_, finding)| finding.severity != Severity::Error);
    let page = Page::new("doctor.html", msg!("desk-check")).with("is_sound", &is_sound);
    Ok(page.listing(safety::findings(&findings)))
}

/// Takes an uploaded copy, and goes on to ask about it.
pub fn bring(visit: &Visit) -> Result<Reply> {
    with_source(visit, |source| safekeeping::weigh(&subject(visit)?.0, None, source))
        .map_err(|error| error.at("file"))?;
    Ok(Reply::to(format!("/restore?{}", chosen(visit).encoded())))
}

/// Says what a restore would take away, before it is done.
pub fn question(visit: &Visit) -> Result<Page> {
    let (path, open) = subject(visit)?;
    let weighed = with_source(visit, |source| safekeeping::weigh(&path, open.as_deref(), source))?;
    let mut fields = chosen(visit);
    fields.set("seen", &weighed.revision.map(|it| it.to_string()).unwrap_or_default());
    let lost = weighed.lost_changes.as_deref().unwrap_or_default();
    let named = lost.iter().rev().take(LOSSES_SHOWN).map(|line| log::describe(visit, line));
    Ok(Page::new("restore.html", msg!("desk-restore-question"))
        .with("last", &weighed.last.map(|line| log::describe(visit, &line)))
        .with("is_readable", &weighed.revision.is_some())
        .with("is_earlier_copy", &weighed.lost_changes.is_some())
        .with("changes", &lost.len())
        .with("results", &weighed.lost_results)
        .with("lost", &named.collect::<Vec<_>>())
        .with("fields", &fields.0.into_iter().collect::<std::collections::BTreeMap<_, _>>()))
}

pub fn restore(visit: &Visit) -> Result<Reply> {
    let ((path, open), author) = (subject(visit)?, visit.author()?);
    let seen = visit.fields.get("seen").and_then(|seen| seen.parse().ok());
    let done = with_source(visit, |source| match &open {
        Some(event) => event.restore(&author, source, seen),
        None => safekeeping::restore(&path, &author, source),
    })?;
    match open {
        Some(event) => visit.desk.take_up_again(&event),
        None => drop(visit.desk.switch_to(&path)?),
    }
    Ok(Reply::told(&done).then("/"))
}

/// The open event, or a recent one that would not open.
fn subject(visit: &Visit) -> Result<(PathBuf, Option<Arc<OpenEvent>>)> {
    if visit.fields.get("event").is_some_and(|token| !token.is_empty()) {
        return Ok((start::chosen(visit)?, None));
    }
    visit.event().map(|event| (event.path().to_owned(), Some(event)))
}

/// The fields that name the copy and the event.
fn chosen(visit: &Visit) -> Fields {
    let mut fields = visit.fields.clone();
    fields.0.retain(|(name, value)| {
        ["backup", "file", "event"].contains(&&**name) && !value.is_empty()
    });
    fields
}

fn with_source<T>(visit: &Visit, work: impl FnOnce(Source<'_>) -> Result<T>) -> Result<T> {
    if let Some(serial) = visit.fields.get("backup") {
        let serial = serial.parse().map_err(|_| Error::not_found(msg!("restore-backup-gone")))?;
        return work(Source::Automatic(serial));
    }
    let upload = visit.uploads("file")?.remove(0);
    work(Source::Upload { name: &upload.name, bytes: &upload.bytes })
}
