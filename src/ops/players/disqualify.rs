//! Disqualification, and taking it back.

use serde::Deserialize;

use super::presence;
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::text::msg;
use crate::tournament::{EntryId, TournamentId};

/// Takes a player out of the pairing and the standings. Their games stand for their opponents.
#[derive(Debug, Clone, Deserialize)]
pub struct Disqualify {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub reason: String,
}

impl Action for Disqualify {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let reason = one_line(&self.reason)
            .and_then(|reason| reason.ok_or(Error::invalid(msg!("disqualify-no-reason"))))
            .map_err(|error| error.at("reason"))?;
        change.edit(self.tournament, |tournament, _| {
            let entry = tournament.find_entry(self.player)?.clone();
            presence::check_not_disqualified(&entry)?;
            tournament.entry_mut(entry.id).disqualified = Some(reason.clone());
            let cancelled = presence::cancel_byes(tournament, entry.id, tournament.next_round());
            Ok(Done::new(msg!("log-player-disqualified", name = entry.name(), reason = reason))
                .noting([msg!("disqualify-rule")])
                .noting(cancelled)
                .warning(presence::open_games(tournament, &entry)))
        })
    }
}

/// Takes a disqualification back.
#[derive(Debug, Clone, Deserialize)]
pub struct Reinstate {
    pub tournament: TournamentId,
    pub player: EntryId,
}

impl Action for Reinstate {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let entry = tournament.find_entry(self.player)?.clone();
            if tournament.entry_mut(entry.id).disqualified.take().is_none() {
                return Err(Error::refused(msg!("player-not-disqualified", name = entry.name()))
                    .hint(View::Players));
            }
            let still_out = entry
                .withdrawn_from
                .map(|round| msg!("player-already-withdrawn", name = entry.name(), round = round));
            Ok(Done::new(msg!("log-player-reinstated", name = entry.name())).warning(still_out))
        })
    }
}
