//! Check-in, for one tournament or for the whole event.

use std::sync::Arc;

use serde::Serialize;

use super::{all_tournaments, likely_doubles, suggesting};
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::ops::players::{CheckIn, CheckInPeople};
use crate::people::Affiliation;
use crate::report::players::roll::{self, Called, Presence};
use crate::report::players::start_list;
use crate::text::{Coded, Language, msg};
use crate::tournament::{System, Tournament};

#[derive(Serialize)]
struct Delegation<'a> {
    /// Its place among all of them, which a search does not change.
    place: usize,
    name: Option<&'a str>,
    here: usize,
    awaited: usize,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: u32,
    name: String,
    facts: String,
    presence: Presence,
    is_revocable: bool,
}

pub fn of_tournament(
    visit: &Visit,
    event: Arc<OpenEvent>,
    tournament: Arc<Tournament>,
) -> Result<Page> {
    let next = tournament.next_round();
    let has_next = tournament.total_rounds().is_none_or(|last| next <= last);
    let is_swiss = tournament.settings.system == System::Swiss;
    let called = roll::roll([&*tournament], tournament.settings.alphabet);
    let headings = event.headings()?;
    let mut page =
        page(visit, &event, called, |called| called.entry.0, tournament.settings.alphabet)?
            .with("round", &has_next.then_some(next))
            .with("has_begun", &!tournament.rounds.is_empty())
            .with("has_roll", &(has_next && is_swiss))
            .with("has_byes", &(has_next && is_swiss && !tournament.is_of_teams()))
            .with("is_in_use", &tournament.settings.entry.check_in)
            .with("late_points", &tournament.settings.entry.late_points)
            .with(
                "has_others",
                &(headings.len() > 1 && headings.iter().all(|it| visit.role.covers(it.id))),
            );
    if visit.query.get("format").is_some() {
        page = page.listing(start_list(&tournament, &tournament.entries));
    }
    Ok(page)
}

pub fn of_event(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    check_covers_all(visit, &event)?;
    let mut tournaments = all_tournaments(&event)?;
    tournaments.retain(|tournament| !tournament.is_finished());
    let called = roll::roll(tournaments.iter().map(AsRef::as_ref), visit.language);
    Ok(page(visit, &event, called, |called| called.person.id.0, visit.language)?
        .with("is_in_use", &tournaments.iter().any(|it| it.settings.entry.check_in))
        .with("has_begun", &tournaments.iter().all(|it| !it.rounds.is_empty()))
        .with("is_split", &tournaments.iter().any(|it| it.section.is_some())))
}

/// An assistant gives no points, so missed rounds score by the tournament's setting.
pub fn players(visit: &Visit, Form(action): Form<CheckIn>) -> Result<Reply> {
    visit.run(&CheckIn { late_points: None, ..action })
}

pub fn people(
    visit: &Visit,
    event: Arc<OpenEvent>,
    Form(action): Form<CheckInPeople>,
) -> Result<Reply> {
    check_covers_all(visit, &event)?;
    visit.run(&CheckInPeople { late_points: None, ..action })
}

/// A person is checked in everywhere at once, so an assistant needs the key of every tournament.
fn check_covers_all(visit: &Visit, event: &OpenEvent) -> Result<()> {
    if event.headings()?.iter().all(|heading| visit.role.covers(heading.id)) {
        return Ok(());
    }
    Err(Error::refused(msg!("desk-not-allowed")).hint(msg!("desk-not-allowed-hint")))
}

fn page(
    visit: &Visit,
    event: &OpenEvent,
    called: Vec<Called<'_>>,
    id: fn(&Called<'_>) -> u32,
    alphabet: Language,
) -> Result<Page> {
    let count = |called: &[Called<'_>], presence| {
        called.iter().filter(|it| it.presence == presence).count()
    };
    let people: Vec<_> = called.iter().map(|called| called.person).collect();
    let by =
        visit.query.get("by").map_or_else(|| roll::delegated_by(&called), Affiliation::from_code);
    let page = Page::new("check-in.html", msg!("desk-tab-check-in"))
        .with("here_count", &count(&called, Presence::Here))
        .with("awaited", &count(&called, Presence::Awaited))
        .with("doubles", &if visit.is_chief() { likely_doubles(event, &people)?.len() } else { 0 })
        .with("by", by.map_or("name", Coded::code))
        .with("is_missing_only", &visit.query.get("missing").is_some());
    let row = |called: Called<'_>| {
        let person = called.person;
        let club = person.club.clone().filter(|_| by != Some(Affiliation::Club));
        let facts: Vec<String> =
            [person.born.map(|born| born.year().to_string()), club].into_iter().flatten().collect();
        Row {
            id: id(&called),
            name: person.full_name().into(),
            facts: facts.join(" · "),
            presence: called.presence,
            is_revocable: called.is_revocable,
        }
    };
    let mut delegations = Vec::new();
    for (place, (name, members)) in roll::delegations(called, by, alphabet).into_iter().enumerate()
    {
        let members = visit
            .found(members, |it| format!("{} {}", it.person.described(), name.unwrap_or_default()));
        let (here, awaited) = (count(&members, Presence::Here), count(&members, Presence::Awaited));
        if !members.is_empty() {
            delegations.push(Delegation {
                place,
                name,
                here,
                awaited,
                rows: members.into_iter().map(row).collect(),
            });
        }
    }
    Ok(suggesting(page, people.into_iter()).with("delegations", &delegations))
}
