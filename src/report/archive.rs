//! An archive's events, the pairs of people who wait for an answer, and how events listed a person.

use std::cmp::Reverse;

use super::players::{fact_columns, facts};
use super::{Cell, Column, Listing};
use crate::error::{Error, Result, View};
use crate::ops::archive::Appearance;
use crate::ops::{Heading, Question, Snapshot};
use crate::text::msg;
use crate::tournament::{Person, PersonId};

/// Whether any event has been imported.
pub struct IsArchive;

impl Question for IsArchive {
    type Answer = bool;

    fn answer(&self, event: &Snapshot<'_>) -> Result<bool> {
        event.has_source_events()
    }
}

/// The imported events, the latest first.
pub struct Events;

impl Question for Events {
    type Answer = Listing;

    fn answer(&self, archive: &Snapshot<'_>) -> Result<Listing> {
        let columns = vec![
            Column::text("date", msg!("archive-column-date")),
            Column::text("event", msg!("site-event")),
            Column::number("tournaments", msg!("title-tournaments")),
            Column::number("players", msg!("column-players")),
            Column::number("games", msg!("column-rated-games")),
            Column::text("file", msg!("column-file")),
        ];
        let mut listing = Listing::new(msg!("title-archive-events"), columns);
        let (mut events, counts) = (archive.source_events()?, archive.tournaments_by_source()?);
        events.sort_by(|a, b| (b.date, &b.lineage).cmp(&(a.date, &a.lineage)));
        for event in &events {
            let Some(&tournaments) = counts.get(&event.id) else { continue };
            listing.push(vec![
                event.date.to_string().into(),
                event.title().into(),
                tournaments.into(),
                event.players.into(),
                event.games.into(),
                event.file.as_str().into(),
            ]);
        }
        Ok(listing)
    }
}

/// A person with their tournaments, the latest first.
pub struct Dossier {
    pub person: Person,
    pub entries: Vec<Listed>,
}

/// One tournament of a person's, with what its event knew of them.
pub struct Listed {
    pub tournament: Heading,
    /// Unknown for a tournament that was not imported with an event.
    pub date: Option<chrono::NaiveDate>,
    pub facts: Person,
}

pub struct DossierOf(pub PersonId);

impl Question for DossierOf {
    type Answer = Dossier;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Dossier> {
        let person = event.people_among(&[self.0])?.pop();
        let person =
            person.ok_or_else(|| Error::not_found(msg!("person-left")).hint(View::People))?;
        let appearances = event.appearances_of(person.id)?;
        let listed = |(tournament, date): (Heading, _)| {
            let naming = appearances.iter().filter(|it| it.tournaments.contains(&tournament.id));
            let then = naming.min_by_key(|it| it.event == Appearance::OWN);
            Listed { tournament, date, facts: then.map_or(&person, |it| &it.facts).clone() }
        };
        let mut entries: Vec<_> =
            event.dated_tournaments_of(person.id)?.into_iter().map(listed).collect();
        entries.sort_by_cached_key(|it| (Reverse(it.date), it.tournament.name.clone()));
        Ok(Dossier { person, entries })
    }
}

impl Dossier {
    pub fn listing(&self) -> Listing {
        let mut columns = vec![
            Column::text("date", msg!("archive-column-date")).optional(),
            Column::text("tournament", msg!("column-tournament")),
            Column::text("name", msg!("column-name")),
        ];
        columns.extend(fact_columns());
        let mut listing =
            Listing::new(msg!("title-archive-person", name = self.person.described()), columns);
        for entry in &self.entries {
            let date = Cell::from(entry.date.map(|date| date.to_string()));
            let mut row =
                vec![date, entry.tournament.name.as_str().into(), entry.facts.name.as_str().into()];
            row.extend(facts(&entry.facts));
            listing.push(row);
        }
        listing
    }
}

/// The pairs who may be one person, or the first so many.
pub struct Doubts(pub Option<usize>);

pub struct Waiting {
    pub pairs: Vec<[Dossier; 2]>,
    pub count: usize,
}

impl Question for Doubts {
    type Answer = Waiting;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Waiting> {
        let mut waiting = event.namesakes()?;
        waiting.retain(|pair| !pair.are_different);
        let shown = waiting.iter().take(self.0.unwrap_or(usize::MAX)).map(|pair| {
            let [first, second] = pair.people.map(|id| DossierOf(id).answer(event));
            Ok([first?, second?])
        });
        Ok(Waiting { pairs: shown.collect::<Result<_>>()?, count: waiting.len() })
    }
}

impl Waiting {
    /// Two rows a pair.
    pub fn listing(&self) -> Listing {
        let mut columns = vec![
            Column::number("pair", msg!("column-duplicate-pair")),
            Column::number("id", msg!("column-person-id")),
            Column::text("name", msg!("column-name")),
        ];
        columns.extend(fact_columns());
        columns.push(Column::text("tournament", msg!("archive-column-latest")).optional());
        let mut listing = Listing::new(msg!("title-archive-doubts"), columns);
        for (number, pair) in (1u32..).zip(&self.pairs) {
            for Dossier { person, entries } in pair {
                let mut row = vec![number.into(), person.id.0.into(), person.name.as_str().into()];
                row.extend(facts(person));
                row.push(entries.first().map(|latest| latest.tournament.name.as_str()).into());
                listing.push(row);
            }
        }
        listing.notes.push(match self.count {
            0 => msg!("archive-no-doubts"),
            _ => msg!("archive-doubts-note"),
        });
        listing
    }
}

/// The pairs whom the secretary has said to be different people, the lesser id first.
pub struct KnownApart;

impl Question for KnownApart {
    type Answer = Vec<[PersonId; 2]>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        Ok(event.namesakes()?.iter().filter(|it| it.are_different).map(|it| it.people).collect())
    }
}
