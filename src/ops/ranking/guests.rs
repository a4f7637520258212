//! Playing outside the competition.

use serde::Deserialize;

use crate::error::Result;
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{EntryId, TournamentId};

/// Makes a player or a team a guest, who is paired and rated but has no place or prize, or takes
/// that back.
#[derive(Debug, Clone, Deserialize)]
pub struct SetGuest {
    pub tournament: TournamentId,
    pub player: EntryId,
    #[serde(default)]
    pub guest: bool,
}

impl Action for SetGuest {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let name = match tournament.team(self.player) {
                Some(team) => team.name.clone(),
                None => tournament.find_entry(self.player)?.name().to_owned(),
            };
            let guests = &mut tournament.settings.ranking.guests;
            Ok(Done::new(if self.guest {
                guests.insert(self.player);
                msg!("log-guest", name = name)
            } else {
                guests.remove(&self.player);
                msg!("log-guest-no-more", name = name)
            }))
        })
    }
}
