//! Teams and their matches, written as rows and read back.

use std::collections::BTreeMap;

use rusqlite::{Connection, Error, Result};
use rustc_hash::FxHashMap;

use super::select::all;
use super::table::{Row, row};
use crate::tournament::{EntryId, Match, PairedRound, Round, Slot, Team, Tournament, TournamentId};

pub fn team_rows(t: &Tournament) -> Vec<Row> {
    let row = |team: &Team| {
        row![
            t.id.0,
            team.id.0,
            team.number.0,
            team.name.as_str(),
            team.captain.as_deref(),
            team.coach.as_deref(),
            team.first_round.0,
            team.withdrawn_from.map(|round| round.0),
            team.disqualified.as_deref(),
        ]
    };
    t.teams.iter().map(row).collect()
}

pub fn squad_rows(t: &Tournament) -> Vec<Row> {
    let rows = t.teams.iter().flat_map(|team| {
        let squad = team.squad.iter().enumerate();
        squad.map(|(position, player)| row![t.id.0, player.0, team.id.0, position])
    });
    rows.collect()
}

pub fn named_rows(t: &Tournament) -> Vec<Row> {
    let mut rows = Vec::new();
    for team in &t.teams {
        for (round, lineup) in &team.named {
            rows.extend(lineup.iter().enumerate().map(|(position, player)| {
                row![t.id.0, team.id.0, round.0, position, player.map(|player| player.0)]
            }));
        }
    }
    rows
}

pub fn match_rows(id: TournamentId, round: Round, paired: &PairedRound) -> Vec<Row> {
    let rows = paired.matches.iter().enumerate().map(|(position, held)| {
        row![id.0, round.0, position, held.teams[0].0, held.teams[1].0, held.by_hand]
    });
    rows.collect()
}

pub fn slot_rows(id: TournamentId, round: Round, paired: &PairedRound) -> Vec<Row> {
    let rows = paired.matches.iter().enumerate().flat_map(|(position, held)| {
        held.slots.iter().map(move |slot| {
            let [white, black] = slot.players.map(|player| player.map(|player| player.0));
            row![id.0, round.0, slot.number.0, position, white, black]
        })
    });
    rows.collect()
}

pub fn teams(sql: &Connection, id: TournamentId) -> Result<Vec<Team>> {
    let mut teams: Vec<Team> =
        all(sql, "SELECT * FROM team WHERE tournament = ? ORDER BY number", [id.0], |row| {
            Ok(Team {
                id: row.get("id")?,
                number: row.get("number")?,
                name: row.get("name")?,
                squad: Vec::new(),
                captain: row.get("captain")?,
                coach: row.get("coach")?,
                first_round: row.get("first_round")?,
                withdrawn_from: row.get("withdrawn_from")?,
                disqualified: row.get("disqualified")?,
                named: BTreeMap::new(),
            })
        })?;
    let indices: FxHashMap<EntryId, usize> = teams.iter().map(|team| team.id).zip(0..).collect();
    let index = |team| indices.get(&team).copied().ok_or_else(|| lost("team"));
    let members = "SELECT * FROM squad_member WHERE tournament = ? ORDER BY team, position";
    let () = all(sql, members, [id.0], |row| {
        teams[index(row.get("team")?)?].squad.push(row.get("entry")?);
        Ok(())
    })?;
    let seats = "SELECT * FROM named_seat WHERE tournament = ? ORDER BY team, round, position";
    let () = all(sql, seats, [id.0], |row| {
        let named = &mut teams[index(row.get("team")?)?].named;
        named.entry(row.get("round")?).or_default().push(row.get("entry")?);
        Ok(())
    })?;
    Ok(teams)
}

pub fn matches(sql: &Connection, id: TournamentId, round: Round) -> Result<Vec<Match>> {
    let query = "SELECT * FROM team_match WHERE tournament = ? AND round = ? ORDER BY position";
    let mut matches: Vec<Match> = all(sql, query, (id.0, round.0), |row| {
        let teams = [row.get("white")?, row.get("black")?];
        Ok(Match { teams, slots: Vec::new(), by_hand: row.get("by_hand")? })
    })?;
    let slots = "SELECT * FROM slot WHERE tournament = ? AND round = ? ORDER BY number";
    let () = all(sql, slots, (id.0, round.0), |row| {
        let position = usize::from(row.get::<u16>("team_match")?);
        let players = [row.get("white_teams")?, row.get("black_teams")?];
        let held = matches.get_mut(position).ok_or_else(|| lost("team_match"))?;
        held.slots.push(Slot { number: row.get("number")?, players });
        Ok(())
    })?;
    Ok(matches)
}

/// A row refers to one that is not there.
fn lost(column: &str) -> Error {
    Error::InvalidColumnName(column.into())
}
