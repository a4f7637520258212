//! One event, read whole from its file and ready to be taken in.

use std::collections::BTreeMap;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::error::{Error, Kind, Result};
use crate::store::{Appearance, EventFile, Snapshot, SourceEvent, SourceTournament};
use crate::text::msg;
use crate::tournament::{EntryId, Person, PersonId, Sheet, Tournament, TournamentId};

/// An event's tournaments under the ids that they have in its own file, each with its date set.
#[derive(Debug, Clone)]
pub struct Parcel {
    /// Its `id` is for the archive to give.
    pub(super) event: SourceEvent,
    pub(super) tournaments: Vec<(Tournament, Vec<Sheet>)>,
}

impl Parcel {
    /// Whether a file is meant as an event file, even a damaged one.
    pub fn is_meant(path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toguz"))
            || EventFile::is_event(path)
    }

    /// The events in a file, which stays as it is: its own, and any that were imported into it.
    pub fn read(path: &Path) -> Result<Vec<Self>> {
        Self::of_file(EventFile::open_read_only(path), path)
    }

    pub fn of_upload(name: &str, bytes: &[u8]) -> Result<Vec<Self>> {
        let path = Path::new(name);
        Self::of_file(EventFile::of_bytes(path, bytes), path)
    }

    /// The usual advice on a bad file is to restore it, which here would be done to the archive.
    fn of_file(file: Result<EventFile>, path: &Path) -> Result<Vec<Self>> {
        let read = file.and_then(|mut file| file.read(|source| Self::all_in(source, path)));
        read.map_err(|error| match error.kind() {
            Kind::Gone | Kind::Foreign | Kind::Damaged => {
                Error::of(error.kind(), error.message().clone()).hint(msg!("archive-source-hint"))
            }
            _ => error,
        })
    }

    fn all_in(source: &Snapshot<'_>, path: &Path) -> Result<Vec<Self>> {
        source.verify()?;
        let imported = source.source_tournaments()?;
        let imported: FxHashMap<_, _> = imported.iter().map(|it| (it.tournament, it)).collect();
        let appearances = source.appearances()?;
        let listed = appearances.iter().filter(|it| it.event != Appearance::OWN).flat_map(|it| {
            it.tournaments.iter().map(move |&tournament| ((tournament, it.person), it))
        });
        let listed: FxHashMap<_, _> = listed.collect();

        let mut by_event: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for mut tournament in source.tournaments()? {
            tournament.settings.date = Some(source.date_of(&tournament)?);
            let sheets = source.sheets(tournament.id)?;
            let event = imported.get(&tournament.id).map_or(Appearance::OWN, |it| it.event);
            if event != Appearance::OWN {
                give_back_ids(&mut tournament, &imported, &listed);
            }
            by_event.entry(event).or_default().push((tournament, sheets));
        }
        let mut parcels = Vec::new();
        if let Some(tournaments) = by_event.remove(&Appearance::OWN) {
            parcels.extend(
                own_event(source, path, &tournaments)?.map(|event| Self { event, tournaments }),
            );
        }
        for event in source.source_events()? {
            parcels
                .extend(by_event.remove(&event.id).map(|tournaments| Self { event, tournaments }));
        }
        if parcels.is_empty() {
            return Err(Error::refused(msg!("archive-nothing-in", path = path))
                .hint(msg!("archive-nothing-in-hint")));
        }
        Ok(parcels)
    }

    /// Everyone who plays, by their id, with their tournaments.
    pub(super) fn people(&self) -> BTreeMap<PersonId, (&Person, Vec<TournamentId>)> {
        people(&self.tournaments)
    }
}

fn people(
    tournaments: &[(Tournament, Vec<Sheet>)],
) -> BTreeMap<PersonId, (&Person, Vec<TournamentId>)> {
    let mut people: BTreeMap<_, (_, Vec<_>)> = BTreeMap::new();
    for (tournament, _) in tournaments {
        for person in tournament.entries.iter().map(|entry| &entry.person) {
            people.entry(person.id).or_insert((person, Vec::new())).1.push(tournament.id);
        }
    }
    people
}

fn own_event(
    source: &Snapshot<'_>,
    path: &Path,
    tournaments: &[(Tournament, Vec<Sheet>)],
) -> Result<Option<SourceEvent>> {
    let all = || tournaments.iter().map(|(tournament, _)| tournament);
    let date = all().filter_map(|tournament| tournament.settings.date).max();
    let Some((lineage, date)) = source.lineage()?.zip(date) else { return Ok(None) };
    let games = all().flat_map(Tournament::boards).filter(|(_, board)| board.result.is_some());
    let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    Ok(Some(SourceEvent {
        id: Appearance::OWN,
        lineage,
        name: source.details()?.name,
        file: path.file_name().unwrap_or_default().to_string_lossy().into(),
        date,
        trusts_names: false,
        players: count(people(tournaments).len()),
        games: count(games.count()),
    }))
}

/// Turns a tournament that the source had itself imported back into what its own event's file has.
/// A player who was added since takes an id from the far end, which that event never reaches.
fn give_back_ids(
    tournament: &mut Tournament,
    imported: &FxHashMap<TournamentId, &SourceTournament>,
    listed: &FxHashMap<(TournamentId, PersonId), &Appearance>,
) {
    let source = imported[&tournament.id];
    for person in tournament.entries.iter_mut().map(|entry| &mut entry.person) {
        match listed.get(&(tournament.id, person.id)) {
            Some(then) => *person = Person { id: PersonId(then.id), ..then.facts.clone() },
            None => person.id = PersonId(u32::MAX - person.id.0),
        }
    }
    let ids: FxHashMap<_, _> = source.entries.iter().map(|(&then, &here)| (here, then)).collect();
    tournament.change_entry_ids(|id| ids.get(&id).copied().unwrap_or(EntryId(u32::MAX - id.0)));
    let earlier = tournament.settings.sources.iter().filter_map(|id| imported.get(id));
    tournament.settings.sources = earlier.map(|it| it.source_id).collect();
    (tournament.id, tournament.name) = (source.source_id, source.source_name.clone());
}
