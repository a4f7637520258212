//! The event's people, and the page of each.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::{event_at_hand, facts, likely_doubles, suggesting};
use crate::desk::page::{Page, Reply, address};
use crate::desk::pages::start;
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result, View};
use crate::ops::OpenEvent;
use crate::ops::players::{AddPerson, RemovePerson};
use crate::people::Speeds;
use crate::render::html::Table;
use crate::report::players::{self, Entered, Unplaced};
use crate::text::{Alphabet, Coded, Message, msg};
use crate::tournament::{Person, PersonId, Speed};

/// A longer list is for searching, not for reading.
const MOST_READ: usize = 1000;
const SHOWN_OF_MORE: usize = 100;

pub fn page(visit: &Visit) -> Result<Page> {
    let page = Page::new("people.html", msg!("desk-tab-people"));
    let Some(event) = event_at_hand(visit)? else {
        return Ok(suggesting(page, [].iter()).with("count", &0).with("is_new", &true));
    };
    let (people, headings) = (event.people()?, event.headings()?);
    let mut found = visit.found(people.iter(), |person| {
        let places = [&person.club, &person.region, &person.federation, &person.federation_number];
        places
            .into_iter()
            .flatten()
            .fold(person.full_name().into(), |all, place| format!("{all} {place}"))
    });
    let unplaced = event.ask(&Unplaced)?;
    if visit.query.get("unplaced").is_some() {
        found.retain(|person| unplaced.binary_search(&person.id).is_ok());
    }
    let (alphabet, count) = (Alphabet::of(visit.language), found.len());
    let in_order =
        |a: &&Person, b: &&Person| alphabet.compare(&a.name, &b.name).then(a.id.cmp(&b.id));
    let is_download = visit.query.get("format").is_some();
    if count > MOST_READ && !is_download {
        found.select_nth_unstable_by(SHOWN_OF_MORE, in_order);
        found.truncate(SHOWN_OF_MORE);
    }
    found.sort_unstable_by(in_order);
    let shown = &found[..];
    let listing = players::people(shown, &event.ask(&Entered(shown))?);
    if is_download {
        return Ok(page.listing(listing));
    }
    let mut table = Table::unlinked(&listing, visit.language);
    for (name, person) in table.column_mut("name").zip(shown) {
        name.href = Some(format!("/people/{}", person.id));
    }
    let latest = headings.last().map(|latest| event.tournament(latest.id)).transpose()?;
    Ok(suggesting(page, people.iter())
        .with("count", &people.len())
        .with("is_new", &false)
        .with("more", &(count - shown.len()))
        .with("doubles", &likely_doubles(&event, shown)?.len())
        .with("unplaced", &unplaced.len())
        .with("has_tournaments", &latest.is_some())
        .with("is_split", &latest.is_some_and(|latest| latest.section.is_some()))
        .with("people", &table))
}

#[derive(Deserialize)]
pub struct Chosen {
    pub person: PersonId,
}

impl Chosen {
    pub fn among<'a>(&self, people: &'a [Person]) -> Result<&'a Person> {
        let found = people.iter().find(|person| person.id == self.person);
        found.ok_or_else(|| Error::not_found(msg!("person-left")).hint(View::People))
    }
}

pub fn person(visit: &Visit, event: Arc<OpenEvent>, Form(chosen): Form<Chosen>) -> Result<Page> {
    let people = event.people()?;
    let person = chosen.among(&people)?;
    let (mut entries, mut playing) = (Vec::new(), Vec::new());
    for heading in event.ask(&Entered(&[person]))?.concat() {
        let tournament = event.tournament(heading.id)?;
        let theirs = tournament.entries.iter().filter(|entry| entry.person.id == person.id);
        if !tournament.is_finished() {
            playing.extend(theirs.clone().map(|entry| entry.withdrawn_from.is_none()));
        }
        entries.extend(theirs.map(|entry| {
            let note = players::status(&tournament, entry).1.map(|note| visit.say(&note));
            json!({ "name": heading.name, "href": address(heading.id, format!("players/{}", entry.id)), "note": note })
        }));
    }
    let page = Page::new("person.html", Message::verbatim(person.full_name()))
        .with("person", &person.id)
        .with("facts", &facts(person))
        .with("speeds", &speed_choices(visit))
        .with("has_left", &(!playing.is_empty() && !playing.contains(&true)))
        .with("entries", &entries);
    Ok(suggesting(page, people.iter()))
}

/// Every set of speeds, after the choice that leaves it unsaid.
fn speed_choices(visit: &Visit) -> Vec<(String, String)> {
    let choice = |bits: u8| {
        let speeds: Speeds =
            Speed::ALL.iter().copied().filter(|&speed| bits >> speed as u8 & 1 == 1).collect();
        let names: Vec<Message> = speeds.iter().map(Speed::name).collect();
        let words =
            if bits == 0 { msg!("desk-speeds-none") } else { msg!("verbatim", text = names) };
        (speeds.to_string(), visit.say(&words))
    };
    let unsaid = (String::new(), visit.say(&msg!("desk-speeds-all")));
    [unsaid].into_iter().chain([1, 2, 4, 3, 5, 6, 7, 0].map(choice)).collect()
}

pub fn add(visit: &Visit, Form(action): Form<AddPerson>) -> Result<Reply> {
    let is_new = event_at_hand(visit)?.is_none();
    let (reply, _) =
        start::run_or_create(visit, &visit.say(&msg!("desk-new-championship")), &action)?;
    Ok(if is_new { reply.then("/people") } else { reply })
}

pub fn remove(visit: &Visit, Form(action): Form<RemovePerson>) -> Result<Reply> {
    Ok(visit.run(&action)?.then("/people"))
}
