//! A final for the best of this tournament, and of others.

use std::sync::Arc;

use super::form::Field;
use crate::desk::page::{Page, Reply, address};
use crate::desk::pages::pairings::choices;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::tournaments::Qualify;
use crate::text::msg;
use crate::tournament::settings::Changes;
use crate::tournament::settings::table::Setting;
use crate::tournament::{Settings, Tournament};

/// A final has the rest from its first source.
const ASKED: [&str; 3] = ["system", "rounds", "match-games"];

pub fn page(visit: &Visit, event: Arc<OpenEvent>, tournament: Arc<Tournament>) -> Result<Page> {
    let fields = ASKED.into_iter().filter_map(Setting::find).map(|one| Field::for_new(visit, one));
    Ok(Page::new("final.html", msg!("desk-final"))
        .with("own", &tournament.id)
        .with("sources", &choices::tournaments(&event)?)
        .with("fields", &fields.collect::<Vec<_>>()))
}

pub fn create(visit: &Visit, Form(filled): Form<Qualify>) -> Result<Reply> {
    let settings = filled.settings.edited(&Changes::default(), &Settings::default());
    let (reply, finals) = visit.run_for(&Qualify { settings, ..filled })?;
    Ok(reply.then(address(finals.id, "pairings")))
}
