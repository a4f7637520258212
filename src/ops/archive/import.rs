//! Taking events into the archive, or bringing them up to date.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::census::{Census, Count, NOBODY};
use super::{Parcel, copy, names, news};
use crate::error::{Error, Result};
use crate::ops::players::find_person;
use crate::ops::ranking::ratings;
use crate::ops::{Action, Change, Done};
use crate::store::{Appearance, SourceEvent, SourceTournament};
use crate::text::{Message, msg};
use crate::tournament::{Person, Settings, Tournament, TournamentId};

/// Copies other events' tournaments. An event that is here already gives way to a later state of it.
#[derive(Debug, Clone)]
pub struct ImportEvents {
    pub parcels: Vec<Parcel>,
    /// Take a player for the person of that name, with nothing else to show it.
    pub same_people: bool,
    /// Take an earlier state of an event too.
    pub force: bool,
}

/// The archive's events and their tournaments, as they are to be.
struct Shelf<'a> {
    events: Vec<SourceEvent>,
    places: BTreeMap<(u32, TournamentId), SourceTournament>,
    /// By the event's id here.
    arriving: BTreeMap<u32, &'a Parcel>,
}

impl Action for ImportEvents {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (known, stored) = (change.source_events()?, change.source_tournaments()?);
        let places = stored.into_iter().map(|it| ((it.event, it.source_id), it)).collect();
        let mut shelf = Shelf { events: known.clone(), places, arriving: BTreeMap::new() };
        let mut warnings = Vec::new();
        self.refuse_this_file(change)?;
        for parcel in &self.parcels {
            warnings.extend(self.shelve(parcel, &mut shelf));
        }
        if shelf.arriving.is_empty() {
            return Ok(Done::new(msg!("archive-unchanged")).warning(warnings));
        }
        let census = Census::take(change, &known)?;
        let is_known = |id: u32| known.iter().any(|event| event.id == id);
        let mut notes = shelf.make_places(change, is_known)?;
        let arriving: BTreeSet<u32> = shelf.arriving.keys().copied().collect();
        let count = census.count(change, &shelf.events, (&arriving, shelf.appearances()))?;
        let names = shelf.free_names(change)?;
        notes.extend(shelf.write(change, names, &count)?);
        follow_people(change, &count)?;

        let arrived: Vec<_> = shelf.events.iter().filter(|it| arriving.contains(&it.id)).collect();
        arrived.iter().try_for_each(|event| change.save_source_event(event))?;
        let (added, corrected) = (count.added, count.corrected.len());
        let is_news = !notes.is_empty() || added + corrected + count.gone.len() > 0;
        let is_update = arriving.iter().all(|&id| is_known(id));
        let summary = match arrived[..] {
            _ if !is_news && is_update => {
                return Ok(Done::new(msg!("archive-unchanged")).warning(warnings));
            }
            [event] if is_known(event.id) => msg!("log-event-updated", event = event.title()),
            [event] => msg!("log-event-imported", event = event.title(), games = event.games),
            _ => msg!("log-events-imported", count = arrived.len()),
        };
        if is_update {
            notes.extend(news::first_few(count.corrected.clone()));
        }
        notes.push(msg!("archive-people", added = added, corrected = corrected));
        notes.push(msg!("archive-rate-next"));
        warnings.extend(shelf.arriving.values().flat_map(|parcel| unfinished(parcel)));
        warnings
            .extend((count.waiting > 0).then(|| msg!("archive-waiting", count = count.waiting)));
        Ok(Done::new(summary).noting(notes).warning(warnings))
    }
}

impl ImportEvents {
    fn refuse_this_file(&self, change: &Change<'_>) -> Result<()> {
        let origin = change.origin()?;
        let mut kin =
            self.parcels.iter().filter(|it| Some(&it.event.lineage.origin) == origin.as_ref());
        let own = if kin.clone().next().is_some() { change.lineage()? } else { None };
        match own.and_then(|own| kin.find(|it| it.event.lineage.is_shared_with(&own))) {
            Some(copy) => {
                Err(Error::refused(msg!("archive-is-this-file", path = &copy.event.file))
                    .hint(msg!("archive-is-this-file-hint")))
            }
            None => Ok(()),
        }
    }

