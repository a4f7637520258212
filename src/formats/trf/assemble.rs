//! The second step of reading: from the records to a tournament.

use super::TrfFile;
use super::cell::{Cell, Mark};
use super::fault::{Fault, Placed};
use super::grid::Grid;
use super::line::Field;
use super::player::{PlayerLine, tidy_value};
use super::records::Records;
use super::rulings::{BookedBye, Rulings};
use super::system::Declared;
use crate::game::Side;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{
    ByeKind, EntryId, Outcome, Points, Round, Settings, StartNumber, System, Tournament, limits,
};

pub fn assemble(mut records: Records) -> Result<TrfFile, Fault> {
    records.check_individual()?;
    let mut grid = Grid::new(std::mem::take(&mut records.players), records.ranks_by_line)?;
    records.rulings.check_players(grid.rows.len())?;
    book_byes(&mut grid, &records.rulings)?;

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
    let states_rounds = tournament.total_rounds().is_some();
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
    (tournament.separations, tournament.adjustments) = records.rulings.into_lists();
    check_points(&tournament, &grid)?;
    mark_withdrawals(&mut tournament, &grid);
    note_losses(&tournament, &grid, &mut warnings);
    Ok(TrfFile {
        tournament,
        details: records.heading.details(),
        states_rounds,
        states_first_colour: first_colour.is_some(),
        foreign_system: declared.and_then(|declared| declared.value.foreign),
        colourless,
        warnings,
    })
}

fn book_byes(grid: &mut Grid, rulings: &Rulings) -> Result<(), Fault> {
    rulings.byes.iter().try_for_each(|&bye| grid.book(bye))?;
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
    settings.ranking.tiebreaks = records.standings_order.or(records.tiebreaks).map(|list| {
        let mut codes = tiebreak_codes(list);
        if codes.first().is_some_and(|code| code.eq_ignore_ascii_case("PTS")) {
            codes.remove(0);
        } else if records.standings_order.is_some() {
            warnings.push(list.place.say(msg!("trf-points-not-first")));
            codes.retain(|code| !code.eq_ignore_ascii_case("PTS"));
        }
        codes
    });
    Ok(settings)
}

fn tiebreak_codes(list: Field) -> Vec<String> {
    list.value.split([',', ' ']).filter_map(tidy_value).take(limits::LINE).collect()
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
        if suits_baku && grid.paired > 0 {
            let group_a =
                &tournament.entries[..(2 * grid.rows.len().div_ceil(4)).min(grid.rows.len())];
            settings.pairing.last_accelerated = group_a.last().map(|entry| entry.id);
        }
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
fn fill_rounds(tournament: &mut Tournament, grid: &Grid) -> Result<Vec<(Round, EntryId)>, Fault> {
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    grid.check_within(last)?;
    let mut colourless = Vec::new();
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
fn mark_free_rounds(tournament: &mut Tournament) {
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

fn note_losses(tournament: &Tournament, grid: &Grid, warnings: &mut Vec<Message>) {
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
    for (index, (row, total)) in grid.rows.iter().zip(totals).enumerate() {
        if let Some(given) = row.points.filter(|given| given.value != total)
            && !explains(tournament, index, row, given.value - total)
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
fn explains(tournament: &Tournament, index: usize, row: &PlayerLine, excess: Points) -> bool {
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
    let held = [Points::ZERO, virtual_points(tournament, index, next)];
    let fits = |extra: Points| (excess - extra).hundredths().abs() <= 5;
    byes.iter().any(|&bye| {
        postponed.iter().any(|&draws| held.iter().any(|&held| fits(bye + draws + held)))
    })
}

fn virtual_points(tournament: &Tournament, index: usize, round: Round) -> Points {
    tournament
        .virtual_points
        .get(&(round, tournament.entries[index].id))
        .copied()
        .unwrap_or_default()
}
