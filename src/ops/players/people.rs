//! The event's list of people, apart from any tournament.

use super::facts::{self, Facts};
use super::{admission, duplicates, moves_seed, reseed};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, fold, msg};
use crate::tournament::{Person, PersonId, Speed};

/// How many people an ambiguous name lists.
const CANDIDATES_SHOWN: usize = 12;

/// Adds a person. Their rating is for this speed.
pub fn add(desk: &Desk, facts: &Facts, speed: Speed) -> Result<Done> {
    desk.change(|change| {
        let people = change.people()?;
        admission::check_list_room(people.len() + 1)?;
        let mut person = Person::named(change.new_person_id()?, "");
        facts.apply(&mut person)?;
        person.ratings[speed] = facts.rating.flatten();
        change.save_person(&person)?;
        let everyone: Vec<&Person> = people.iter().chain([&person]).collect();
        let warnings = duplicates::warnings(&everyone, people.len(), Some(&[]));
        Ok(Done::new(msg!("log-person-added", name = &person.name, id = person.id))
            .warning(warnings))
    })
}

/// Changes a person's facts, and their rating at one speed. Their entries keep their own ratings.
pub fn edit(desk: &Desk, query: &str, facts: &Facts, speed: Speed) -> Result<Done> {
    desk.change(|change| {
        let before = find(&change.people()?, query)?.clone();
        let mut after = before.clone();
        facts.apply(&mut after)?;
        after.ratings[speed] = facts.rating.unwrap_or(before.ratings[speed]);
        change.save_person(&after)?;
        let tournaments = change.tournaments_of(after.id)?;
        let keeps_rating = after.ratings != before.ratings && !tournaments.is_empty();
        if moves_seed(&before, &after) {
            reseed(change, tournaments)?;
        }
        let changes =
            facts::differences((&before, before.ratings[speed]), (&after, after.ratings[speed]));
        Ok(Done::new(super::edit::summary(&before.name, changes))
            .noting(keeps_rating.then(|| msg!("entries-keep-rating"))))
    })
}

/// Removes someone who is in no tournament.
pub fn remove(desk: &Desk, query: &str) -> Result<Done> {
    desk.change(|change| {
        let person = find(&change.people()?, query)?.clone();
        let entered = change.tournaments_of(person.id)?;
        if !entered.is_empty() {
            let headings =
                change.headings()?.into_iter().filter(|heading| entered.contains(&heading.id));
            let tournaments: Vec<String> = headings.map(|heading| heading.name).collect();
            return Err(Error::new(msg!(
                "person-is-entered",
                name = &person.name,
                tournaments = tournaments
            ))
            .hint(msg!("person-is-entered-hint")));
        }
        change.delete_person(person.id)?;
        Ok(Done::new(msg!("log-person-removed", name = &person.name)))
    })
}

/// The person with this id, this name, or this unambiguous part of a name.
pub(super) fn find<'a>(people: &'a [Person], query: &str) -> Result<&'a Person> {
    let found = match query.trim().parse().map(PersonId) {
        Ok(id) => people.iter().position(|person| person.id == id).into_iter().collect(),
        Err(_) => fold::best_matches(query, people.iter().map(|person| &*person.name)),
    };
    match found[..] {
        [index] => Ok(&people[index]),
        [] => Err(Error::new(msg!("person-unknown", query = query))
            .hint(Message::verbatim("toguz people list"))),
        _ => {
            let line = |&index: &usize| {
                Message::verbatim(format!("{}  {}", people[index].id, people[index].described()))
            };
            Err(Error::new(msg!("person-ambiguous", query = query, count = found.len()))
                .with_details(found.iter().take(CANDIDATES_SHOWN).map(line))
                .hint(msg!("person-ambiguous-hint")))
        }
    }
}
