//! Importing entry lists, for the first time or again.

mod home;
mod report;

use rustc_hash::FxHashMap;

use self::home::Home;
use self::report::{Report, Row};
use super::facts;
use super::register::{self, Double};
use super::{admission, enrolment};
use crate::error::Result;
use crate::formats::entry_list::{EntryList, Listed};
use crate::ops::ranking::ratings::Book;
use crate::ops::{Action, Change, Done};
use crate::people::{Proof, recognise};
use crate::text::msg;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Person, PersonId, Rating, Ratings, Speed, Tournament, TournamentId};

/// Imports lists whole, as one change. Someone who is already there is updated, not added.
#[derive(Debug)]
pub struct ImportLists {
    /// `None` adds the people to the event's list alone.
    pub tournament: Option<TournamentId>,
    pub lists: Vec<SentList>,
    /// `None` scores missed rounds by the tournament's setting.
    pub late_points: Option<ByePoints>,
    /// Takes the lists' ratings even where that undoes changes that have been applied.
    pub reset_ratings: bool,
}

/// What was read from one file.
#[derive(Debug)]
pub struct SentList {
    pub file: String,
    pub list: EntryList,
}

impl Action for ImportLists {
    type Outcome = Vec<Double>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Vec<Double>>> {
        let mut people = change.people()?;
        let last_known = people.last().map(|person| person.id);
        let mut report = Report::new(self.lists.len(), self.tournament.is_none());
        for sent in &self.lists {
            self.take(change, &mut people, sent, &mut report)?;
        }
        let (added, changed) = (report.added, report.changed);
        let summary = match self.tournament {
            _ if change.is_preview() => msg!("import-preview", added = added, changed = changed),
            _ if report.teams > 0 => {
                msg!("log-teams-imported", count = report.teams, added = added)
            }
            _ if added + changed == 0 => msg!("log-list-unchanged"),
            Some(_) => msg!("log-players-imported", added = added, changed = changed),
            None => msg!("log-people-imported", added = added, changed = changed),
        };
        let unrated = match self.tournament {
            Some(id) if added > 0 => admission::unrated([&*change.view(id)?]),
            _ => None,
        };
        people.sort_by_key(|person| person.id);
        let first_new = people.partition_point(|person| Some(person.id) <= last_known);
        Ok(Done::with(summary, register::doubles(&people, first_new))
            .noting(report.notes)
            .warning(report.warnings)
            .warning(unrated))
    }
}

