//! Where an archive's tournaments and people came from.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::select::Found;
use super::table::{Row, Table, row};
use super::{Change, Heading, Lineage, Snapshot, rows};
use crate::error::Result;
use crate::people::Born;
use crate::text::Coded;
use crate::tournament::{EntryId, Person, PersonId, TournamentId};

/// An event that was imported.
#[derive(Debug, Clone, PartialEq)]
pub struct SourceEvent {
    pub id: u32,
    pub lineage: Lineage,
    pub name: Option<String>,
    pub file: String,
    pub date: NaiveDate,
    /// A name alone shows one of its people to be a known person.
    pub trusts_names: bool,
    pub players: u32,
    pub games: u32,
}

impl SourceEvent {
    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.file)
    }
}

/// One of the tournaments that came with it.
#[derive(Debug, Clone, PartialEq)]
pub struct SourceTournament {
    pub tournament: TournamentId,
    pub event: u32,
    pub source_id: TournamentId,
    pub source_name: String,
    /// The name that the import gave it here. Any other is the secretary's.
    pub given_name: String,
    /// The id here of each of its entries and teams.
    pub entries: BTreeMap<EntryId, EntryId>,
}

/// A person as one event listed them.
#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    /// [`OWN`](Self::OWN) for someone who was entered in this file.
    pub event: u32,
    /// Their id in that event.
    pub id: u32,
    /// Who they are here.
    pub person: PersonId,
    /// The secretary has said so, and no later import changes it.
    pub is_settled: bool,
    pub tournaments: Vec<TournamentId>,
    pub facts: Person,
}

impl Appearance {
    pub const OWN: u32 = 0;

    pub fn key(&self) -> (u32, u32) {
        (self.event, self.id)
    }

    /// What an appearance keeps of a person.
    pub fn facts_of(person: &Person) -> Person {
        let blank = Person::named(PersonId(0), "");
        Person { id: blank.id, ratings: blank.ratings, speeds: None, list: None, ..person.clone() }
    }
}

/// Two people who may be one, the lesser id first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Namesakes {
    pub people: [PersonId; 2],
    /// The secretary's answer. Until then the pair waits.
    pub are_different: bool,
}

impl Namesakes {
    pub fn new(a: PersonId, b: PersonId, are_different: bool) -> Self {
        Self { people: [a.min(b), a.max(b)], are_different }
    }
}

impl Snapshot<'_> {
    pub fn source_events(&self) -> Result<Vec<SourceEvent>> {
        self.all("SELECT * FROM source_event ORDER BY id", [], |row| {
            Ok(SourceEvent {
                id: row.get("id")?,
                lineage: Lineage {
                    origin: row.get("origin")?,
                    first_pairing: row.get("first_pairing")?,
                    version: (row.get("changed_at")?, row.get("revision")?),
                },
                name: row.get("name")?,
                file: row.get("file")?,
                date: row.required("date", |text| text.parse().ok())?,
                trusts_names: row.get("trusts_names")?,
                players: row.get("players")?,
                games: row.get("games")?,
            })
        })
    }

    pub fn has_source_events(&self) -> Result<bool> {
        Ok(!self.all("SELECT 1 FROM source_tournament LIMIT 1", [], |_| Ok(()))?.is_empty())
    }

    pub fn source_tournaments(&self) -> Result<Vec<SourceTournament>> {
        self.all("SELECT * FROM source_tournament ORDER BY tournament", [], |row| {
            Ok(SourceTournament {
                tournament: row.get("tournament")?,
                event: row.get("event")?,
                source_id: row.get("source_id")?,
                source_name: row.get("source_name")?,
                given_name: row.get("given_name")?,
                entries: row.json("entries")?,
            })
        })
    }

    pub fn id_in_source(&self, id: TournamentId) -> Result<Option<TournamentId>> {
        let query = "SELECT source_id FROM source_tournament WHERE tournament = ?";
        Ok(self.all(query, [id.0], |row| row.get("source_id"))?.pop())
    }

    /// How many tournaments each imported event has here.
    pub fn tournaments_by_source(&self) -> Result<FxHashMap<u32, u32>> {
        let query = "SELECT event, count(*) AS count FROM source_tournament GROUP BY event";
        let counts = self.all(query, [], |row| Ok((row.get("event")?, row.get("count")?)))?;
        Ok(counts.into_iter().collect())
    }

    pub fn appearances(&self) -> Result<Vec<Appearance>> {
        self.all("SELECT * FROM appearance", [], appearance)
    }

    pub fn appearances_of(&self, person: PersonId) -> Result<Vec<Appearance>> {
        self.all("SELECT * FROM appearance WHERE person = ?", [person.0], appearance)
    }

    /// An id that no appearance of this file's own people has.
    pub fn next_own_appearance(&self) -> Result<u32> {
        let query = "SELECT coalesce(max(id), 0) + 1 AS id FROM appearance WHERE event = ?";
        Ok(self.all(query, [Appearance::OWN], |row| row.get("id"))?.remove(0))
    }

    pub fn namesakes(&self) -> Result<Vec<Namesakes>> {
        self.all("SELECT * FROM namesakes ORDER BY first, second", [], namesakes)
    }

    pub fn namesakes_of(&self, person: PersonId) -> Result<Vec<Namesakes>> {
        self.all("SELECT * FROM namesakes WHERE first = ?1 OR second = ?1", [person.0], namesakes)
    }

    /// A person's tournaments, each with its own date if it has one.
    pub fn dated_tournaments_of(
        &self,
        person: PersonId,
    ) -> Result<Vec<(Heading, Option<NaiveDate>)>> {
        let query = "SELECT tournament, name, settings ->> 'date' AS date
            FROM entry JOIN tournament ON tournament.id = tournament WHERE person = ?";
        self.all(query, [person.0], |row| {
            let heading = Heading { id: row.get("tournament")?, name: row.get("name")? };
            Ok((heading, row.parsed("date", |text| text.parse().ok())?))
        })
    }

    /// The tournaments of everyone who is in any, in order.
    pub fn tournaments_by_person(&self) -> Result<FxHashMap<PersonId, Vec<TournamentId>>> {
        let mut found: FxHashMap<PersonId, Vec<TournamentId>> = FxHashMap::default();
        self.all("SELECT person, tournament FROM entry ORDER BY person, tournament", [], |row| {
            found.entry(row.get("person")?).or_default().push(row.get("tournament")?);
            Ok(())
        })?;
        Ok(found)
    }
}

