//! Disqualification, and taking it back.

use serde::Deserialize;

use super::presence;
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done, typed};
use crate::standings::{Standings, Unranked};
use crate::text::msg;
use crate::tournament::{EntryId, TournamentId};

/// Takes a player or a team out of the pairing and the standings. Their games stand for their opponents.
#[derive(Debug, Clone, Deserialize)]
pub struct Disqualify {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub reason: String,
}

impl Action for Disqualify {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let reason = typed::reason(&self.reason)?;
        change.edit(self.tournament, |tournament, _| {
            presence::check_not_disqualified(tournament.find_entrant(self.player)?)?;
            *tournament.presence_mut(self.player).disqualified = Some(reason.clone());
            tournament.reseat_ahead(self.player);
            let cancelled = presence::cancel_byes(tournament, self.player, tournament.next_round());
            let entry = tournament.entrant(self.player);
            let at = tournament.competitor_of(entry.id);
            let rule = match at.and_then(|at| Standings::of(tournament).ok()?.field.unranked(at)) {
                Some(Unranked::Annulled) => msg!("standings-annulled", name = entry.name),
                _ if entry.is_team => msg!("team-disqualify-rule"),
                _ => msg!("disqualify-rule"),
            };
            Ok(Done::new(msg!("log-player-disqualified", name = entry.name, reason = reason))
                .noting([rule])
                .noting(cancelled)
                .warning(presence::open_games(tournament, entry)))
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
            let entry = tournament.find_entrant(self.player)?;
            if entry.disqualified.is_none() {
                return Err(Error::refused(msg!("player-not-disqualified", name = entry.name))
                    .hint(presence::list_of(entry)));
            }
            let still_out = entry
                .withdrawn_from
                .map(|round| msg!("player-already-withdrawn", name = entry.name, round = round));
            let summary = msg!("log-player-reinstated", name = entry.name);
            *tournament.presence_mut(self.player).disqualified = None;
            tournament.reseat_ahead(self.player);
            Ok(Done::new(summary).warning(still_out))
        })
    }
}
