//! Importing an entry list, for the first time or again.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{admission, duplicates, facts, indented, moves_seed, reseed};
use crate::error::Result;
use crate::formats::entry_list::{EntryList, Listed};
use crate::ops::{Change, Desk, Done};
use crate::people::{Proof, recognise};
use crate::store::Snapshot;
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Person, PersonId, Rating, Settings, Speed, Tournament};

/// Where the people of a list go.
#[derive(Debug, Clone, Copy)]
pub enum Destination {
    /// The chosen tournament. `None` scores missed rounds by its setting.
    Tournament { late_points: Option<ByePoints> },
    /// The event's list alone, with the ratings taken for this speed.
    Event(Speed),
}

/// Imports the whole list as one change. Someone who is already there is updated, not added.
pub fn import(desk: &Desk, list: &EntryList, destination: Destination) -> Result<Done> {
    let run = |change: &mut Change<'_>| {
        let mut plan = Plan::new(desk, Some(change), list, destination)?;
        let late = plan.carry_out(change, destination)?;
        let (added, changed) = plan.counts();
        let summary = match destination {
            _ if added + changed == 0 => msg!("log-list-unchanged"),
            Destination::Tournament { .. } => {
                msg!("log-players-imported", added = added, changed = changed)
            }
            Destination::Event(_) => msg!("log-people-imported", added = added, changed = changed),
        };
        Ok(plan.tell(summary, list).noting(late))
    };
    match destination {
        Destination::Tournament { .. } => desk.change(run),
        Destination::Event(_) => desk.change_or_create(run),
    }
}

/// What [`import`] would do. It needs no event file.
pub fn preview(desk: &Desk, list: &EntryList, destination: Destination) -> Result<Done> {
    let plan = if desk.path().exists() {
        desk.read(|event| Plan::new(desk, Some(event), list, destination))?
    } else {
        Plan::new(desk, None, list, destination)?
    };
    let (added, changed) = plan.counts();
    Ok(plan.tell(msg!("import-preview", added = added, changed = changed), list))
}

/// What an import will do.
struct Plan {
    tournament: Option<Tournament>,
    /// The event's people. The first `at_home` are already where the list is going.
    known: Vec<Person>,
    at_home: usize,
    is_update: bool,
    rows: Vec<Row>,
    is_done: bool,
}

/// One person of the list, as they will be.
struct Row {
    person: Person,
    rating: Option<Rating>,
    /// An index into the known people.
    known: Option<usize>,
    changes: Vec<Message>,
}

impl Plan {
    fn new(
        desk: &Desk,
        event: Option<&Snapshot<'_>>,
        list: &EntryList,
        destination: Destination,
    ) -> Result<Self> {
        let mut known = event.map(Snapshot::people).transpose()?.unwrap_or_default();
        let (tournament, speed) = match (destination, event) {
            (Destination::Event(speed), _) => (None, speed),
            (_, None) => (None, Settings::default().speed),
            (_, Some(event)) => {
                let tournament = event.tournament(desk.choose(event)?)?;
                let speed = tournament.settings.speed;
                (Some(tournament), speed)
            }
        };
        let entries = tournament.iter().flat_map(|tournament| &tournament.entries);
        let entry_ratings: FxHashMap<_, _> =
            entries.map(|entry| (entry.person.id, entry.rating)).collect();
        known.sort_by_key(|person| !entry_ratings.contains_key(&person.id));
        let at_home = if tournament.is_some() { entry_ratings.len() } else { known.len() };

        let found = recognise(
            &known,
            &list.people.iter().map(|listed| &listed.person).collect::<Vec<_>>(),
            Proof::Listed { at_home },
        );
        let row = |(listed, index): (&Listed, Option<usize>)| {
            let before = index.map(|index| &known[index]);
            let old_rating = before.and_then(|person| {
                *entry_ratings.get(&person.id).unwrap_or(&person.ratings[speed])
            });
            let rating = if list.has_ratings { listed.rating } else { old_rating };
            let mut person = before.map_or_else(
                || listed.person.clone(),
                |before| Person { id: before.id, ..listed.person.filled_from(before) },
            );
            if rating != old_rating {
                person.ratings[speed] = rating;
            }
            let changes =
                before.map(|before| facts::differences((before, old_rating), (&person, rating)));
            Row { person, rating, known: index, changes: changes.unwrap_or_default() }
        };
        let rows = list.people.iter().zip(found.known).map(row).collect();
        let plan =
            Self { tournament, known, at_home, is_update: found.is_update, rows, is_done: false };
        plan.check()?;
        Ok(plan)
    }

