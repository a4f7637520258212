//! Requested byes.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::presence::{self, is_given_by_pairing};
use super::{NAMED, indented};
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{ByeKind, Entrant, EntryId, Round, System, Tournament, TournamentId};

/// Leaves players or teams out of one round. In a paired round it sets the score of those who were left out.
#[derive(Debug, Clone, Deserialize)]
pub struct BookByes {
    pub tournament: TournamentId,
    #[serde(default)]
    pub players: Vec<EntryId>,
    pub round: Round,
    #[serde(default)]
    pub points: ByePoints,
}

impl Action for BookByes {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (round, kind) = (self.round, ByeKind::from(self.points));
        change.edit(self.tournament, |tournament, _| {
            let entries = self.find(tournament)?;
            if tournament.settings.system != System::Swiss {
                return Err(Error::refused(msg!("bye-not-swiss")).hint(msg!("bye-forfeit-hint")));
            }
            presence::check_round_exists(tournament, round).map_err(|error| error.at("round"))?;
            entries.iter().try_for_each(|&entry| check_is_free(tournament, entry, round))?;
            let names: Vec<&str> = entries.iter().map(|entry| entry.name).collect();
            let mut done = Done::new(match names[..] {
                [name] => msg!("log-bye-booked", name = name, round = round, bye = kind.name()),
                _ if names.len() <= NAMED => {
                    msg!("log-byes-booked", names = names.clone(), round = round, bye = kind.name())
                }
                _ => msg!(
                    "log-byes-booked-many",
                    count = names.len(),
                    round = round,
                    bye = kind.name()
                ),
            });
            for entry in &entries {
                let old = tournament.bye(round, entry.id).filter(|&old| old != kind);
                let note = old.map(|old| msg!("bye-replaced", bye = old.name()));
                let named =
                    |note| indented(msg!("person-changed", name = entry.name, changes = note));
                done.notes.extend(if names.len() == 1 { note } else { note.map(named) });
            }
            tournament.byes.extend(self.players.iter().map(|&id| ((round, id), kind)));
            Ok(done.noting(stays_paired(tournament, round)))
        })
    }
}

impl BookByes {
    /// Those who are named, once each and in order of number.
    fn find<'t>(&self, tournament: &'t Tournament) -> Result<Vec<Entrant<'t>>> {
        let mut wanted: FxHashSet<EntryId> = self.players.iter().copied().collect();
        let found: Vec<_> = tournament.competitors().filter(|one| wanted.remove(&one.id)).collect();
        if let Some(other) = wanted.into_iter().next() {
            tournament.find_entry(other)?;
            return Err(Error::refused(msg!("bye-in-teams")));
        }
        if found.is_empty() { Err(presence::nobody()) } else { Ok(found) }
    }
}

/// Takes a requested bye back.
#[derive(Debug, Clone, Deserialize)]
pub struct CancelBye {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub round: Round,
}

impl Action for CancelBye {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let round = self.round;
        change.edit(self.tournament, |tournament, _| {
            let entry = tournament.find_entrant(self.player)?;
            let (name, list) = (entry.name.to_owned(), presence::list_of(entry));
            if tournament.byes.remove(&(round, self.player)).is_none_or(is_given_by_pairing) {
                return Err(
                    Error::not_found(msg!("bye-not-booked", name = name, round = round)).hint(list)
                );
            }
            Ok(Done::new(msg!("log-bye-cancelled", name = name, round = round))
                .noting(stays_paired(tournament, round)))
        })
    }
}

fn check_is_free(tournament: &Tournament, entry: Entrant<'_>, round: Round) -> Result<()> {
    presence::check_not_disqualified(entry)?;
    if let Some(board) = tournament.round(round).and_then(|paired| paired.meeting_of(entry.id)) {
        let message = msg!("bye-has-board", name = entry.name, round = round, board = board.number);
        return Err(Error::refused(message).hint(msg!("bye-forfeit-hint")));
    }
    if tournament.bye(round, entry.id).is_some_and(is_given_by_pairing) {
        return Err(Error::refused(msg!("bye-is-from-pairing", name = entry.name, round = round)));
    }
    presence::check_has_not_left(entry, round)
}

fn stays_paired(tournament: &Tournament, round: Round) -> Option<Message> {
    tournament.round(round).map(|_| msg!("bye-round-stays", round = round))
}
