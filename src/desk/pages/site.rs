//! The published site, live and as downloads.

use std::sync::Arc;

use axum::body::Bytes;

use crate::desk::frame::event_name;
use crate::desk::page::Reply;
use crate::desk::visit::Visit;
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::site::{self, FRONT_PAGE, Site};
use crate::text::msg;

pub fn file(visit: &Visit) -> Result<Reply> {
    let path = visit.fields.get("path").filter(|_| visit.path != "/site/").unwrap_or_default();
    let content =
        current(visit)?.file(path)?.ok_or_else(|| Error::not_found(msg!("desk-no-page")))?;
    let name = if path.is_empty() || path.ends_with('/') { FRONT_PAGE } else { path };
    Ok(Reply::cached(&visit.headers, name, content.tag, Bytes::from_owner(content.bytes)))
}

/// The site's links lead from its folder, so its address must end in a slash.
pub fn front(_: &Visit) -> Result<Reply> {
    Ok(Reply::to("/site/"))
}

/// It is drawn apart from the live one, which would keep every page in memory.
pub fn zip(visit: &Visit, event: Arc<OpenEvent>) -> Result<Reply> {
    let site = Site::of(&event, &site::Options::new(visit.language))?;
    Ok(Reply::download(&event_name(&event), "zip", site.zip()?))
}

pub fn workbook(visit: &Visit, event: Arc<OpenEvent>) -> Result<Reply> {
    let all: Vec<_> = event.headings()?.iter().map(|heading| heading.id).collect();
    Ok(Reply::download(&event_name(&event), "xlsx", site::workbook(&event, &all, visit.language)?))
}

fn current(visit: &Visit) -> Result<Arc<Site>> {
    let edition = visit.desk.look_for_changes().to_string();
    visit.desk.site.of(&*visit.event()?, &edition)
}
