//! The event at a glance.

use serde_json::json;

use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::text::msg;

pub fn page(visit: &Visit) -> Result<Reply> {
    let Some(event) = visit.desk.opened() else { return super::start::page(visit).map(Into::into) };
    let cards: Vec<_> = event
        .headings()?
        .iter()
        .filter(|one| visit.role.covers(one.id))
        .map(|one| json!({"name": one.name, "at": address(one.id, "")}))
        .collect();
    Ok(Page::new("home.html", msg!("desk-tab-home")).with("cards", &cards).into())
}
