//! The second step of reading: from the records to a tournament.

use std::collections::BTreeSet;

use super::TrfFile;
use super::cell::{Cell, Mark};
use super::fault::{Fault, Placed};
use super::grid::Grid;
use super::line::shown;
use super::player::{PlayerLine, tidy_value};
use super::records::Records;
use super::rulings::BookedBye;
use super::system::Declared;
use crate::game::Side;
use crate::pairing::dutch;
use crate::standings::Chain;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{
    ByeKind, EntryId, Outcome, Points, Round, Settings, StartNumber, System, Tournament, limits,
};

/// More codes than a chain can hold.
const TIEBREAKS_READ: usize = 50;

pub fn assemble(mut records: Records) -> Result<TrfFile, Fault> {
    records.check_individual()?;
    let mut grid = Grid::new(std::mem::take(&mut records.players), records.ranks_by_line)?;
    records.rulings.check_players(grid.rows.len())?;
    book_byes(&mut grid, &records)?;

    let mut warnings = Vec::new();
    let name = tidy_value(records.heading.name).unwrap_or_default();
    let mut tournament = Tournament::new(name, settings(&records, &mut warnings)?);
    tournament.entries = (1..)
        .zip(&grid.rows)
        .map(|(number, row)| row.entry(StartNumber(number), &mut warnings))
        .collect();
    let declared = records.declared();
    if let Some(declared) = &declared {
        adopt_system(&mut tournament, declared, &records, &grid)?;
    }
    let stated = records.rounds.map(|given| given.value);
    let last_round = tournament.total_rounds().map(|total| total.min(stated.unwrap_or(total)));
    if let Some(last) = tournament.total_rounds() {
        records.rulings.check_within(last)?;
    }
    let colourless = fill_rounds(&mut tournament, &grid)?;
    if let Some(place) = records.scoring.unknown_result_unlike(tournament.settings.points.draw)
        && tournament.boards().any(|(_, board)| board.postponed)
    {
        return Err(place.invalid(msg!("trf-unknown-result-value")));
    }

    let first_colour =
        records.first_colour.map(|given| given.value).or_else(|| grid.first_colour());
    tournament.settings.pairing.first_colour = first_colour.unwrap_or(Side::White);
    tournament.virtual_points = records.rulings.virtual_points();
    if records.rulings.lists_virtual_points() && tournament.virtual_points.is_empty() {
        tournament.settings.pairing.acceleration = Acceleration::None;
    }
    if grid.paired > 0 {
        tournament.settings.pairing.last_accelerated = dutch::last_accelerated(&tournament);
    }
    (tournament.separations, tournament.adjustments) = records.rulings.into_lists();
    check_points(&tournament, &grid)?;
    mark_withdrawals(&mut tournament, &grid);
    note_losses(&tournament, &grid, records.rounds, &mut warnings);
    Ok(TrfFile {
        tournament,
        details: records.heading.details(),
        last_round,
        states_first_colour: first_colour.is_some(),
        foreign_system: declared.and_then(|declared| declared.value.foreign),
        colourless,
        warnings,
    })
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

fn settings(records: &Records, warnings: &mut Vec<Message>) -> Result<Settings, Fault> {
    let mut settings = Settings {
        rounds: records.rounds.map(|given| given.value),
        points: records.scoring.system()?,
        time_control: tidy_value(records.heading.time_control),
        ..Settings::default()
    };
    settings.ranking.tiebreaks = tiebreaks(records, warnings);
    Ok(settings)
}

/// The codes that toguz knows. They change no pairing, so the others cost only a warning.
fn tiebreaks(records: &Records, warnings: &mut Vec<Message>) -> Option<Vec<String>> {
    let list = records.standings_order.or(records.tiebreaks)?;
    let is_points = |code: &&str| code.eq_ignore_ascii_case("PTS");
    let codes = list.value.split([',', ' ']).filter(|code| !code.is_empty());
    if records.standings_order.is_some() && !codes.clone().next().as_ref().is_some_and(is_points) {
        warnings.push(list.place.say(msg!("trf-points-not-first")));
    }
    let mut known = Vec::new();
    for code in codes.filter(|code| !is_points(code)).take(TIEBREAKS_READ) {
        match Chain::from_codes(known.iter().map(String::as_str).chain([code])) {
            Ok(_) => known.push(code.to_owned()),
            Err(_) => {
                warnings.push(list.place.say(msg!("trf-tiebreak-dropped", code = shown(code))))
            }
        }
    }
    Some(known)
}

fn adopt_system(
    tournament: &mut Tournament,
    declared: &Placed<Declared>,
    records: &Records,
    grid: &Grid,
) -> Result<(), Fault> {
    let Placed { value: declared, place } = declared;
    let settings = &mut tournament.settings;
    settings.system = declared.system;
    if declared.baku {
        let points = settings.points;
        let suits_baku = points.win == points.draw + points.draw && points.loss == Points::ZERO;
        if !suits_baku && !records.rulings.lists_virtual_points() {
            return Err(place.invalid(msg!("trf-baku-points")));
        }
        settings.pairing.acceleration =
            if suits_baku { Acceleration::Baku } else { Acceleration::None };
    }
    if declared.system.is_round_robin() {
        // Many programs say only "round robin", however many cycles there are.
        let cycle = grid.rows.len().next_multiple_of(2) - 1;
        if grid.paired > cycle
            || settings.rounds.take().is_some_and(|last| usize::from(last.0) == 2 * cycle)
        {
            settings.system = System::DoubleRoundRobin;
        }
        settings.rounds = None;
        if settings.system == System::DoubleRoundRobin {
            settings.pairing.swap_before_second_cycle = declared.swapped;
        }
        if tournament.total_rounds().is_some_and(|last| last.0 > limits::ROUNDS) {
            return Err(place.too_large(msg!("trf-too-many-rounds", limit = limits::ROUNDS)));
        }
    }
    Ok(())
}

/// Fills in the boards and the byes, and returns the forfeits that have no colours.
fn fill_rounds(
    tournament: &mut Tournament,
    grid: &Grid,
) -> Result<BTreeSet<(Round, EntryId)>, Fault> {
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    grid.check_within(last)?;
    let mut colourless = BTreeSet::new();
    tournament.rounds = (0..grid.paired)
        .map(|round| grid.boards(round, &mut colourless))
        .collect::<Result<_, _>>()?;
    tournament.byes = grid.byes(last.0.into());
    if tournament.settings.system.is_round_robin() {
        mark_free_rounds(tournament);
    } else if tournament.settings.rounds.is_none() {
        let last_bye = tournament.byes.last_key_value().map(|(&(round, _), _)| round);
        tournament.settings.rounds =
            tournament.latest_round().filter(|&latest| Some(latest) >= last_bye);
    }
    Ok(colourless)
}

/// TRF writes the free round of an odd round robin as a zero-point bye.
pub fn mark_free_rounds(tournament: &mut Tournament) {
    for round in (0..tournament.rounds.len()).map(Round::from_index) {
        if let [(entry, ByeKind::Zero)] = tournament.byes_in(round).collect::<Vec<_>>()[..] {
            tournament.byes.insert((round, entry), ByeKind::Free);
        }
    }
}

/// A Swiss player who is away from every round still to come, and from at least two, has left.
fn mark_withdrawals(tournament: &mut Tournament, grid: &Grid) {
    let Some(last) = tournament.settings.rounds else {
        return;
    };
    let to_come = grid.paired..last.0.into();
    for (entry, row) in tournament.entries.iter_mut().zip(&grid.rows) {
        if to_come.len() >= 2
            && to_come.clone().all(|round| row.cell(round) == Cell::Bye(ByeKind::Zero))
        {
            entry.withdrawn_from = Some(Round::from_index(grid.paired));
            for round in to_come.clone() {
                tournament.byes.remove(&(Round::from_index(round), entry.id));
            }
        }
    }
}

fn note_losses(
    tournament: &Tournament,
    grid: &Grid,
    rounds: Option<Placed<Round>>,
    warnings: &mut Vec<Message>,
) {
    if let Some(given) = rounds.filter(|given| Some(given.value) != tournament.total_rounds()) {
        warnings.push(given.place.say(msg!("rounds-not-swiss")));
    }
    if tournament.settings.system.is_round_robin() && !tournament.separations.is_empty() {
        warnings.push(msg!("apart-not-swiss"));
    }
    if grid.rows.iter().any(|row| row.has_fide_id) {
        warnings.push(msg!("trf-ids-dropped"));
    }
    if tournament.entries.iter().any(|entry| entry.id.0 != u32::from(entry.number.0)) {
        warnings.push(msg!("trf-renumbered"));
    }
}

/// The points field must be the sum of the cells. Writers differ on what else they count in it.
fn check_points(tournament: &Tournament, grid: &Grid) -> Result<(), Fault> {
    let totals = tournament.points_after(grid.paired);
    let held = dutch::virtual_points(tournament, tournament.next_round());
    for ((row, total), held) in grid.rows.iter().zip(totals).zip(held) {
        if let Some(given) = row.points.filter(|given| given.value != total)
            && !explains(tournament, row, held, given.value - total)
        {
            let problem = msg!(
                "trf-points-differ",
                number = row.number.value,
                given = given.value,
                counted = total
            );
            return Err(given.place.invalid(problem).hint(msg!("trf-points-differ-hint")));
        }
    }
    Ok(())
}

/// Whether booked byes, virtual points, postponed games or rounding make up this excess.
fn explains(
    tournament: &Tournament,
    row: &PlayerLine,
    virtual_points: Points,
    excess: Points,
) -> bool {
    let points = tournament.settings.points;
    let next = tournament.next_round();
    let bye = |cell: &Cell| {
        if let Cell::Bye(kind) = *cell { points.of(Outcome::Bye(kind)) } else { Points::ZERO }
    };
    let byes = [
        Points::ZERO,
        bye(&row.cell(next.index())),
        row.cells.iter().skip(next.index()).map(bye).sum(),
    ];
    let is_postponed = |cell: &&Cell| matches!(cell, Cell::Paired { mark: Mark::Unknown, .. });
    let postponed =
        [Points::ZERO, row.cells.iter().filter(is_postponed).map(|_| points.draw).sum()];
    let held = [Points::ZERO, virtual_points];
    let fits = |extra: Points| (excess - extra).hundredths().abs() <= 5;
    byes.iter().any(|&bye| {
        postponed.iter().any(|&draws| held.iter().any(|&held| fits(bye + draws + held)))
    })
}
