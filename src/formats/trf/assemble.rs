//! The second step of reading: from the records to a tournament.

use super::cell::Cell;
use super::fault::{Fault, FaultKind};
use super::file::{Totals, TrfFile};
use super::grid::Grid;
use super::player::tidy_value;
use super::records::Records;
use super::row::{Row, player_id, team_id};
use super::rulings::BookedBye;
use super::team::{Matches, Squads, rules, schedule};
use super::{round_dates, settings, totals};
use crate::game::Side;
use crate::pairing::dutch;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{ByeKind, EntryId, Round, StartNumber, System, Tournament, limits};

pub fn assemble(mut records: Records, totals: Totals) -> Result<TrfFile, Fault> {
    let name = tidy_value(records.heading.name).unwrap_or_default();
    let mut file = TrfFile::of(Tournament::new(name, settings::general(&records)?));
    let rows = enter_players(&mut file, &mut records);
    let mut players = Grid::new(rows)?;
    let squads = Squads::new(records.teams.squads(), &players);
    if is_of_teams(&records, squads.as_ref().ok(), &players) {
        fill_teams(&mut file, &records, &squads?, &players)?;
    } else {
        name_clubs(&mut file.tournament, &records);
        fill_players(&mut file, &records, &mut players, totals)?;
    }
    let (heading, last) = (&records.heading, file.last_round);
    let settings = &mut file.tournament.settings;
    settings.timetable =
        round_dates::timetable(&heading.round_dates, heading.start_date, last, &mut file.warnings);
    settings.ranking.tiebreaks = settings::tiebreaks(&records, settings, &mut file.warnings);
    file.details = records.heading.details();
    note_losses(&file.tournament, &records, &mut file.warnings);
    Ok(file)
}

/// Makes the entries, in the order in which the players rank for pairing, and returns their rows.
fn enter_players(file: &mut TrfFile, records: &mut Records) -> Vec<Row> {
    let mut lines = std::mem::take(&mut records.players);
    if !records.ranks_by_line {
        lines.sort_by_key(|line| line.row.number.value);
    }
    let entries = lines.iter().zip(1..).map(|(it, n)| it.entry(StartNumber(n), &mut file.warnings));
    file.tournament.entries = entries.collect();
    lines.into_iter().map(|line| line.row).collect()
}

fn is_of_teams(records: &Records, squads: Option<&Squads>, players: &Grid) -> bool {
    let has_team_records = records.teams.first.is_some();
    let has_squads = !records.teams.squads().is_empty();
    match records.declared().map(|declared| declared.value.of_teams) {
        Some(Some(of_teams)) => of_teams && (has_squads || records.system_code.is_some()),
        // A bare "Swiss" over a list of clubs: only the games can tell.
        Some(None) if has_squads && !has_team_records => {
            squads.is_none_or(|squads| schedule::of(&records.teams, squads, players).is_ok())
        }
        _ => has_team_records || has_squads,
    }
}

/// In an individual event, the records of teams only give the players' clubs.
fn name_clubs(tournament: &mut Tournament, records: &Records) {
    let indices = tournament.entry_indices();
    for squad in records.teams.squads() {
        for player in squad.players.iter().filter_map(|it| indices.get(&player_id(it.value))) {
            tournament.entries[*player].person.club = tidy_value(squad.name);
        }
    }
}

fn fill_players(
    file: &mut TrfFile,
    records: &Records,
    players: &mut Grid,
    totals: Totals,
) -> Result<(), Fault> {
    records.rulings.check_players(players.rows.len())?;
    book_byes(players, records)?;
    let last = adopt_system(file, records, players)?;
    players.check_within(last)?;
    let rounds = (0..players.paired).map(|round| players.boards(round, &mut file.colourless));
    file.tournament.rounds = rounds.collect::<Result<_, _>>()?;
    complete(file, records, players, player_id)?;
    let mismatches = totals::mismatches(&file.tournament, players);
    if let Some(first) = mismatches.first().filter(|_| totals == Totals::MustAgree) {
        return Err(first.fault());
    }
    file.warnings.extend(totals::reconcile(&mut file.tournament, &mismatches));
    Ok(())
}

fn fill_teams(
    file: &mut TrfFile,
    records: &Records,
    squads: &Squads,
    players: &Grid,
) -> Result<(), Fault> {
    if squads.teams.is_empty() {
        return Err(FaultKind::Invalid.because(msg!("trf-no-teams")));
    }
    records.rulings.highest_named().map(|team| squads.known(team)).transpose()?;
    let mut teams = schedule::of(&records.teams, squads, players)?;
    let matches = Matches::new(&records.teams, squads, players)?;
    let boards = match &records.teams.colours {
        Some(colours) => colours.value.len() as u8,
        None => matches.count_boards(&teams)?,
    };
    file.tournament.teams = squads.to_teams();
    file.tournament.settings.matches.primary = settings::primary_score(records);
    rules::adopt(&mut file.tournament, &records.teams, boards)?;
    let last = adopt_system(file, records, &teams)?;
    players.check_within(last)?;
    teams.check_within(last)?;

    book_byes(&mut teams, records)?;
    if file.tournament.settings.system == System::Swiss {
        schedule::add_byes_of_players(&mut teams, squads, players);
        if records.teams.pairing_byes.is_none() && records.rulings.byes.is_empty() {
            file.warnings.extend(schedule::add_unmarked_byes(&mut teams));
        }
    }
    matches.fill(&mut file.tournament, &mut teams, &mut file.colourless)?;
    complete(file, records, &teams, team_id)?;
    file.warnings.extend(totals::of_teams(&file.tournament, squads, players));
    Ok(())
}

