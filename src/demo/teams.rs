//! The sample event's team tournament: the regions meet in a Swiss of matches.

use super::arbiter::{Arbiter, Mishap};
use crate::error::Result;
use crate::ops::teams::{EditTeam, FormTeams, NameLineup};
use crate::people::Affiliation;
use crate::text::msg;
use crate::tournament::{Round, TournamentId};

const COACHES: [&str; 3] = ["Бапкеров Ерболат", "Ұстазова Гүлнар", "Тәлімбаев Сәкен"];

pub fn play(arbiter: &mut Arbiter<'_>) -> Result<()> {
    let settings = [("rounds", "3"), ("speed", "rapid"), ("boards", "3"), ("women-boards", "3")];
    let tournament = arbiter.open(&msg!("demo-teams"), &settings)?;
    arbiter.run(&FormTeams { tournament, by: Affiliation::Region, size: None })?;
    for (team, coach) in arbiter.event.tournament(tournament)?.teams.iter().zip(COACHES) {
        let (team, coach) = (team.id, Some(coach.into()));
        let (name, captain, squad, seen) = Default::default();
        arbiter.run(&EditTeam { tournament, team, coach, name, captain, squad, seen })?;
    }
    for round in Round(3).and_before() {
        if round == Round(2) {
            rest_a_leader(arbiter, tournament, round)?;
        }
        arbiter.play_round(tournament, |round, board| {
            ((round.0, board.0) == (3, 8)).then_some(Mishap::BlackStaysAway)
        })?;
    }
    Ok(())
}

/// The top seed's reserve gets a game.
fn rest_a_leader(arbiter: &Arbiter<'_>, id: TournamentId, round: Round) -> Result<()> {
    let tournament = arbiter.event.tournament(id)?;
    let squad = tournament.squad(&tournament.teams[0]);
    arbiter.run(&NameLineup {
        tournament: id,
        team: squad.team.id,
        round: Some(round),
        seats: squad.without(squad.players[0].id, round),
        correct: false,
        overrule: false,
        seen: None,
    })
}
