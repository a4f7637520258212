//! Putting players into a team's squad.

use serde::Deserialize;

use crate::error::Result;
use crate::ops::players::{AddPlayer, Fact};
use crate::ops::{Action, Change};
use crate::text::tidy;
use crate::tournament::{EntryId, Team, Tournament, TournamentId};

/// One place in a squad.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Member {
    Entered(EntryId),
    /// The player of just this name, who is entered if there is none. A blank is passed over.
    Named(String),
}

impl Member {
    pub fn named(name: &str) -> Self {
        Self::Named(tidy(name))
    }
}

/// The members' ids, once those who are new have been entered.
pub(super) fn enter(
    change: &mut Change<'_>,
    tournament: TournamentId,
    members: &[Member],
) -> Result<Vec<EntryId>> {
    let members = members.iter().filter(|it| !matches!(it, Member::Named(name) if name.is_empty()));
    Team::check_size(members.clone().count())?;
    let mut squad = Vec::new();
    for member in members {
        squad.push(match member {
            Member::Entered(player) => *player,
            Member::Named(name) => match called(&*change.view(tournament)?, name, &squad) {
                Some(player) => player,
                None => add(change, tournament, name)?,
            },
        });
    }
    Ok(squad)
}

/// Of namesakes, one who has no team yet.
fn called(tournament: &Tournament, name: &str, taken: &[EntryId]) -> Option<EntryId> {
    let name = name.to_lowercase();
    let namesakes = tournament.entries.iter().filter(|entry| entry.name().to_lowercase() == name);
    let has_team = |&id: &EntryId| taken.contains(&id) || tournament.team_of(id).is_some();
    namesakes.map(|entry| entry.id).min_by_key(has_team)
}

fn add(change: &mut Change<'_>, tournament: TournamentId, name: &str) -> Result<EntryId> {
    let facts = [(Fact::Name, name)].into_iter().collect();
    let _ = AddPlayer { present: true, ..AddPlayer::new(tournament, facts) }.apply(change)?;
    let newest = change.view(tournament)?.entries.iter().map(|entry| entry.id).max();
    Ok(newest.expect("a player was just added"))
}
