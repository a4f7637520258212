//! The records that describe the tournament as a whole.

use chrono::NaiveDate;

use super::record::{Record, round_points};
use crate::error::Result;
use crate::formats::trf::cell;
use crate::formats::trf::line::Columns;
use crate::formats::trf::settings::points_code;
use crate::formats::written_date;
use crate::game::Side;
use crate::tournament::settings::matches::{ColourPreferences, MatchRules};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{
    EventDetails, PointSystem, Points, Round, Settings, System, TeamScore, Tournament,
};

pub fn lines(tournament: &Tournament, details: &EventDetails) -> Result<Vec<Record>> {
    let (settings, is_of_teams) = (&tournament.settings, tournament.is_of_teams());
    let [start, end] =
        dates(tournament, details).map(|day| Some(day?.format("%Y/%m/%d").to_string()));
    let (words, code) = system(settings);
    let rated = tournament.entries.iter().filter(|entry| entry.rating.is_some()).count();
    let first_colour = if settings.pairing.first_colour == Side::White { 'W' } else { 'B' };
    let order: Vec<_> =
        [points_code(settings)].into_iter().chain(settings.tiebreak_codes()).collect();
    // Only `212` can say which of a team's scores ranks first.
    let tiebreaks = if order.len() > 1 && !is_of_teams {
        Record::of("202", order[1..].join(","))
    } else {
        Record::of("212", order.join(","))
    };
    let kind = if is_of_teams { "Team" } else { "Individual" };
    let optional = |code, value: Option<&String>| value.map(|value| Record::of(code, value));
    let lines = [
        Some(Record::of("012", &tournament.name)),
        optional("022", details.place.as_ref()),
        optional("042", start.as_ref()),
        optional("052", end.as_ref()),
        Some(Record::of("062", tournament.entries.len())),
        Some(Record::of("072", rated)),
        is_of_teams.then(|| Record::of("082", tournament.teams.len())),
        Some(Record::of("092", format!("{kind}: {words}"))),
        optional("102", details.chief_arbiter.as_ref()),
        optional("122", settings.time_control.as_ref()),
        round_dates(tournament),
        tournament.total_rounds().map(|last| Record::of("142", last)),
        Some(Record::of("152", first_colour)),
        points(&settings.points)?,
        Some(Record::of("182", concat!("toguz ", env!("CARGO_PKG_VERSION")))),
        Some(Record::of("192", code)),
        Some(tiebreaks),
        unusual_points(&settings.points)?,
    ];
    Ok(lines.into_iter().flatten().collect())
}

fn system(settings: &Settings) -> (&'static str, String) {
    let team = if settings.matches.boards.is_some() { "_TEAM" } else { "" };
    let (words, by, name) = match settings.system {
        System::Swiss => {
            let is_baku = settings.pairing.acceleration == Acceleration::Baku;
            let code = match settings.matches.boards {
                Some(_) => team_swiss(&settings.matches, is_baku),
                None => format!("FIDE_DUTCH{}", if is_baku { "_BAKU" } else { "" }),
            };
            return ("Swiss-System", code);
        }
        System::RoundRobin => ("Round-Robin", "BERGER", "ROUNDROBIN"),
        System::DoubleRoundRobin if settings.pairing.swap_before_second_cycle => {
            ("Double Round-Robin", "FIDE", "DOUBLEROUNDROBIN")
        }
        System::DoubleRoundRobin => ("Double Round-Robin", "BERGER", "DOUBLEROUNDROBIN"),
        System::Knockout => ("Knockout", "CUSTOM", "KNOCKOUT"),
    };
    (words, format!("{by}{team}_{name}"))
}

/// FIDE has no code for Baku on game points, so there `250` alone gives the virtual points.
fn team_swiss(rules: &MatchRules, is_baku: bool) -> String {
    let colours = match rules.colour_preferences {
        ColourPreferences::TypeA => "_TYPEA",
        ColourPreferences::TypeB => "_TYPEB",
        ColourPreferences::None => "",
    };
    let by_matches = rules.primary == TeamScore::Match;
    let scores = if by_matches { "_MP_GP" } else { "_GP_MP" };
    let scores = if rules.secondary_gives_colours { scores } else { &scores[..3] };
    format!("FIDE_TEAM{colours}{scores}{}", if is_baku && by_matches { "_BAKU" } else { "" })
}

/// The day of each round that the tournament still has.
fn days(tournament: &Tournament) -> impl Iterator<Item = (Round, NaiveDate)> {
    let last = tournament.total_rounds();
    let days = tournament.settings.timetable.iter().map(|(&round, start)| (round, start.date()));
    days.filter(move |&(round, _)| last.is_none_or(|last| round <= last))
}

/// The first and the last day: from the timetable, or else from the organiser's words.
fn dates(tournament: &Tournament, details: &EventDetails) -> [Option<NaiveDate>; 2] {
    let worded = details.dates.as_deref().and_then(written_date::span);
    let timetabled = || days(tournament).map(|(_, day)| day);
    let has = |wanted| days(tournament).any(|(round, _)| Some(round) == wanted);
    let start = worded.filter(|_| !has(Some(Round::FIRST))).map(|[start, _]| start);
    let end = worded.filter(|_| !has(tournament.total_rounds())).map(|[_, end]| end);
    [timetabled().chain(start).min(), timetabled().chain(end).max()]
}

fn round_dates(tournament: &Tournament) -> Option<Record> {
    days(tournament).next()?;
    Some(days(tournament).fold(Record::new("132"), |record, (round, day)| {
        let first = cell::column(round.index());
        record.left(Columns(first, first + cell::RESULT), &day.format("%y/%m/%d").to_string())
    }))
}

/// `162`. An absence is `A` in the standard, which one engine refuses and the other misreads, so it
/// is written only if it scores, and then as `Z`.
fn points(points: &PointSystem) -> Result<Option<Record>> {
    if *points == PointSystem::default() {
        return Ok(None);
    }
    let values = [
        ("W", points.win),
        ("D", points.draw),
        ("L", points.loss),
        ("Z", points.zero_bye),
        ("P", points.pairing_bye),
    ];
    let values = values.into_iter().filter(|&value| value != ("Z", Points::ZERO));
    let mut record = Record::new("162");
    for (column, (letter, value)) in (6..).step_by(9).zip(values) {
        record = record
            .left(Columns(column, column), letter)
            .right(Columns(column + 1, column + 4), round_points(value)?);
    }
    Ok(Some(record))
}

/// Whether forfeits or byes have values that `162` cannot give them.
pub fn has_unusual_points(points: &PointSystem) -> bool {
    let implied = [points.win, points.zero_bye, points.win, points.draw];
    [points.forfeit_win, points.forfeit_loss, points.full_bye, points.half_bye] != implied
}

/// `XXS`.
fn unusual_points(points: &PointSystem) -> Result<Option<Record>> {
    if !has_unusual_points(points) {
        return Ok(None);
    }
    let values = [
        ("W", points.win),
        ("D", points.draw),
        ("WL", points.loss),
        ("BL", points.loss),
        ("FW", points.forfeit_win),
        ("FL", points.forfeit_loss),
        ("PAB", points.pairing_bye),
        ("FPB", points.full_bye),
        ("HPB", points.half_bye),
        ("ZPB", points.zero_bye),
    ];
    let items =
        values.into_iter().map(|(code, value)| Ok(format!("{code}={}", round_points(value)?)));
    Ok(Some(Record::of("XXS", items.collect::<Result<Vec<_>>>()?.join(" "))))
}
