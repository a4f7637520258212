//! The records that describe the tournament as a whole.

use super::{Record, round_points};
use crate::error::Result;
use crate::formats::trf::cell;
use crate::formats::trf::line::Columns;
use crate::game::Side;
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{EventDetails, PointSystem, Settings, System, Tournament};

pub fn lines(tournament: &Tournament, details: &EventDetails) -> Result<Vec<Record>> {
    let settings = &tournament.settings;
    let (start, end) = dates(settings, details);
    let (words, code) = system(settings);
    let rated = tournament.entries.iter().filter(|entry| entry.rating.is_some()).count();
    let first_colour = if settings.pairing.first_colour == Side::White { 'W' } else { 'B' };
    let order = ["PTS"].into_iter().chain(settings.tiebreak_codes()).collect::<Vec<_>>();
    let tiebreaks = if order.len() > 1 {
        Record::of("202", order[1..].join(","))
    } else {
        Record::of("212", order[0])
    };
    let optional = |code, value: Option<&String>| value.map(|value| Record::of(code, value));
    let lines = [
        Some(Record::of("012", &tournament.name)),
        optional("022", details.place.as_ref()),
        optional("042", start.as_ref()),
        optional("052", end.as_ref()),
        Some(Record::of("062", tournament.entries.len())),
        Some(Record::of("072", rated)),
        Some(Record::of("092", format!("Individual: {words}"))),
        optional("102", details.chief_arbiter.as_ref()),
        optional("122", settings.time_control.as_ref()),
        round_dates(settings),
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

fn system(settings: &Settings) -> (&'static str, &'static str) {
    match settings.system {
        System::Swiss if settings.pairing.acceleration == Acceleration::Baku => {
            ("Swiss-System", "FIDE_DUTCH_BAKU")
        }
        System::Swiss => ("Swiss-System", "FIDE_DUTCH"),
        System::RoundRobin => ("Round-Robin", "BERGER_ROUNDROBIN"),
        System::DoubleRoundRobin if settings.pairing.swap_before_second_cycle => {
            ("Double Round-Robin", "FIDE_DOUBLEROUNDROBIN")
        }
        System::DoubleRoundRobin => ("Double Round-Robin", "BERGER_DOUBLEROUNDROBIN"),
        System::Knockout => ("Knockout", "CUSTOM_KNOCKOUT"),
    }
}

/// The first and the last day: from the timetable, or else as the organiser words them.
fn dates(settings: &Settings, details: &EventDetails) -> (Option<String>, Option<String>) {
    let days = || settings.timetable.values().map(|start| start.format("%Y/%m/%d").to_string());
    if !settings.timetable.is_empty() {
        return (days().min(), days().max());
    }
    match details.dates.as_deref().and_then(|dates| dates.split_once(" – ")) {
        Some((start, end)) => (Some(start.into()), Some(end.into())),
        None => (details.dates.clone(), None),
    }
}

fn round_dates(settings: &Settings) -> Option<Record> {
    let record = settings.timetable.iter().fold(Record::new("132"), |record, (round, start)| {
        let first = cell::column(round.index());
        record.left(Columns(first, first + cell::RESULT), &start.format("%y/%m/%d").to_string())
    });
    (!settings.timetable.is_empty()).then_some(record)
}

fn points(points: &PointSystem) -> Result<Option<Record>> {
    if *points == PointSystem::default() {
        return Ok(None);
    }
    let values = [
        ("W", points.win),
        ("D", points.draw),
        ("L", points.loss),
        ("A", points.zero_bye),
        ("P", points.pairing_bye),
    ];
    let mut record = Record::new("162");
    for (column, (letter, value)) in (6..).step_by(9).zip(values) {
        record = record
            .left(Columns(column, column), letter)
            .right(Columns(column + 1, column + 4), round_points(value)?);
    }
    Ok(Some(record))
}

/// `XXS`, if forfeits or byes have values that `162` cannot give them.
fn unusual_points(points: &PointSystem) -> Result<Option<Record>> {
    let implied = [points.win, points.zero_bye, points.win, points.draw];
    if [points.forfeit_win, points.forfeit_loss, points.full_bye, points.half_bye] == implied {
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
