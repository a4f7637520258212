//! One tournament's name, settings and timetable.

use std::sync::Arc;

use super::form::Fields;
use super::timetable;
use crate::desk::page::{Page, Reply};
use crate::desk::pages::pairings::choices;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::tournaments::{ChangeSettings, DeleteTournament};
use crate::text::msg;
use crate::tournament::Tournament;

pub fn page(visit: &Visit, event: Arc<OpenEvent>, tournament: Arc<Tournament>) -> Result<Page> {
    let mut others = choices::tournaments(&event)?;
    others.retain(|&(id, _)| id != tournament.id);
    Ok(Page::new("settings.html", msg!("desk-tab-settings"))
        .with("settings", &Fields::of_tournament(visit, &tournament))
        .with("timetable", &timetable::rows(&tournament))
        .with("others", &others))
}

pub fn change(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(filled): Form<ChangeSettings>,
) -> Result<Reply> {
    let settings = filled.settings.edited(&filled.was, &tournament.settings);
    visit.run(&ChangeSettings { settings, ..filled })
}

pub fn delete(visit: &Visit, Form(delete): Form<DeleteTournament>) -> Result<Reply> {
    Ok(visit.run(&delete)?.then("/"))
}
