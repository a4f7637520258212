//! Reading the accounts, with those that a file of format 1 only implies.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ops::{Change, Question, Snapshot};
use crate::standings::rating_change::moved;
use crate::standings::ratings::{Account, Cause, Games};
use crate::text::Coded;
use crate::tournament::settings::ranking::RatingRules;
use crate::tournament::{Person, PersonId, Ratings, Speed};

/// An event's rating accounts.
pub struct Book {
    implied: FxHashMap<(PersonId, Speed), Account>,
}

impl Book {
    /// Format 1 kept only the changes that it had carried, so its accounts are counted back from
    /// the ratings that people have.
    pub fn open(event: &Snapshot<'_>) -> Result<Self> {
        let mut found: FxHashMap<_, (Account, _)> = FxHashMap::default();
        for id in event.tournaments_carried_by_format_1()? {
            let tournament = event.view(id)?;
            let games = Games::of(&tournament, event.date_of(&tournament)?, RatingRules::default());
            for (entry, step) in tournament.entries.iter().zip(games.as_entered()) {
                let Some(mut step) = step else { continue };
                if let Cause::Played(played) = &mut step.cause {
                    let carried = tournament.settings.ranking.ratings_carried.get(&entry.id);
                    played.change = carried.copied().or(played.change.map(|_| 0));
                }
                let (account, now) = found.entry((entry.person.id, games.speed)).or_default();
                account.add(step);
                *now = entry.person.ratings[games.speed];
            }
        }
        let implied = found.into_iter().map(|(key, (mut account, now))| {
            let carried: i32 = account.steps.iter().filter_map(|step| step.played()?.change).sum();
            // A rating that is the start list's again was corrected there, and has nothing carried.
            let is_corrected = account.steps.len() == 1 && now == account.first_basis();
            if let (true, Cause::Played(played)) = (is_corrected, &mut account.steps[0].cause) {
                played.change = played.change.map(|_| 0);
            } else if now != account.rating() {
                account.start = now.map(|now| moved(now, -carried));
            }
            account.recount();
            (key, account)
        });
        Ok(Self { implied: implied.collect() })
    }

    /// Stores the implied accounts, as every change to an account must first.
    pub(super) fn adopt(change: &mut Change<'_>) -> Result<Self> {
        for ((person, speed), account) in Self::open(change)?.implied {
            change.save_rating_account(person, speed, &account)?;
        }
        for id in change.tournaments_carried_by_format_1()? {
            change.edit(id, |tournament, _| {
                tournament.settings.ranking.ratings_carried.clear();
                Ok(())
            })?;
        }
        Ok(Self { implied: FxHashMap::default() })
    }

    /// An account as it was last written.
    pub fn account(&self, event: &Snapshot<'_>, person: PersonId, speed: Speed) -> Result<Account> {
        let implied = || self.implied.get(&(person, speed)).cloned();
        Ok(event.rating_account(person, speed)?.or_else(implied).unwrap_or_default())
    }

    /// An account with what has been done by hand since.
    pub(super) fn caught_up(
        &self,
        event: &Snapshot<'_>,
        person: &Person,
        speed: Speed,
    ) -> Result<Account> {
        let mut account = self.account(event, person.id, speed)?;
        if let Some(now) = person.ratings[speed] {
            let lists = event.start_lists_of(person.id)?;
            account.catch_up(now, |id| lists.iter().find(|line| line.tournament == id)?.rating);
        }
        Ok(account)
    }

    pub(super) fn accounts(
        &self,
        event: &Snapshot<'_>,
        speed: Speed,
    ) -> Result<FxHashMap<PersonId, Account>> {
        let mut accounts = event.rating_accounts(speed)?;
        for ((person, _), account) in self.implied.iter().filter(|(key, _)| key.1 == speed) {
            accounts.entry(*person).or_insert_with(|| account.clone());
        }
        Ok(accounts)
    }

    /// The speeds at which a list would set a person back to before changes that have been carried.
    pub fn overtaken(
        &self,
        event: &Snapshot<'_>,
        known: &Person,
        listed: Ratings,
    ) -> Result<Vec<Speed>> {
        let mut speeds = Vec::new();
        for &speed in Speed::ALL.iter().filter(|&&speed| listed[speed] != known.ratings[speed]) {
            if self.account(event, known.id, speed)?.has_left(listed[speed]) {
                speeds.push(speed);
            }
        }
        Ok(speeds)
    }
}

/// Whether the file keeps a rating list, as an archive or a club's season does.
pub struct IsRated;

impl Question for IsRated {
    type Answer = bool;

    fn answer(&self, event: &Snapshot<'_>) -> Result<bool> {
        Ok(event.details()?.ratings.is_in_order() && event.has_rating_accounts()?)
    }
}
