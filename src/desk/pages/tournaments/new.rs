//! A new tournament.

use serde::Deserialize;

use super::form::Fields;
use crate::desk::page::{Page, Reply, address};
use crate::desk::pages::start;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::tournaments::CreateTournament;
use crate::text::msg;
use crate::tournament::Settings;
use crate::tournament::settings::Changes;

pub fn page(visit: &Visit) -> Result<Page> {
    Ok(Page::new("new.html", msg!("desk-new-tournament"))
        .with("new_event", visit.query.get("new_event").unwrap_or_default())
        .with("settings", &Fields::for_new(visit)))
}

#[derive(Deserialize)]
pub struct Filled {
    name: String,
    #[serde(default)]
    settings: Changes,
    #[serde(default)]
    was: Changes,
}

pub fn create(visit: &Visit, Form(filled): Form<Filled>) -> Result<Reply> {
    let settings = filled.settings.edited(&filled.was, &Settings::default());
    let action = CreateTournament { name: filled.name, settings, language: visit.language };
    let (reply, id) = start::run_or_create(visit, &action.name, &action)?;
    let is_of_teams = visit.event()?.tournament(id)?.is_of_teams();
    Ok(reply.then(address(id, if is_of_teams { "teams" } else { "players" })))
}
