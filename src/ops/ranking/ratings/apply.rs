//! Carrying one tournament's rating changes into the event's list of people.

use serde::Deserialize;

use super::book::Book;
use super::in_order::RateAll;
use super::posting::Posting;
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::standings::ratings::Games;
use crate::text::msg;
use crate::tournament::TournamentId;

/// Adds each player's change to their rating at the tournament's speed. Run again after a
/// correction, it adds only the difference. Entries of tournaments that have begun keep theirs.
#[derive(Debug, Clone, Deserialize)]
pub struct ApplyRatings {
    pub tournament: TournamentId,
}

impl Action for ApplyRatings {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (book, rules) = (Book::adopt(change)?, change.details()?.ratings);
        let tournament = change.view(self.tournament)?;
        if !tournament.is_finished() {
            return Err(Error::refused(msg!("ratings-unfinished", tournament = &tournament.name))
                .hint(View::Status));
        }
        change.touch(&tournament);
        if rules.is_in_order() {
            return RateAll { only: Some(vec![self.tournament]) }.apply(change);
        }
        let games = Games::of(&tournament, change.date_of(&tournament)?, rules);
        let (speed, mut posting) = (games.speed, Posting::default());
        for (entry, step) in tournament.entries.iter().zip(games.as_entered()) {
            let mut account = book.caught_up(change, &entry.person, speed)?;
            match step {
                Some(step) => {
                    // The start list's own rating is no starting value: an older event may come.
                    if account.steps.is_empty() && account.start == entry.rating {
                        account.start = None;
                    }
                    account.enter(step);
                }
                None if account.played(tournament.id).is_none() => continue,
                None => account.remove(|step| step.is_of(tournament.id)),
            }
            posting.save(change, entry.person.clone(), speed, &account)?;
        }
        if posting.count() == 0 {
            return Ok(Done::new(msg!("ratings-nothing-to-carry")));
        }
        let summary = msg!(
            "log-ratings-carried",
            tournament = &tournament.name,
            count = posting.count(),
            speed = speed.name()
        );
        Ok(Done::new(summary).noting(posting.reseed_waiting(change)?))
    }
}
