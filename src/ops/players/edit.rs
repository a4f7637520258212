//! Correcting a player or a person.

use serde::Deserialize;

use super::facts::{self, Facts, as_entered};
use super::{admission, register};
use crate::error::Result;
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::{EntryId, Person, PersonId, Speed, TournamentId};

/// Changes a player's facts in every tournament, and their rating and board in this one.
#[derive(Debug, Clone, Deserialize)]
pub struct EditPlayer {
    pub tournament: TournamentId,
    pub player: EntryId,
    #[serde(default)]
    pub facts: Facts,
    #[serde(default)]
    pub was: Facts,
    /// The board at which they always sit. A blank lifts it.
    pub board: Option<String>,
}

impl Action for EditPlayer {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let tournament = change.view(self.tournament)?;
        let before = tournament.find_entry(self.player)?;
        let edited = self.facts.applied(&as_entered(before), &self.was)?;
        let rating = edited.ratings[Speed::Classic];
        let mut person = Person { ratings: before.person.ratings, ..edited };
        if rating != before.rating {
            person.ratings[tournament.settings.speed] = rating;
        }
        register::update(change, &[(&before.person, &person)])?;
        change.edit(self.tournament, |tournament, _| {
            if tournament.entry(before.id).rating != rating {
                tournament.entry_mut(before.id).rating = rating;
                tournament.renumber();
            }
            admission::seat(tournament, before.id, self.board.as_deref())?;
            let after = tournament.entry(before.id);
            let mut changes = facts::differences(&as_entered(before), &as_entered(after));
            changes.extend(facts::difference(
                msg!("field-fixed-board"),
                before.fixed_board,
                after.fixed_board,
            ));
            changes.extend(facts::difference(
                msg!("field-start-number"),
                Some(before.number),
                Some(after.number),
            ));
            let stays = after.rating != before.rating && !tournament.rounds.is_empty();
            Ok(Done::new(summary(before.name(), changes))
                .noting(stays.then(|| msg!("numbers-stay"))))
        })
    }
}

/// Changes a person's facts. Tournaments that have begun keep the rating that they began with.
#[derive(Debug, Clone, Deserialize)]
pub struct EditPerson {
    pub person: PersonId,
    #[serde(default)]
    pub facts: Facts,
    #[serde(default)]
    pub was: Facts,
}

impl Action for EditPerson {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let before = register::find_one(change, self.person)?;
        let after = self.facts.applied(&before, &self.was)?;
        let begun = register::update(change, &[(&before, &after)])?;
        Ok(Done::new(summary(&before.name, facts::differences(&before, &after)))
            .noting(register::ratings_stay(begun))
            .warning(register::misplaced(change, &[(&before, &after)])?))
    }
}

fn summary(name: &str, changes: Vec<Message>) -> Message {
    if changes.is_empty() {
        return msg!("log-player-unchanged", name = name);
    }
    msg!("log-player-edited", name = name, changes = changes)
}
