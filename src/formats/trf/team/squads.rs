//! The teams of a file, checked against its players.

use super::records::Squad;
use crate::formats::trf::fault::{Fault, Placed};
use crate::formats::trf::grid::{Grid, check_numbers};
use crate::formats::trf::player::tidy_value;
use crate::formats::trf::row::{player_id, team_id};
use crate::text::msg;
use crate::tournament::{StartNumber, Team};

/// Every team, in order of number.
pub struct Squads<'r> {
    pub teams: Vec<&'r Squad<'r>>,
    /// The number of each player's team, from player 1.
    team_of: Vec<Option<Placed<u16>>>,
}

impl<'r> Squads<'r> {
    pub fn new(squads: &'r [Squad<'r>], players: &Grid) -> Result<Self, Fault> {
        let mut teams: Vec<_> = squads.iter().collect();
        teams.sort_by_key(|squad| squad.number.value);
        check_numbers(teams.iter().map(|squad| squad.number))?;
        let mut team_of = vec![None; players.rows.len()];
        for squad in squads {
            for &Placed { value: number, place } in &squad.players {
                let team = team_of
                    .get_mut(usize::from(number) - 1)
                    .ok_or_else(|| place.invalid(msg!("trf-player-unknown", number = number)))?;
                if let Some(other) = team.replace(squad.number) {
                    let problem = msg!("trf-two-teams", number = number, other = other.place.line);
                    return Err(place.invalid(problem));
                }
            }
        }
        Ok(Self { teams, team_of })
    }

    pub fn team_of(&self, player: u16) -> Option<u16> {
        Some(self.team_of.get(usize::from(player) - 1).copied()??.value)
    }

    pub fn squad(&self, team: u16) -> &'r Squad<'r> {
        self.teams[usize::from(team) - 1]
    }

    /// The number, if a team has it.
    pub fn known(&self, Placed { value: team, place }: Placed<u16>) -> Result<u16, Fault> {
        if usize::from(team) > self.teams.len() {
            return Err(place.invalid(msg!("trf-team-unknown", number = team)));
        }
        Ok(team)
    }

    pub fn to_teams(&self) -> Vec<Team> {
        let team = |squad: &&Squad| {
            let number = squad.number.value;
            let name = tidy_value(squad.name).unwrap_or_else(|| format!("#{number}"));
            let squad = squad.players.iter().map(|player| player_id(player.value)).collect();
            Team { squad, ..Team::new(team_id(number), StartNumber(number), name) }
        };
        self.teams.iter().map(team).collect()
    }
}