fn book_byes(grid: &mut Grid, records: &Records) -> Result<(), Fault> {
    let rulings = &records.rulings;
    for &bye in &rulings.byes {
        if let Some(last) = records.rounds.filter(|last| last.value < bye.round) {
            let problem = msg!("trf-past-last-round", round = bye.round, last = last.value);
            return Err(bye.player.place.invalid(problem));
        }
        grid.book(bye)?;
    }
    let round = Round::from_index(grid.paired);
    for &player in &rulings.absent {
        // An absent player may already have a better bye.
        if grid.row(player.value).is_some_and(|row| row.cell(round.index()) == Cell::Blank) {
            grid.book(BookedBye { round, player, kind: ByeKind::Zero })?;
        }
    }
    Ok(())
}

/// Returns the last round that the file may speak of.
fn adopt_system(file: &mut TrfFile, records: &Records, grid: &Grid) -> Result<Round, Fault> {
    if let Some(declared) = records.declared() {
        settings::adopt_system(&mut file.tournament, &declared, records, grid)?;
        file.foreign_system = declared.value.foreign;
    }
    let Some(total) = file.tournament.total_rounds() else { return Ok(Round(limits::ROUNDS)) };
    file.last_round = Some(records.rounds.map_or(total, |stated| stated.value.min(total)));
    records.rulings.check_within(total)?;
    Ok(total)
}

/// Adds what the boards do not show. `grid` holds those who are paired: the players, or the teams.
fn complete(
    file: &mut TrfFile,
    records: &Records,
    grid: &Grid,
    id: fn(u16) -> EntryId,
) -> Result<(), Fault> {
    let tournament = &mut file.tournament;
    add_byes(tournament, grid);
    if let Some(place) = records.scoring.unknown_result_unlike(tournament.settings.points.draw)
        && tournament.boards().any(|(_, board)| board.postponed)
    {
        return Err(place.invalid(msg!("trf-unknown-result-value")));
    }
    let first_colour =
        records.first_colour.map(|given| given.value).or_else(|| grid.first_colour());
    file.states_first_colour = first_colour.is_some();
    tournament.settings.pairing.first_colour = first_colour.unwrap_or(Side::White);
    records.rulings.add_to(tournament, id)?;
    if records.rulings.lists_virtual_points() && tournament.virtual_points.is_empty() {
        tournament.settings.pairing.acceleration = Acceleration::None;
    }
    if grid.paired > 0 {
        tournament.settings.pairing.last_accelerated = dutch::last_accelerated(tournament);
    }
    mark_withdrawals(tournament, grid);
    Ok(())
}

fn add_byes(tournament: &mut Tournament, grid: &Grid) {
    tournament.byes = grid.byes(tournament.total_rounds().map_or(limits::ROUNDS, |it| it.0).into());
    if tournament.settings.system.is_round_robin() {
        mark_free_rounds(tournament);
    } else if tournament.settings.rounds.is_none() {
        let last_bye = tournament.byes.last_key_value().map(|(&(round, _), _)| round);
        tournament.settings.rounds =
            tournament.latest_round().filter(|&latest| Some(latest) >= last_bye);
    }
}

/// TRF writes the free round of an odd round robin as a zero-point bye.
pub fn mark_free_rounds(tournament: &mut Tournament) {
    for round in (0..tournament.rounds.len()).map(Round::from_index) {
        if let [(entry, ByeKind::Zero)] = tournament.byes_in(round).collect::<Vec<_>>()[..] {
            tournament.byes.insert((round, entry), ByeKind::Free);
        }
    }
}

/// In a Swiss, whoever is away from every round still to come, and from at least two, has left.
fn mark_withdrawals(tournament: &mut Tournament, grid: &Grid) {
    let Some(last) = tournament.settings.rounds else {
        return;
    };
    let to_come = grid.paired..last.0.into();
    let is_gone = |row: &Row| {
        to_come.len() >= 2 && to_come.clone().all(|it| row.cell(it) == Cell::Bye(ByeKind::Zero))
    };
    for (index, row) in grid.rows.iter().enumerate().filter(|(_, row)| is_gone(row)) {
        let withdrawn_from = match tournament.teams.get_mut(index) {
            Some(team) => &mut team.withdrawn_from,
            None => &mut tournament.entries[index].withdrawn_from,
        };
        *withdrawn_from = Some(Round::from_index(grid.paired));
        for round in to_come.clone() {
            tournament.byes.remove(&(Round::from_index(round), row.id));
        }
    }
}

fn note_losses(tournament: &Tournament, records: &Records, warnings: &mut Vec<Message>) {
    if let Some(given) = records.rounds.filter(|it| Some(it.value) != tournament.total_rounds()) {
        warnings.push(given.place.say(msg!("rounds-not-swiss")));
    }
    if tournament.settings.system.is_round_robin() && !tournament.separations.is_empty() {
        warnings.push(msg!("apart-not-swiss"));
    }
    if tournament.entries.iter().any(|entry| entry.id.0 != u32::from(entry.number.0)) {
        warnings.push(msg!("trf-renumbered"));
    }
}
