//! The event's list of people: finding someone on it, and carrying a change to their tournaments.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result, View};
use crate::ops::Change;
use crate::people::duplicates::likely_pairs;
use crate::text::{Message, msg};
use crate::tournament::{EntryId, Person, PersonId, Speed, TournamentId, limits};

/// Two who may be one person: the one whom the event had, then the one who has just come.
pub type Double = [Person; 2];

/// The people whom an action names, whom someone may have removed since its user saw them.
pub fn find(change: &Change<'_>, ids: &[PersonId]) -> Result<Vec<Person>> {
    let mut people: FxHashMap<_, _> =
        change.people()?.into_iter().map(|person| (person.id, person)).collect();
    let mut seen = FxHashSet::default();
    let gone = || Error::stale(msg!("person-left")).hint(View::People);
    ids.iter().filter(|&id| seen.insert(id)).map(|id| people.remove(id).ok_or_else(gone)).collect()
}

pub fn find_one(change: &Change<'_>, id: PersonId) -> Result<Person> {
    find(change, &[id]).map(|mut found| found.remove(0))
}

/// Each tournament that one of these people has entered, with their entries.
pub fn entries_of(
    change: &Change<'_>,
    people: &[Person],
) -> Result<BTreeMap<TournamentId, Vec<EntryId>>> {
    let wanted: FxHashSet<PersonId> = people.iter().map(|person| person.id).collect();
    let theirs = |id| {
        let tournament = change.view(id)?;
        let entries = tournament.entries.iter().filter(|entry| wanted.contains(&entry.person.id));
        Ok((id, entries.map(|entry| entry.id).collect()))
    };
    tournaments_of(change, &wanted)?.into_iter().map(theirs).collect()
}

fn tournaments_of<'a>(
    change: &Change<'_>,
    people: impl IntoIterator<Item = &'a PersonId>,
) -> Result<BTreeSet<TournamentId>> {
    let mut ids = BTreeSet::new();
    for &person in people {
        ids.extend(change.tournaments_of(person)?);
    }
    Ok(ids)
}

pub fn check_room(people: usize) -> Result<()> {
    if people > limits::PEOPLE {
        return Err(Error::too_large(msg!("people-too-many", limit = limits::PEOPLE))
            .hint(msg!("people-too-many-hint")));
    }
    Ok(())
}

/// Stores people, each as they were and as they are now. Their tournaments that have not begun
/// follow a corrected rating, name or title. Gives the names of those that have begun, and so keep
/// a rating that has changed.
pub fn update(change: &mut Change<'_>, people: &[(&Person, &Person)]) -> Result<Vec<String>> {
    let mut reseeded = FxHashMap::default();
    for &(before, after) in people.iter().filter(|(before, after)| before != after) {
        change.save_person(after)?;
        if (&before.name, &before.title, before.ratings)
            != (&after.name, &after.title, after.ratings)
        {
            reseeded.insert(after.id, before.ratings);
        }
    }
    let mut begun = Vec::new();
    for id in tournaments_of(change, reseeded.keys())? {
        let stored = change.view(id)?;
        let (mut tournament, speed) = ((*stored).clone(), stored.settings.speed);
        for entry in &mut tournament.entries {
            let Some(old) = reseeded.get(&entry.person.id) else { continue };
            let new = entry.person.ratings;
            let was_classic = old[speed].is_none()
                && entry.rating.is_some()
                && entry.rating == old[Speed::Classic];
            if old[speed] != new[speed] {
                entry.rating = new[speed];
            } else if was_classic
                || (stored.section.is_some() && entry.rating == old.for_entry(speed))
            {
                entry.rating = new.for_entry(speed);
            }
        }
        tournament.renumber();
        match (tournament == *stored, stored.rounds.is_empty()) {
            (true, _) => {}
            (false, true) => change.save(&tournament)?,
            (false, false) => begun.push(tournament.name),
        }
    }
    Ok(begun)
}

/// Each of the people from `first_new` on who looks like one before them.
pub fn doubles(people: &[Person], first_new: usize) -> Vec<Double> {
    if first_new == people.len() {
        return Vec::new();
    }
    let pairs = likely_pairs(&people.iter().collect::<Vec<_>>()).into_iter();
    let new = pairs.filter(|&(_, later)| later >= first_new);
    new.map(|(earlier, later)| [people[earlier].clone(), people[later].clone()]).collect()
}

pub fn ratings_stay(begun: Vec<String>) -> Option<Message> {
    (!begun.is_empty()).then(|| msg!("entries-keep-rating", tournaments = begun))
}

/// A corrected birth, sex or choice of speeds moves nobody: only the arbiter knows who plays up.
pub fn misplaced(change: &Change<'_>, people: &[(&Person, &Person)]) -> Result<Vec<Message>> {
    let mut warnings = Vec::new();
    for &(before, after) in people {
        if (before.born, before.sex, before.speeds) == (after.born, after.sex, after.speeds) {
            continue;
        }
        for id in change.tournaments_of(after.id)? {
            let tournament = change.view(id)?;
            let fits = |person: &Person| {
                let section = tournament.section.as_ref();
                section.is_none_or(|it| it.takes(person) && person.plays(tournament.settings.speed))
            };
            if fits(before) && !fits(after) && !tournament.is_finished() {
                warnings.push(msg!(
                    "person-misplaced",
                    name = &after.name,
                    tournament = &tournament.name
                ));
            }
        }
    }
    Ok(warnings)
}
