//! Removing players who never played, and people who play nowhere.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{admission, indented, presence, register};
use crate::error::{Error, Remedy, Result};
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::{Entry, EntryId, PersonId, Tournament, TournamentId};

/// Removes a player. Someone who is then in no tournament leaves the event's list too.
#[derive(Debug, Clone, Deserialize)]
pub struct RemovePlayer {
    pub tournament: TournamentId,
    pub player: EntryId,
}

impl Action for RemovePlayer {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let entry = change.edit(self.tournament, |tournament, _| {
            let entry = tournament.find_entry(self.player)?.clone();
            if presence::paired(tournament).contains(&entry.id) {
                return Err(Error::refused(msg!("player-has-games", name = entry.name()))
                    .hint(Remedy::Withdraw(entry.player())));
            }
            take_out(tournament, std::slice::from_ref(&entry)).map(|()| entry)
        })?;
        let is_gone = change.tournaments_of(entry.person.id)?.is_empty();
        if is_gone {
            change.delete_person(entry.person.id)?;
        }
        let note = if is_gone { msg!("person-gone") } else { msg!("person-stays") };
        Ok(Done::new(msg!("log-player-removed", name = entry.name())).noting([note]))
    }
}

/// Removes everyone who never checked in, and has asked for no bye. They stay on the event's list.
#[derive(Debug, Clone, Deserialize)]
pub struct RemoveAbsent {
    pub tournament: TournamentId,
}

impl Action for RemoveAbsent {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            if !tournament.settings.entry.check_in {
                return Err(Error::refused(msg!("check-in-unused", tournament = &tournament.name))
                    .hint(msg!("check-in-unused-hint")));
            }
            let (mut absent, mut known) =
                (tournament.entries.clone(), presence::paired(tournament));
            known.extend(tournament.byes.keys().map(|&(_, entry)| entry));
            absent.retain(|entry| !entry.checked_in && !known.contains(&entry.id));
            take_out(tournament, &absent)?;
            Ok(Done::new(msg!("log-absent-removed", count = absent.len()))
                .noting(absent.iter().map(|entry| indented(Message::verbatim(entry.name())))))
        })
    }
}

pub(super) fn take_out(tournament: &mut Tournament, gone: &[Entry]) -> Result<()> {
    admission::check_field_can_change(tournament)?;
    tournament.drop_entries(&gone.iter().map(|entry| entry.id).collect::<FxHashSet<_>>());
    if let Some(section) = &mut tournament.section {
        section.removed.extend(gone.iter().map(|entry| entry.person.id));
    }
    Ok(())
}

/// Removes someone who is in no tournament from the event's list.
#[derive(Debug, Clone, Deserialize)]
pub struct RemovePerson {
    pub person: PersonId,
}

impl Action for RemovePerson {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let name = register::find_one(change, self.person)?.name;
        let entered = change.tournaments_of(self.person)?;
        let mut headings = change.headings()?;
        headings.retain(|heading| entered.contains(&heading.id));
        if let Some(first) = headings.first() {
            let tournaments: Vec<&String> = headings.iter().map(|heading| &heading.name).collect();
            return Err(Error::refused(msg!(
                "person-is-entered",
                name = name,
                tournaments = tournaments
            ))
            .hint(msg!("person-is-entered-hint", tournament = &first.name)));
        }
        change.delete_person(self.person)?;
        Ok(Done::new(msg!("log-person-removed", name = name)))
    }
}
