//! Short labelled facts about the event and about a tournament.

use serde::Serialize;

use crate::game::Variant;
use crate::people::{Country, Person};
use crate::report::Cell;
use crate::text::{Language, Message, msg};
use crate::tournament::settings::ranking::Affiliation;
use crate::tournament::{Entry, EventDetails, Tournament};

#[derive(Debug, Serialize)]
pub struct Fact {
    label: String,
    value: String,
}

/// The facts that are known, in words.
pub fn known(language: Language, facts: impl IntoIterator<Item = (Message, Cell)>) -> Vec<Fact> {
    let known = facts.into_iter().filter(|(_, value)| *value != Cell::Empty);
    let worded = |(label, value): (Message, Cell)| Fact {
        label: language.say(&label),
        value: value.written(language, false),
    };
    known.map(worded).collect()
}

pub fn of_tournament(tournament: &Tournament, language: Language) -> Vec<Fact> {
    let settings = &tournament.settings;
    let tiebreaks = Some(settings.tiebreak_codes().join(", ")).filter(|codes| !codes.is_empty());
    let facts = [
        (msg!("site-game"), game(settings.variant).into()),
        (msg!("column-speed"), settings.speed.name().into()),
        (msg!("column-system"), settings.system.name().into()),
        (msg!("column-rounds"), tournament.total_rounds().into()),
        (msg!("site-time-control"), settings.time_control.as_deref().into()),
        (msg!("site-teams"), tournament.is_of_teams().then_some(tournament.teams.len()).into()),
        (msg!("site-boards"), settings.matches.boards.into()),
        (msg!("column-players"), tournament.entries.len().into()),
        (msg!("site-tiebreaks"), tiebreaks.into()),
    ];
    known(language, facts)
}

pub fn game(variant: Variant) -> Message {
    match variant {
        Variant::Bestemshe => msg!("site-game-bestemshe"),
        _ => msg!("site-game-toguz"),
    }
}

pub fn officials(details: &EventDetails) -> [(Message, Cell); 3] {
    [
        (msg!("site-organiser"), details.organiser.as_deref().into()),
        (msg!("site-chief-arbiter"), details.chief_arbiter.as_deref().into()),
        (msg!("site-chief-secretary"), details.chief_secretary.as_deref().into()),
    ]
}

/// What a player stands for: their team if there are teams, else their club or their region.
pub fn origin<'e>(tournament: &Tournament, entry: &'e Entry) -> Option<&'e str> {
    let mut choices = tournament
        .settings
        .ranking
        .teams
        .by
        .into_iter()
        .chain([Affiliation::Club, Affiliation::Region]);
    choices.find_map(|affiliation| affiliation.of(&entry.person))
}

/// A country that is known by its code or by any of its names, as the reader calls it.
pub fn country(person: &Person, language: Language) -> Option<&str> {
    let typed = person.federation.as_deref()?;
    Some(Country::find(typed).map_or(typed, |country| country.name(language)))
}

/// Whom a player stands for, and their country unless that says the same.
pub fn with_country(origin: Option<&str>, person: &Person, language: Language) -> String {
    let own = person.federation.as_deref();
    let is_country = |text: &&str| {
        Some(*text) == own
            || Country::find(text).is_some_and(|one| Some(one) == own.and_then(Country::find))
    };
    let parts =
        origin.filter(|origin| !is_country(origin)).into_iter().chain(country(person, language));
    parts.collect::<Vec<_>>().join(", ")
}
