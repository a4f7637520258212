//! The settings that a file's records give.

use super::fault::{Fault, Placed};
use super::grid::Grid;
use super::line::shown;
use super::player::tidy_value;
use super::records::Records;
use super::system::Declared;
use crate::standings::Chain;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{Points, Settings, System, TeamScore, Tournament, limits};

/// More codes than a chain can hold.
const TIEBREAKS_READ: usize = 50;

pub fn general(records: &Records) -> Result<Settings, Fault> {
    Ok(Settings {
        rounds: records.rounds.map(|given| given.value),
        points: records.scoring.system()?,
        time_control: tidy_value(records.heading.time_control),
        ..Settings::default()
    })
}

/// The score that ranks teams: as the system says, or else as the order of the standings begins.
pub fn primary_score(records: &Records) -> TeamScore {
    let by_system = records.declared().and_then(|declared| declared.value.primary);
    let begins_with_games = records.standings_order.is_some_and(|order| {
        order.value.get(..4).is_some_and(|code| code.eq_ignore_ascii_case("GPTS"))
    });
    by_system.unwrap_or(if begins_with_games { TeamScore::Game } else { TeamScore::Match })
}

/// The code of the score that ranks before any tie-break.
pub fn points_code(settings: &Settings) -> &'static str {
    match settings.matches.boards.map(|_| settings.matches.primary) {
        Some(TeamScore::Match) => "MPTS",
        Some(TeamScore::Game) => "GPTS",
        None => "PTS",
    }
}

/// The codes that toguz knows. They change no pairing, so the others cost only a warning.
pub fn tiebreaks(
    records: &Records,
    settings: &Settings,
    warnings: &mut Vec<Message>,
) -> Option<Vec<String>> {
    let list = records.standings_order.or(records.tiebreaks)?;
    let is_points =
        |code: &&str| ["PTS", points_code(settings)].iter().any(|it| code.eq_ignore_ascii_case(it));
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

/// `grid` holds those who are paired: the players, or the teams.
pub fn adopt_system(
    tournament: &mut Tournament,
    declared: &Placed<Declared>,
    records: &Records,
    grid: &Grid,
) -> Result<(), Fault> {
    let Placed { value: declared, place } = declared;
    let settings = &mut tournament.settings;
    settings.system = declared.system;
    let is_of_teams = settings.matches.boards.is_some();
    if is_of_teams {
        settings.matches.colour_preferences = declared.colour_preferences;
        settings.matches.secondary_gives_colours = declared.secondary_gives_colours;
    }
    if declared.baku {
        let points = if is_of_teams { settings.matches.point_system() } else { settings.points };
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
        let stated = settings.rounds.map(|last| usize::from(last.0));
        if stated == Some(2 * cycle) || (grid.paired > cycle && grid.most_meetings() > 1) {
            settings.system = System::DoubleRoundRobin;
        }
        // One that began by another table may need more rounds than Berger's.
        let cycles = if settings.system == System::DoubleRoundRobin { 2 } else { 1 };
        if grid.paired > cycles * cycle && grid.most_meetings() <= cycles {
            settings.pairing.extra_rounds = (grid.paired - cycles * cycle) as u16;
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