impl Change<'_> {
    pub fn save_source_event(&mut self, event: &SourceEvent) -> Result<()> {
        let Lineage { origin, first_pairing, version } = &event.lineage;
        let row = row![
            event.id,
            origin.as_str(),
            first_pairing.as_deref(),
            version.0,
            version.1,
            event.name.as_deref(),
            event.file.as_str(),
            event.date.to_string(),
            event.trusts_names,
            event.players,
            event.games,
        ];
        self.put(Table::SourceEvent, row)
    }

    pub fn save_source_tournament(&mut self, source: &SourceTournament) -> Result<()> {
        let row = row![
            source.tournament.0,
            source.event,
            source.source_id.0,
            source.source_name.as_str(),
            source.given_name.as_str(),
            rows::json(&source.entries),
        ];
        self.put(Table::SourceTournament, row)
    }

    pub fn save_appearance(&mut self, appearance: &Appearance) -> Result<()> {
        self.put(Table::Appearance, appearance_row(appearance))
    }

    pub fn delete_appearance(&mut self, (event, id): (u32, u32)) -> Result<()> {
        self.remove(Table::Appearance, row![event, id])
    }

    pub fn save_namesakes(&mut self, pair: Namesakes) -> Result<()> {
        self.put(Table::Namesakes, row![pair.people[0].0, pair.people[1].0, pair.are_different])
    }

    pub fn delete_namesakes(&mut self, pair: Namesakes) -> Result<()> {
        self.remove(Table::Namesakes, row![pair.people[0].0, pair.people[1].0])
    }

    pub(super) fn drop_traces(&mut self, person: PersonId) -> Result<()> {
        for appearance in self.appearances_of(person)? {
            self.delete_appearance(appearance.key())?;
        }
        self.namesakes_of(person)?.into_iter().try_for_each(|pair| self.delete_namesakes(pair))
    }
}

fn namesakes(row: &Found<'_>) -> rusqlite::Result<Namesakes> {
    Ok(Namesakes::new(row.get("first")?, row.get("second")?, row.get("are_different")?))
}

fn appearance(row: &Found<'_>) -> rusqlite::Result<Appearance> {
    Ok(Appearance {
        event: row.get("event")?,
        id: row.get("id")?,
        person: row.get("person")?,
        is_settled: row.get("is_settled")?,
        tournaments: row.json("tournaments")?,
        facts: Person {
            patronymic: row.get("patronymic")?,
            club: row.get("club")?,
            region: row.get("region")?,
            federation: row.get("federation")?,
            born: row.parsed("born", Born::from_iso)?,
            sex: row.parsed("sex", Coded::from_code)?,
            title: row.get("title")?,
            fide_id: row.get("fide_id")?,
            federation_number: row.get("federation_number")?,
            ..Person::named(PersonId(0), row.get::<String>("name")?)
        },
    })
}

fn appearance_row(appearance: &Appearance) -> Row {
    let facts = &appearance.facts;
    row![
        appearance.event,
        appearance.id,
        appearance.person.0,
        appearance.is_settled,
        rows::json(&appearance.tournaments),
        facts.name.as_str(),
        facts.patronymic.as_deref(),
        facts.club.as_deref(),
        facts.region.as_deref(),
        facts.federation.as_deref(),
        facts.born.map(|born| born.to_string()),
        facts.sex.map(Coded::code),
        facts.title.as_deref(),
        facts.fide_id.as_deref(),
        facts.federation_number.as_deref(),
    ]
}
