//! A federation's archive: events go in, and the secretary says who is who.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

pub use super::start::MOST_MEGABYTES;
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::archive::{ImportEvents, Parcel};
use crate::report::archive::{Dossier, DossierOf, Doubts, Events};
use crate::text::{fold, msg};
use crate::tournament::{Person, PersonId};

const DOUBTS_SHOWN: usize = 10;
const PEOPLE_SHOWN: usize = 30;
/// How many of a person's tournaments a question names.
const TOURNAMENTS_SHOWN: usize = 3;

/// With `new_event`, or with no event open, the first file makes a new archive.
pub fn page(visit: &Visit) -> Result<Page> {
    let page =
        Page::new("archive.html", msg!("desk-archive")).with("most_megabytes", &MOST_MEGABYTES);
    let Some(event) = opened(visit) else { return Ok(page.with("is_new", &true)) };
    let waiting = event.ask(&Doubts(Some(DOUBTS_SHOWN)))?;
    let pairs: Vec<_> = waiting.pairs.iter().map(|pair| pair.each_ref().map(card)).collect();
    let events = event.ask(&Events)?;
    Ok(page
        .with("is_new", &false)
        .with("pairs", &pairs)
        .with("waiting", &waiting.count)
        .with("has_events", &!events.rows.is_empty())
        .listing(events))
}

pub fn import(visit: &Visit) -> Result<Reply> {
    let mut parcels = Vec::new();
    for upload in visit.uploads("file")? {
        parcels.extend(Parcel::of_upload(&upload.name, &upload.bytes).map_err(|it| it.at("file"))?);
    }
    let is_set = |name| visit.fields.get(name) == Some("true");
    let import =
        ImportEvents { parcels, same_people: is_set("same_people"), force: is_set("force") };
    if opened(visit).is_some() {
        return visit.run(&import);
    }
    let path = visit.desk.places.free_event_path(&visit.say(&msg!("desk-archive")))?;
    let done = OpenEvent::run_or_create(&path, &visit.author()?, &import)?;
    visit.desk.switch_to(&path)?;
    Ok(Reply::told(&done).then("/archive"))
}

/// Finds the person to take apart.
pub fn people(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let is_sought = !fold::folded(visit.query.get("q").unwrap_or_default()).is_empty();
    let everyone = if is_sought { event.people()? } else { Vec::new() };
    let found = visit.found(everyone, |person| person.name.clone());
    let shown: Vec<_> = found.iter().take(PEOPLE_SHOWN).map(describe).collect();
    Ok(Page::new("archive-people.html", msg!("desk-unmerge-find"))
        .with("people", &shown)
        .with("has_more", &(found.len() > PEOPLE_SHOWN)))
}

#[derive(Deserialize)]
pub struct Whose {
    person: PersonId,
}

pub fn person(_: &Visit, event: Arc<OpenEvent>, Form(whose): Form<Whose>) -> Result<Page> {
    let Dossier { person, entries } = event.ask(&DossierOf(whose.person))?;
    let entries = entries.iter().map(|entry| {
        let date = entry.date.map(|date| date.format("%d.%m.%Y").to_string());
        let mut row = describe(&entry.facts);
        row["tournament"] = json!([entry.tournament.id, entry.tournament.name, date]);
        row
    });
    Ok(Page::new("archive-person.html", msg!("title-archive-person", name = &person.name))
        .with("person", &describe(&person))
        .with("entries", &entries.collect::<Vec<_>>()))
}

fn opened(visit: &Visit) -> Option<Arc<OpenEvent>> {
    visit.desk.opened().filter(|_| visit.fields.get("new_event") != Some("true"))
}

fn card(dossier: &Dossier) -> Value {
    let names = dossier.entries.iter().take(TOURNAMENTS_SHOWN).map(|it| &it.tournament.name);
    json!({
        "who": describe(&dossier.person),
        "tournaments": names.collect::<Vec<_>>(),
        "has_more": dossier.entries.len() > TOURNAMENTS_SHOWN,
    })
}

fn describe(person: &Person) -> Value {
    let born = person.born.map(|born| {
        born.date().map_or(born.to_string(), |date| date.format("%d.%m.%Y").to_string())
    });
    let facts = [
        born,
        person.club.clone(),
        person.region.clone(),
        person.federation.clone(),
        person.federation_number.as_ref().map(|number| format!("№ {number}")),
        person.fide_id.as_ref().map(|id| format!("FIDE {id}")),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    json!({ "id": person.id, "name": person.full_name(), "facts": facts })
}