    /// Finds the parcel's event on the shelf, or adds it. Gives a warning if it is passed over.
    fn shelve<'a>(&self, parcel: &'a Parcel, shelf: &mut Shelf<'a>) -> Option<Message> {
        let mut event = SourceEvent { trusts_names: self.same_people, ..parcel.event.clone() };
        event.trusts_names |= parcel.event.trusts_names;
        let Some(at) = shelf.events.iter().position(|known| shelf.is_state_of(parcel, known))
        else {
            event.id = shelf.events.last().map_or(1, |last| last.id + 1);
            shelf.arriving.insert(event.id, parcel);
            shelf.events.push(event);
            return None;
        };
        let known = &mut shelf.events[at];
        if event.lineage.version < known.lineage.version && !self.force {
            return Some(msg!("archive-older", path = &event.file, event = known.title()));
        }
        if event.lineage == known.lineage {
            event.file.clone_from(&known.file);
        }
        *known = SourceEvent {
            id: known.id,
            trusts_names: event.trusts_names || known.trusts_names,
            ..event
        };
        shelf.arriving.insert(known.id, parcel);
        None
    }
}

impl Shelf<'_> {
    /// Last year's file, emptied and used again, has the same lineage but is another event.
    fn is_state_of(&self, parcel: &Parcel, known: &SourceEvent) -> bool {
        let has = |id: TournamentId| match self.arriving.get(&known.id) {
            Some(other) => other.tournaments.iter().any(|(it, _)| it.id == id),
            None => self.places.contains_key(&(known.id, id)),
        };
        parcel.event.lineage.is_shared_with(&known.lineage)
            && (parcel.event.date == known.date
                || parcel.tournaments.iter().any(|(it, _)| has(it.id)))
    }

    /// Deletes the tournaments that their events no longer have, and makes an empty one for each that
    /// is new.
    fn make_places(
        &mut self,
        change: &mut Change<'_>,
        is_known: impl Fn(u32) -> bool,
    ) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        for (&event, parcel) in &self.arriving {
            let own = (event, TournamentId(0))..=(event, TournamentId(u32::MAX));
            let is_gone = |id| parcel.tournaments.iter().all(|(it, _)| it.id != id);
            for (_, place) in self.places.extract_if(own, |&(_, id), _| is_gone(id)) {
                change.delete(place.tournament)?;
                notes.push(msg!("archive-tournament-gone", tournament = place.given_name));
            }
            for (source, _) in &parcel.tournaments {
                if let Some(place) = self.places.get_mut(&(event, source.id)) {
                    place.source_name.clone_from(&source.name);
                    continue;
                }
                let name = placeholder(format!("{event} {}", source.id));
                let mut empty = Tournament::new(name, Settings::default());
                change.insert(&mut empty)?;
                let place = SourceTournament {
                    tournament: empty.id,
                    event,
                    source_id: source.id,
                    source_name: source.name.clone(),
                    given_name: empty.name,
                    entries: BTreeMap::new(),
                };
                self.places.insert((event, source.id), place);
                if is_known(event) {
                    notes.push(msg!("archive-tournament-new", tournament = &source.name));
                }
            }
        }
        Ok(notes)
    }

    fn appearances(&self) -> Vec<Appearance> {
        let listed = self.arriving.iter().flat_map(|(&event, parcel)| {
            parcel.people().into_iter().map(move |(id, (person, tournaments))| Appearance {
                event,
                id: id.0,
                person: NOBODY,
                is_settled: false,
                tournaments: tournaments
                    .iter()
                    .map(|&id| self.places[&(event, id)].tournament)
                    .collect(),
                facts: Appearance::facts_of(person),
            })
        });
        listed.collect()
    }

    /// Each tournament's name as it is to be, and whether the import chose it. One that the secretary
    /// has renamed keeps that name.
    fn free_names(&self, change: &Change<'_>) -> Result<FxHashMap<TournamentId, (String, bool)>> {
        let headings = change.headings()?.into_iter();
        let mut names: FxHashMap<_, _> = headings.map(|it| (it.id, (it.name, false))).collect();
        let events: FxHashMap<_, _> = self.events.iter().map(|event| (event.id, event)).collect();
        let ours = self.places.values().filter(|it| names[&it.tournament].0 == it.given_name);
        let ours: Vec<&SourceTournament> = ours.collect();
        ours.iter().for_each(|it| drop(names.remove(&it.tournament)));
        let wanted: Vec<_> = ours.iter().map(|it| (&*it.source_name, events[&it.event])).collect();
        let given = names::tell_apart(&wanted, names.values().map(|(name, _)| name.clone()));
        names.extend(ours.iter().zip(given).map(|(it, name)| (it.tournament, (name, true))));
        Ok(names)
    }

    /// Writes the tournaments that arrive, and the names that change. Gives what is new in old ones.
    fn write(
        &mut self,
        change: &mut Change<'_>,
        names: FxHashMap<TournamentId, (String, bool)>,
        count: &Count,
    ) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        let is_renamed = |it: &SourceTournament| matches!(&names[&it.tournament], (name, true) if *name != it.given_name);
        // Two may be about to trade names.
        for place in self.places.values().filter(|it| is_renamed(it) && !is_new(it)) {
            rename(change, place.tournament, placeholder(place.tournament))?;
            let new = &names[&place.tournament].0;
            notes.push(msg!("log-tournament-renamed", old = &place.given_name, new = new));
        }
        let mut ids: FxHashMap<u32, FxHashMap<TournamentId, TournamentId>> = FxHashMap::default();
        for place in self.places.values().filter(|it| self.arriving.contains_key(&it.event)) {
            ids.entry(place.event).or_default().insert(place.source_id, place.tournament);
        }
        for place in self.places.values_mut() {
            let (name, was_new, takes_name) =
                (&names[&place.tournament].0, is_new(place), is_renamed(place));
            let sources = self.arriving.get(&place.event).map_or(&[][..], |it| &it.tournaments);
            match sources.iter().find(|(source, _)| source.id == place.source_id) {
                Some(source) => {
                    let ids = &ids[&place.event];
                    let news = copy::write(change, source, (place, name), ids, count)?;
                    notes.extend(news.into_iter().filter(|_| !was_new));
                }
                None if takes_name => rename(change, place.tournament, name.clone())?,
                None => continue,
            }
            if takes_name {
                place.given_name.clone_from(name);
            }
            change.save_source_tournament(place)?;
        }
        Ok(notes)
    }
}

