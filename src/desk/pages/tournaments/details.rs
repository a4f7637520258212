//! The event's name, officials and logo.

use std::sync::Arc;

use crate::desk::page::{Page, Reply};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::details::{AmendDetails, Logo};
use crate::text::msg;

pub fn page(_: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    Ok(Page::new("event.html", msg!("desk-tab-event"))
        .with("details", &event.details()?)
        .with("most_megabytes", &Logo::MOST_MEGABYTES))
}

pub fn set_logo(visit: &Visit) -> Result<Reply> {
    let upload = visit.uploads("logo")?.remove(0);
    let logo = Some(Logo { name: upload.name, bytes: upload.bytes.into() });
    visit.run(&AmendDetails { logo, ..AmendDetails::default() })
}
