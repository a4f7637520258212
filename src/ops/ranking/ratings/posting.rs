//! Writing accounts, and passing their ratings on to people and to tournaments that have not begun.

use rustc_hash::FxHashMap;

use super::book::Book;
use super::career::person;
use crate::error::Result;
use crate::ops::Change;
use crate::standings::ratings::Account;
use crate::text::{Coded, Message, msg};
use crate::tournament::{Person, PersonId, Rating, Ratings, Speed, TournamentId};

/// The ratings that one action has changed, each with what it was.
#[derive(Default)]
pub(super) struct Posting(FxHashMap<(PersonId, Speed), Option<Rating>>);

impl Posting {
    pub fn post(&mut self, person: &mut Person, speed: Speed, rating: Option<Rating>) {
        let old = std::mem::replace(&mut person.ratings[speed], rating);
        if old != rating {
            self.0.insert((person.id, speed), old);
        }
    }

    /// Stores one account, and its person.
    pub fn save(
        &mut self,
        change: &mut Change<'_>,
        mut person: Person,
        speed: Speed,
        account: &Account,
    ) -> Result<()> {
        self.post(&mut person, speed, account.rating());
        change.save_rating_account(person.id, speed, account)?;
        change.save_person(&person)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Gives the new ratings to the tournaments that have not begun. An entry whose rating was set
    /// apart from its person's stays as it is.
    pub fn reseed_waiting(&self, change: &mut Change<'_>) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        for id in change.tournaments_not_begun()? {
            let mut tournament = change.load(id)?;
            let (speed, mut count) = (tournament.settings.speed, 0_usize);
            for entry in &mut tournament.entries {
                if self.0.get(&(entry.person.id, speed)) == Some(&entry.rating) {
                    entry.rating = entry.person.ratings[speed];
                    count += 1;
                }
            }
            if count > 0 {
                tournament.renumber();
                change.save(&tournament)?;
                notes.push(msg!("ratings-reseeded", tournament = tournament.name, count = count));
            }
        }
        Ok(notes)
    }
}

/// Gives `kept` the accounts of both, so that every change is carried once. Gives their ratings.
pub fn join(change: &mut Change<'_>, kept: &Person, other: &Person) -> Result<Ratings> {
    let (book, mut ratings) = (Book::adopt(change)?, kept.filled_from(other).ratings);
    for &speed in Speed::ALL {
        let [first, second] = [kept, other].map(|one| change.rating_account(one.id, speed));
        if first?.or(second?).is_some() {
            let [first, second] = [kept, other].map(|one| -> Result<Account> {
                Ok(book.caught_up(change, one, speed)?.claimed_by(change.tournaments_of(one.id)?))
            });
            let account = first?.joined(second?);
            ratings[speed] = account.rating().or(ratings[speed]);
            change.save_rating_account(kept.id, speed, &account)?;
        }
    }
    Ok(ratings)
}

/// Gives `new`, who was parted from `kept` with these tournaments, their changes, and the starting
/// value and adjustments that they had before a merge.
pub fn part(
    change: &mut Change<'_>,
    kept: PersonId,
    new: PersonId,
    moved: &[TournamentId],
) -> Result<()> {
    let (book, mut posting) = (Book::adopt(change)?, Posting::default());
    for &speed in Speed::ALL {
        if change.rating_account(kept, speed)?.is_some() {
            let mut staying = book.caught_up(change, &person(change, kept)?, speed)?;
            let leaving = staying.part_with(moved);
            for (id, account) in [(kept, staying), (new, leaving)] {
                posting.save(change, person(change, id)?, speed, &account)?;
            }
        }
    }
    Ok(())
}