/// Hands entries to the people whom they have turned out to belong to, and drops those who are left.
fn follow_people(change: &mut Change<'_>, count: &Count) -> Result<()> {
    for (&id, moves) in &count.moves {
        let is_entered = |person| change.tournaments_of(person).map(|all| all.contains(&id));
        if moves.keys().copied().map(is_entered).collect::<Result<Vec<_>>>()?.contains(&true) {
            change.edit(id, |tournament, _| {
                for person in tournament.entries.iter_mut().map(|entry| &mut entry.person) {
                    if let Some(heir) = moves.get(&person.id) {
                        person.clone_from(&count.people[heir]);
                    }
                }
                Ok(())
            })?;
        }
    }
    for gone in &count.gone {
        if let Some(&heir) = count.heirs.get(&gone.id) {
            let heir = find_person(change, heir)?;
            let ratings = ratings::join(change, &heir, gone)?;
            change.save_person(&Person { ratings, ..heir })?;
        }
        change.delete_person(gone.id)?;
    }
    Ok(())
}

fn unfinished(parcel: &Parcel) -> impl Iterator<Item = Message> {
    let open = parcel.tournaments.iter().filter(|(tournament, _)| !tournament.is_finished());
    open.map(|(tournament, _)| msg!("archive-unfinished", tournament = &tournament.name))
}

/// A name that nobody can type, for the time of the change.
fn placeholder(key: impl std::fmt::Display) -> String {
    format!("\n{key}")
}

fn is_new(place: &SourceTournament) -> bool {
    place.given_name.starts_with('\n')
}

fn rename(change: &mut Change<'_>, id: TournamentId, name: String) -> Result<()> {
    let tournament = change.load(id)?;
    change.save(&Tournament { name, ..tournament })
}
