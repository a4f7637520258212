//! Every rating again, from the facts.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::book::Book;
use super::posting::Posting;
use crate::error::Result;
use crate::ops::{Action, Change, Done, Snapshot};
use crate::standings::ratings::{Account, Games, Run};
use crate::text::{Coded, msg};
use crate::tournament::settings::ranking::RatingRules;
use crate::tournament::{Person, PersonId, Rating, Speed, TournamentId};

/// How many unfinished tournaments are named.
const NAMES_SHOWN: usize = 5;

/// Rates every finished tournament in order of date, each from the ratings that the earlier ones
/// left. What it gives does not depend on what was rated before, or when.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct RateAll {
    /// Takes only these, beside the tournaments that are rated already.
    #[serde(skip)]
    pub only: Option<Vec<TournamentId>>,
}

impl Action for RateAll {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (book, mut details) = (Book::adopt(change)?, change.details()?);
        let old = Speed::ALL.iter().map(|&speed| book.accounts(change, speed));
        let old: Vec<_> = old.collect::<Result<_>>()?;
        let wanted = self.only.as_ref().map(|only| {
            let steps = old.iter().flat_map(FxHashMap::values).flat_map(|account| &account.steps);
            steps.filter_map(|step| Some(step.played()?.tournament)).chain(only.clone()).collect()
        });
        let facts = Facts::gather(change, details.ratings, wanted.as_ref())?;
        let before = change.people()?;
        let (mut people, mut posting) = (before.clone(), Posting::default());
        for (&speed, old) in Speed::ALL.iter().zip(&old) {
            let opened = before.iter().map(|person| (person.id, facts.open(person, speed, old)));
            let mut run = Run::new(details.ratings, opened);
            facts.games.iter().filter(|games| games.speed == speed).for_each(|it| run.rate(it));
            let mut new: FxHashMap<_, _> = run.finish().collect();
            for person in &mut people {
                let (account, old) =
                    (new.remove(&person.id).unwrap_or_default(), old.get(&person.id));
                // With no rating left to count, a person has the one that they came with.
                let came_with = || old?.steps.iter().find_map(|step| step.played()?.entered);
                if account.rating().or(old.and_then(Account::rating)).is_some() {
                    posting.post(person, speed, account.rating().or_else(came_with));
                }
                if old.map_or(!account.steps.is_empty(), |old| *old != account) {
                    change.save_rating_account(person.id, speed, &account)?;
                }
            }
        }
        for (person, _) in people.iter().zip(&before).filter(|(after, before)| after != before) {
            change.save_person(person)?;
        }
        details.ratings.in_order |= !facts.games.is_empty();
        change.save_details(&details)?;

        let (tournaments, changed) = (facts.games.len(), posting.count());
        let mut names = facts.unfinished;
        let count = names.len();
        names.truncate(NAMES_SHOWN);
        let left_out = (count > 0).then(|| msg!("ratings-left-out", count = count, names = names));
        Ok(Done::new(msg!("log-ratings-in-order", tournaments = tournaments, changed = changed))
            .noting(left_out)
            .noting(posting.reseed_waiting(change)?))
    }
}

/// What the tournaments say.
#[derive(Default)]
struct Facts {
    /// In the order in which they are rated.
    games: Vec<Games>,
    /// The names of those that have begun and are left out.
    unfinished: Vec<String>,
    entered: FxHashMap<(PersonId, TournamentId), Rating>,
    /// The ratings that people may have only because a start list gave them.
    brought: FxHashSet<(PersonId, Speed, Rating)>,
}

impl Facts {
    fn gather(
        event: &Snapshot<'_>,
        rules: RatingRules,
        wanted: Option<&FxHashSet<TournamentId>>,
    ) -> Result<Self> {
        let (mut facts, mut placed) = (Self::default(), Vec::new());
        for heading in event.headings()? {
            let tournament = event.tournament(heading.id)?;
            // An event file brings no ratings for its people.
            let is_own = event.id_in_source(heading.id)?.is_none();
            for entry in &tournament.entries {
                let Some(rating) = entry.rating else { continue };
                facts.entered.insert((entry.person.id, tournament.id), rating);
                facts.brought.extend(is_own.then_some((
                    entry.person.id,
                    tournament.settings.speed,
                    rating,
                )));
            }
            let is_wanted = wanted.is_none_or(|wanted| wanted.contains(&tournament.id));
            if !is_wanted || tournament.settings.ranking.unrated || tournament.rounds.is_empty() {
                continue;
            }
            if tournament.is_finished() {
                let place = event.place_in_time(&tournament)?;
                placed.push((Games::of(&tournament, place.date, rules), place));
            } else {
                facts.unfinished.push(tournament.name);
            }
        }
        placed.sort_by(|(_, a), (_, b)| a.cmp(b));
        Ok(Self { games: placed.into_iter().map(|(games, _)| games).collect(), ..facts })
    }

    /// A person's account, with the starting value or the adjustment that was made by hand.
    fn open(&self, person: &Person, speed: Speed, old: &FxHashMap<PersonId, Account>) -> Account {
        let mut account = old.get(&person.id).cloned().unwrap_or_default();
        if let Some(now) = person.ratings[speed]
            && (account.rating().is_some() || !self.brought.contains(&(person.id, speed, now)))
        {
            account.catch_up(now, |id| self.entered.get(&(person.id, id)).copied());
        }
        account
    }
}