impl ImportLists {
    /// Takes one list. `people` is the event's list, in any order, and is kept up to date.
    fn take(
        &self,
        change: &mut Change<'_>,
        people: &mut Vec<Person>,
        sent: &SentList,
        report: &mut Report,
    ) -> Result<()> {
        let tournament = self.tournament.map(|id| change.view(id)).transpose()?;
        let listed: Vec<&Person> = sent.list.people.iter().map(|it| &it.person).collect();
        let home = Home::of(people, &listed, tournament.as_deref());
        people.sort_by_key(|person| !home.people.contains(&person.id));
        let at_home = home.people.len();
        let found = recognise(people, &listed, Proof::Listed { at_home });
        register::check_room(people.len() + found.known.iter().filter(|it| it.is_none()).count())?;

        let entered = Entered::of(tournament.as_deref());
        let (book, mut spared) = (Book::open(change)?, Vec::new());
        let mut rows = Vec::with_capacity(listed.len());
        for (Listed { person, rated, .. }, &index) in sent.list.people.iter().zip(&found.known) {
            let before = index.map(|index| &people[index]);
            let mut after = match before {
                Some(before) => Person { id: before.id, ..person.filled_from(before) },
                None => Person { id: change.new_person_id()?, list: home.list, ..person.clone() },
            };
            rated.iter().for_each(|speed| after.ratings[speed] = person.ratings[speed]);
            let mut rated: Vec<Speed> = rated.iter().collect();
            if let Some(before) = before.filter(|_| !self.reset_ratings) {
                let overtaken = book.overtaken(change, before, after.ratings)?;
                overtaken.iter().for_each(|&speed| after.ratings[speed] = before.ratings[speed]);
                rated.retain(|speed| !overtaken.contains(speed));
                spared.extend((!overtaken.is_empty()).then(|| before.name.clone()));
            }
            rows.push(entered.row(before, after, &rated));
        }

        let updates: Vec<_> =
            rows.iter().filter_map(|row| Some((row.before.as_ref()?, &row.after))).collect();
        let mut begun = register::update(change, &updates)?;
        let misplaced = register::misplaced(change, &updates)?;
        let mut late = None;
        if let Some(id) = self.tournament {
            late = change.edit(id, |tournament, change| {
                begun.retain(|name| *name != tournament.name);
                rerate(tournament, &rows);
                let newcomers = rows.iter().filter(|row| row.is_added);
                let newcomers = newcomers.map(|row| (row.after.clone(), row.rating)).collect();
                let (_, late) = admission::enter(change, tournament, newcomers, self.late_points)?;
                let places = sent.list.people.iter().map(|listed| listed.place.clone());
                let placed = rows.iter().map(|row| row.after.id).zip(places);
                let gathered = enrolment::gather(change, tournament, placed, self.late_points)?;
                report.teams += gathered.count;
                report.notes.extend(gathered.notes);
                report.warnings.extend(gathered.warnings);
                Ok(late)
            })?;
        } else {
            rows.iter()
                .filter(|row| row.is_added)
                .try_for_each(|row| change.save_person(&row.after))?;
        }

        let missing = home.missing(&people[..at_home], &found);
        report.add(&sent.file, &sent.list, &rows, missing.as_deref());
        report.notes.extend(late.into_iter().chain(register::ratings_stay(begun)));
        report.warnings.extend(misplaced);
        report.spare(spared);
        for (row, index) in rows.into_iter().zip(found.known) {
            match index {
                Some(index) => people[index] = row.after,
                None => people.push(row.after),
            }
        }
        Ok(())
    }
}

/// The tournament that a list goes to, if it goes to one: its speed and its players' ratings.
struct Entered(Option<(Speed, FxHashMap<PersonId, Option<Rating>>)>);

impl Entered {
    fn of(tournament: Option<&Tournament>) -> Self {
        Self(tournament.map(|tournament| {
            let ratings = tournament.entries.iter().map(|entry| (entry.person.id, entry.rating));
            (tournament.settings.speed, ratings.collect())
        }))
    }

    fn row(&self, before: Option<&Person>, mut after: Person, rated: &[Speed]) -> Row {
        let Some((speed, ratings)) = &self.0 else {
            let news = before.and_then(|before| facts::news(before, &after));
            return Row {
                is_added: before.is_none(),
                before: before.cloned(),
                after,
                rating: None,
                news,
            };
        };
        let entry = ratings.get(&after.id);
        let old = before.and_then(|before| *entry.unwrap_or(&before.ratings[*speed]));
        let rating = match rated {
            _ if rated.contains(speed) => after.ratings[*speed],
            [Speed::Classic, ..] => old.or(after.ratings[Speed::Classic]),
            _ => old,
        };
        // A list that repeats the entry's rating does not take back what its games have changed.
        if let Some(before) = before.filter(|_| rating == old) {
            after.ratings[*speed] = before.ratings[*speed];
        }
        let as_entered = |person: &Person, rating| Person {
            ratings: Ratings([rating, None, None]),
            ..person.clone()
        };
        let news = before
            .and_then(|before| facts::news(&as_entered(before, old), &as_entered(&after, rating)));
        Row { is_added: entry.is_none(), before: before.cloned(), after, rating, news }
    }
}

/// A tournament's own list corrects its ratings even after it has begun.
fn rerate(tournament: &mut Tournament, rows: &[Row]) {
    let ratings: FxHashMap<_, _> = rows.iter().map(|row| (row.after.id, row.rating)).collect();
    let mut has_changed = false;
    for entry in &mut tournament.entries {
        let rating = ratings.get(&entry.person.id).copied().unwrap_or(entry.rating);
        has_changed |= std::mem::replace(&mut entry.rating, rating) != rating;
    }
    if has_changed {
        tournament.renumber();
    }
}
