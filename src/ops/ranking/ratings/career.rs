//! One person across tournaments: their ratings, and their record against each opponent.

use std::cmp::Reverse;

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::book::Book;
use crate::error::{Error, Result, View};
use crate::game::Side;
use crate::ops::{Question, Snapshot};
use crate::standings::ratings::{Account, Cause};
use crate::store::Meeting;
use crate::text::{Coded, msg};
use crate::tournament::{Person, PersonId, Rating, Score, Speed, TournamentId};

#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Career {
    pub person: Person,
    /// Of every speed, oldest first.
    pub lines: Vec<Line>,
    /// Those met most often first.
    pub opponents: Vec<Opponent>,
}

/// A tournament or an adjustment.
#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Line {
    pub date: NaiveDate,
    pub speed: Speed,
    pub cause: Cause,
    /// The tournament's, unless it has been deleted.
    pub name: Option<String>,
    pub before: Option<Rating>,
    pub rating: Option<Rating>,
}

/// The games played against one person, at any speed, rated or not.
#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Opponent {
    pub person: PersonId,
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Opponent {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

pub struct CareerOf(pub PersonId);

impl Question for CareerOf {
    type Answer = Career;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Career> {
        let (book, person) = (Book::open(event)?, person(event, self.0)?);
        let accounts = Speed::ALL.iter().map(|&speed| book.caught_up(event, &person, speed));
        let accounts = accounts.collect::<Result<_>>()?;
        let met = by_person(event.meetings_of(self.0)?).remove(&self.0).unwrap_or_default();
        let others = event.people_among(&Vec::from_iter(met.iter().map(|&(other, _)| other)))?;
        Ok(Names::of(event, &others)?.career(person, accounts, met))
    }
}

/// Everybody's, in one pass.
pub struct Careers;

impl Question for Careers {
    type Answer = Vec<Career>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Vec<Career>> {
        let (book, people) = (Book::open(event)?, event.people()?);
        let accounts = Speed::ALL.iter().map(|&speed| book.accounts(event, speed));
        let mut accounts: Vec<_> = accounts.collect::<Result<_>>()?;
        let (names, mut met) = (Names::of(event, &people)?, by_person(event.meetings()?));
        let career = |person: Person| {
            let mut own = Vec::new();
            for (&speed, all) in Speed::ALL.iter().zip(&mut accounts) {
                own.push(match all.remove(&person.id) {
                    Some(account) if account.rating() == person.ratings[speed] => account,
                    Some(_) => book.caught_up(event, &person, speed)?,
                    None => Account::default(),
                });
            }
            let met = met.remove(&person.id).unwrap_or_default();
            Ok(names.career(person, own, met))
        };
        people.into_iter().map(career).collect()
    }
}

pub(super) fn person(event: &Snapshot<'_>, id: PersonId) -> Result<Person> {
    let gone = || Error::not_found(msg!("person-left")).hint(View::People);
    event.people_among(&[id])?.pop().ok_or_else(gone)
}

/// Each person's opponents and own scores. A forfeit is no game.
fn by_person(meetings: Vec<Meeting>) -> FxHashMap<PersonId, Vec<(PersonId, Score)>> {
    let mut met: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for ([white, black], result) in meetings.into_iter().filter(|(_, result)| result.is_played()) {
        met.entry(white).or_default().push((black, result.score(Side::White)));
        met.entry(black).or_default().push((white, result.score(Side::Black)));
    }
    met
}

struct Names {
    tournaments: FxHashMap<TournamentId, String>,
    people: FxHashMap<PersonId, String>,
}

impl Names {
    fn of(event: &Snapshot<'_>, people: &[Person]) -> Result<Self> {
        Ok(Self {
            tournaments: event.headings()?.into_iter().map(|it| (it.id, it.name)).collect(),
            people: people.iter().map(|person| (person.id, person.name.clone())).collect(),
        })
    }

    /// `accounts` has one for each speed.
    fn career(
        &self,
        person: Person,
        accounts: Vec<Account>,
        mut met: Vec<(PersonId, Score)>,
    ) -> Career {
        let mut lines = Vec::new();
        for (&speed, account) in Speed::ALL.iter().zip(accounts) {
            lines.extend(account.steps.iter().enumerate().map(|(at, step)| Line {
                date: step.date,
                speed,
                cause: step.cause.clone(),
                name: step.played().and_then(|it| self.tournaments.get(&it.tournament)).cloned(),
                before: account.before(at).or(step.played().and_then(|it| it.change.and(it.basis))),
                rating: step.rating,
            }));
        }
        lines.sort_by_key(|line| line.date);
        met.sort_unstable_by_key(|&(other, _)| other);
        let record = |games: &[(PersonId, Score)]| {
            let count = |wanted| games.iter().filter(|&&(_, score)| score == wanted).count() as u32;
            let [wins, draws, losses] = [Score::Win, Score::Draw, Score::Loss].map(count);
            let name = self.people.get(&games[0].0).cloned().unwrap_or_default();
            Opponent { person: games[0].0, name, wins, draws, losses }
        };
        let mut opponents: Vec<_> = met.chunk_by(|a, b| a.0 == b.0).map(record).collect();
        opponents.sort_by(|a, b| (Reverse(a.games()), &a.name).cmp(&(Reverse(b.games()), &b.name)));
        Career { person, lines, opponents }
    }
}
