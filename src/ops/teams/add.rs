//! Entering a team, and removing one that never played.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::squad::{self, Member};
use crate::error::{Error, Remedy, Result};
use crate::ops::players::{enrolment, presence};
use crate::ops::{Action, Change, Done, one_line};
use crate::text::msg;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{EntryId, TournamentId};

/// Enters a team. After round 1 it is a late entry.
#[derive(Debug, Clone, Deserialize)]
pub struct AddTeam {
    pub tournament: TournamentId,
    pub name: String,
    /// In board order.
    #[serde(default)]
    pub squad: Vec<Member>,
    #[serde(default)]
    pub captain: String,
    #[serde(default)]
    pub coach: String,
    /// `None` follows the tournament's setting.
    pub late_points: Option<ByePoints>,
}

impl Action for AddTeam {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.view(self.tournament)?.check_is_of_teams()?;
        let squad = squad::enter(change, self.tournament, &self.squad)?;
        change.edit(self.tournament, |tournament, change| {
            let mut team = enrolment::new_team(change, tournament, &self.name)?;
            team.captain = one_line(&self.captain).map_err(|error| error.at("captain"))?;
            team.coach = one_line(&self.coach).map_err(|error| error.at("coach"))?;
            enrolment::check_squad(tournament, &team, &squad)?;
            team.squad = squad;
            let id = team.id;
            let late = enrolment::admit(tournament, vec![team], self.late_points)?;
            let team = tournament.find_squad(id)?;
            let summary = msg!("log-team-added", name = &team.name, number = team.number);
            Ok(Done::new(summary).noting(late).warning(enrolment::short_squad(tournament, team)))
        })
    }
}

/// Removes a team that was never paired. Its players stay entered, in no team.
#[derive(Debug, Clone, Deserialize)]
pub struct RemoveTeam {
    pub tournament: TournamentId,
    pub team: EntryId,
}

impl Action for RemoveTeam {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let team = tournament.find_squad(self.team)?.clone();
            if presence::paired(tournament).contains(&team.id) {
                return Err(Error::refused(msg!("player-has-games", name = &team.name))
                    .hint(Remedy::Withdraw(team.entrant().player())));
            }
            enrolment::check_field_can_change(tournament)?;
            tournament.drop_entries(&FxHashSet::from_iter([team.id]));
            let done = Done::new(msg!("log-team-removed", name = &team.name));
            Ok(done.noting(tournament.in_no_team()))
        })
    }
}
