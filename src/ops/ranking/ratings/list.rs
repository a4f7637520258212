//! The rating list of one speed, as of any day.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::{Datelike, Local, Months, NaiveDate};
use serde::Deserialize;

use super::book::Book;
use crate::error::{Error, Result};
use crate::ops::ranking::Conditions;
use crate::ops::{Question, Snapshot};
use crate::standings::ratings::Account;
use crate::text::{Coded, msg};
use crate::tournament::settings::ranking::{Filter, RatingRules};
use crate::tournament::settings::read_day;
use crate::tournament::{Born, Person, Rating, Speed};

/// Which list is wanted. Days are as they were typed.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct ListOf {
    pub speed: Speed,
    /// As of the end of this day. Without one, the ratings that people have now.
    pub date: Option<String>,
    /// The earlier day from which the change and the games are counted.
    pub since: Option<String>,
    /// Ages are counted in the list's year.
    pub conditions: Conditions,
    /// Leaves out the inactive.
    pub active: bool,
}

/// The rated people, the highest first.
#[derive(Debug, Clone)]
pub struct RatingList {
    pub speed: Speed,
    pub date: Option<NaiveDate>,
    pub since: Option<NaiveDate>,
    pub filter: Filter,
    pub rules: RatingRules,
    pub rows: Vec<Listed>,
    /// The regions of all the event's people, as they are written.
    pub regions: BTreeSet<String>,
}

#[derive(Debug, Clone)]
pub struct Listed {
    /// Equal ratings share a place.
    pub place: usize,
    pub person: Person,
    pub rating: Rating,
    /// Since the earlier day, or for someone who had no rating then since their first.
    pub change: Option<i32>,
    pub games: u32,
    pub last_played: Option<NaiveDate>,
    pub is_inactive: bool,
}

impl Question for ListOf {
    type Answer = RatingList;

    fn answer(&self, event: &Snapshot<'_>) -> Result<RatingList> {
        let (date, since) =
            (day(self.date.as_deref(), "date")?, day(self.since.as_deref(), "since")?);
        if date.zip(since).is_some_and(|(date, since)| since > date) {
            return Err(Error::invalid(msg!("rating-since-later")).at("since"));
        }
        let (speed, rules) = (self.speed, event.details()?.ratings);
        let reckoned = date.unwrap_or_else(|| Local::now().date_naive());
        let filter = self.conditions.filter(Some(reckoned.year()))?;
        let (accounts, people) = (Book::open(event)?.accounts(event, speed)?, event.people()?);
        let idle_since = reckoned - Months::new(rules.idle_months().into());
        // Someone who has never played is idle only for as long as there have been games to play.
        let opened = accounts.values().filter_map(|it| Some(it.steps.first()?.date)).min();
        let regions: BTreeSet<_> = people.iter().filter_map(|one| one.region.as_ref()).collect();
        let regions = regions.into_iter().cloned().collect();

        let none = Account::default();
        let listed = |person: Person| {
            let account = accounts.get(&person.id).unwrap_or(&none);
            let rating = rating_on(account, person.ratings[speed], date)?;
            let steps = date.map_or(&account.steps[..], |date| account.until(date));
            let first = || steps.iter().find_map(|step| step.played()?.basis);
            let earlier =
                since.and_then(|_| rating_on(account, person.ratings[speed], since).or_else(first));
            let recent = steps.iter().filter(|step| Some(step.date) > since);
            let last_played = steps.iter().rfind(|step| step.played().is_some()).map(|it| it.date);
            let is_inactive = last_played.or(opened).is_some_and(|day| day <= idle_since);
            (!(self.active && is_inactive) && filter.takes(&person, rating)).then(|| Listed {
                place: 0,
                change: earlier.map(|earlier| i32::from(rating.0) - i32::from(earlier.0)),
                games: recent.filter_map(|step| Some(u32::from(step.played()?.games))).sum(),
                person,
                rating,
                last_played,
                is_inactive,
            })
        };
        let mut rows: Vec<Listed> = people.into_iter().filter_map(listed).collect();
        // Nothing in the order depends on ids, which follow the order of import.
        rows.sort_by_cached_key(|Listed { person, rating, .. }| {
            (Reverse(*rating), person.full_name().into_owned(), person.born.map(Born::year))
        });
        let mut place = 1;
        for equals in rows.chunk_by_mut(|a, b| a.rating == b.rating) {
            equals.iter_mut().for_each(|row| row.place = place);
            place += equals.len();
        }
        Ok(RatingList { speed, date, since, filter, rules, rows, regions })
    }
}

/// Everybody with their ratings as of a day, and no more of their birth than its year: what the
/// next event takes its people from.
pub struct Register {
    pub date: Option<String>,
}

impl Question for Register {
    type Answer = Vec<Person>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Vec<Person>> {
        let (book, date) = (Book::open(event)?, day(self.date.as_deref(), "date")?);
        let mut people = event.people()?;
        for &speed in Speed::ALL.iter().filter(|_| date.is_some()) {
            let accounts = book.accounts(event, speed)?;
            for person in &mut people {
                if let Some(account) = accounts.get(&person.id) {
                    person.ratings[speed] = rating_on(account, person.ratings[speed], date);
                }
            }
        }
        for person in &mut people {
            person.born = person.born.map(|born| Born::Year(born.year() as u16));
            person.speeds = None;
        }
        people.sort_by_cached_key(|one| (one.full_name().into_owned(), one.born.map(Born::year)));
        Ok(people)
    }
}

/// From the last step on, a person's rating is the one that they have `now`.
fn rating_on(account: &Account, now: Option<Rating>, day: Option<NaiveDate>) -> Option<Rating> {
    let taken = day.map(|day| account.until(day).len());
    taken.filter(|&taken| taken < account.steps.len()).map_or(now, |taken| account.before(taken))
}

/// The day that was typed into a field, if one was.
pub(super) fn day(typed: Option<&str>, field: &'static str) -> Result<Option<NaiveDate>> {
    typed.map(read_day).transpose().map_err(|expected| Error::invalid(expected).at(field))
}
