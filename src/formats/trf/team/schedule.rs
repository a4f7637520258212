//! Which teams met in each round, and which sat it out.

use super::records::TeamRecords;
use super::squads::Squads;
use crate::formats::trf::cell::{Cell, Mark};
use crate::formats::trf::fault::{Fault, Place};
use crate::formats::trf::grid::Grid;
use crate::formats::trf::row::{Row, team_id};
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, Round};

/// The teams' rounds as a grid like the players'. Its cells have no colours yet.
pub fn of(records: &TeamRecords, squads: &Squads, players: &Grid) -> Result<Grid, Fault> {
    let mut schedule = Schedule(vec![Vec::new(); squads.teams.len()]);
    for forfeit in &records.forfeits {
        let [white, black] = forfeit.teams;
        let teams = [squads.known(white)?, squads.known(black)?];
        schedule.meet(forfeit.round.index(), teams, white.place)?;
    }
    for lineup in &records.lineups {
        let team = squads.known(lineup.team)?;
        if let Some(opponent) = lineup.opponent {
            schedule.meet(lineup.round.index(), [team, squads.known(opponent)?], opponent.place)?;
        }
    }
    for row in &players.rows {
        for (round, &cell) in row.cells.iter().enumerate() {
            let Cell::Paired { opponent, .. } = cell else { continue };
            let place = row.place(round, 0);
            let team_of = |number| {
                let problem = || msg!("trf-in-no-team", number = number, round = round + 1);
                squads.team_of(number).ok_or_else(|| place.invalid(problem()))
            };
            players.answer(row, round, opponent)?;
            schedule.meet(round, [team_of(row.number.value)?, team_of(opponent)?], place)?;
        }
    }
    let byes = records.pairing_byes.iter().flat_map(|byes| byes.teams.iter().enumerate());
    for (round, team) in byes.filter_map(|(round, team)| Some((round, (*team)?))) {
        schedule.enter(round, squads.known(team)?, Cell::Bye(ByeKind::Pairing), team.place)?;
    }
    let rows = squads.teams.iter().zip(schedule.0).map(|(squad, cells)| Row {
        id: team_id(squad.number.value),
        number: squad.number,
        points: None,
        cells: cells.into_iter().map(|cell| cell.map_or(Cell::Blank, |(cell, _)| cell)).collect(),
    });
    Grid::new(rows.collect())
}

/// Where no record gives a team's bye, its players' cells may.
pub fn add_byes_of_players(teams: &mut Grid, squads: &Squads, players: &Grid) {
    let paired = teams.paired;
    for (team, squad) in teams.rows.iter_mut().zip(&squads.teams) {
        for row in squad.players.iter().filter_map(|player| players.row(player.value)) {
            for (round, &cell) in row.cells.iter().enumerate() {
                let is_bye = match cell {
                    Cell::Bye(ByeKind::Pairing) => round < paired,
                    _ => matches!(cell, Cell::Bye(ByeKind::Full | ByeKind::Half)),
                };
                if is_bye && team.cell(round) == Cell::Blank {
                    team.set(round, cell);
                }
            }
        }
    }
}

/// Older files do not mark the pairing-allocated bye, so it goes to a round's only absent team.
pub fn add_unmarked_byes(teams: &mut Grid) -> Vec<Message> {
    let mut warnings = Vec::new();
    for round in 0..teams.paired {
        let is_left =
            |row: &&mut Row| matches!(row.cell(round), Cell::Blank | Cell::Bye(ByeKind::Pairing));
        if let [team] = &mut teams.rows.iter_mut().filter(is_left).collect::<Vec<_>>()[..]
            && team.cell(round) == Cell::Blank
        {
            team.set(round, Cell::Bye(ByeKind::Pairing));
            let round = Round::from_index(round);
            warnings.push(msg!("trf-team-bye-assumed", team = team.number.value, round = round));
        }
    }
    warnings
}

/// Each team's cells, with the line that first gave each.
struct Schedule(Vec<Vec<Option<(Cell, usize)>>>);

impl Schedule {
    fn meet(&mut self, round: usize, [a, b]: [u16; 2], place: Place) -> Result<(), Fault> {
        if a == b {
            return Err(place.invalid(msg!("trf-team-meets-itself", team = a, round = round + 1)));
        }
        let against = |opponent| Cell::Paired { opponent, side: None, mark: Mark::Awaited };
        self.enter(round, a, against(b), place)?;
        self.enter(round, b, against(a), place)
    }

    fn enter(&mut self, round: usize, team: u16, cell: Cell, place: Place) -> Result<(), Fault> {
        let cells = &mut self.0[usize::from(team) - 1];
        cells.resize(cells.len().max(round + 1), None);
        match *cells[round].get_or_insert((cell, place.line)) {
            (earlier, other) if earlier != cell => Err(place.invalid(msg!(
                "trf-two-opponents",
                team = team,
                round = round + 1,
                other = other
            ))),
            _ => Ok(()),
        }
    }
}
