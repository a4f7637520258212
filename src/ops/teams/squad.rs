//! Putting players into a team's squad.

use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::players::{AddPlayer, Fact};
use crate::ops::{Action, Change};
use crate::text::msg;
use crate::tournament::{EntryId, Team, TournamentId};

/// One place in a squad: a player who has entered, or else the name of one to enter.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub player: Option<EntryId>,
    pub name: String,
}

/// The members' ids, once those who are new have been entered. A blank place is passed over.
pub(super) fn enter(
    change: &mut Change<'_>,
    tournament: TournamentId,
    members: &[Member],
) -> Result<Vec<EntryId>> {
    let members = members.iter().filter(|it| it.player.is_some() || !it.name.trim().is_empty());
    Team::check_size(members.clone().count()).map_err(|error| error.at("squad"))?;
    let mut squad = Vec::new();
    for member in members {
        if member.player.is_none() {
            let facts = [(Fact::Name, member.name.as_str())].into_iter().collect();
            let add = AddPlayer { present: true, ..AddPlayer::new(tournament, facts) };
            let _ = add.apply(change).map_err(|error| error.at("squad"))?;
        }
        let newest = || change.view(tournament).map(|it| it.entries.iter().map(|it| it.id).max());
        let player = member.player.map_or_else(newest, |player| Ok(Some(player)))?;
        squad.push(
            player.ok_or_else(|| Error::stale(msg!("players-nobody-named")).hint(View::Players))?,
        );
    }
    Ok(squad)
}