    fn check(&self) -> Result<()> {
        admission::check_list_room(self.known.len() + self.strangers().count())?;
        match (&self.tournament, self.counts()) {
            (Some(tournament), (added @ 1.., _)) => admission::check_room(tournament, added),
            _ => Ok(()),
        }
    }

    fn is_at_home(&self, row: &Row) -> bool {
        row.known.is_some_and(|index| index < self.at_home)
    }

    fn strangers(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.known.is_none())
    }

    /// How many are added, and how many of the others change.
    fn counts(&self) -> (usize, usize) {
        let at_home = self.rows.iter().filter(|row| self.is_at_home(row));
        (
            self.rows.len() - at_home.clone().count(),
            at_home.filter(|row| !row.changes.is_empty()).count(),
        )
    }

    /// Writes the plan, and gives what to say of late entries.
    fn carry_out(
        &mut self,
        change: &mut Change<'_>,
        destination: Destination,
    ) -> Result<Option<Message>> {
        for row in self.rows.iter_mut().filter(|row| row.known.is_none()) {
            row.person.id = change.new_person_id()?;
        }
        let mut late = None;
        if let (Some(mut tournament), Destination::Tournament { late_points }) =
            (self.tournament.take(), destination)
        {
            let (present, absent): (Vec<&Row>, Vec<&Row>) =
                self.rows.iter().partition(|row| self.is_at_home(row));
            update_entries(&mut tournament, &present);
            let newcomers = absent.iter().map(|row| (row.person.clone(), row.rating)).collect();
            late = admission::enter(change, &mut tournament, newcomers, late_points)?.1;
            change.save(&tournament)?;
            self.tournament = Some(tournament);
        } else {
            let is_news = |row: &&Row| row.known.is_none() || !row.changes.is_empty();
            self.rows.iter().filter(is_news).try_for_each(|row| change.save_person(&row.person))?;
        }
        if self
            .rows
            .iter()
            .any(|row| row.known.is_some_and(|index| moves_seed(&self.known[index], &row.person)))
        {
            reseed(change, change.headings()?.iter().map(|heading| heading.id))?;
        }
        self.is_done = true;
        Ok(late)
    }

    fn tell(&self, summary: Message, list: &EntryList) -> Done {
        let reused =
            self.rows.iter().filter(|row| row.known.is_some() && !self.is_at_home(row)).count();
        Done::new(summary)
            .noting(self.rows.iter().filter_map(|row| self.news(row)).map(indented))
            .noting((reused > 0).then(|| msg!("import-reused", count = reused)))
            .noting(list.reading.iter().cloned())
            .warning(list.warnings.iter().cloned())
            .warning(self.missing())
            .warning(self.duplicates())
    }

    /// A first import names nobody: everyone is new.
    fn news(&self, row: &Row) -> Option<Message> {
        match row.known {
            Some(index) if !row.changes.is_empty() => Some(msg!(
                "person-changed",
                name = &self.known[index].name,
                changes = row.changes.clone()
            )),
            _ => (self.is_update && !self.is_at_home(row))
                .then(|| msg!("import-added", person = row.person.described())),
        }
    }

    /// Those whom an updated list no longer has. Only the arbiter knows whether they have left.
    fn missing(&self) -> Option<Message> {
        let listed: FxHashSet<usize> = self.rows.iter().filter_map(|row| row.known).collect();
        let missing = (0..self.at_home).filter(|index| self.is_update && !listed.contains(index));
        let names: Vec<&String> = missing.map(|index| &self.known[index].name).collect();
        (!names.is_empty()).then(|| msg!("import-missing", count = names.len(), names = names))
    }

    fn duplicates(&self) -> Vec<Message> {
        let everyone: Vec<&Person> =
            self.known.iter().chain(self.strangers().map(|row| &row.person)).collect();
        let entries = self.tournament.as_ref().map_or(&[][..], |tournament| &tournament.entries);
        duplicates::warnings(&everyone, self.known.len(), self.is_done.then_some(entries))
    }
}

fn update_entries(tournament: &mut Tournament, rows: &[&Row]) {
    let changed: FxHashMap<PersonId, &Row> = rows
        .iter()
        .filter(|row| !row.changes.is_empty())
        .map(|&row| (row.person.id, row))
        .collect();
    for entry in &mut tournament.entries {
        if let Some(row) = changed.get(&entry.person.id) {
            (entry.person, entry.rating) = (row.person.clone(), row.rating);
        }
    }
    if !changed.is_empty() {
        tournament.renumber();
    }
}
