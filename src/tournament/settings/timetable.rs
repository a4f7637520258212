//! When rounds start, as text: `1=2026-03-21 10:00,2=15:00`.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime};

use crate::text::{Message, msg};
use crate::tournament::{Round, limits};

const LAYOUTS: [&str; 3] = ["%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M", "%Y-%m-%dT%H:%M"];

/// A day as it is typed, or what should have been typed.
pub fn read_day(text: &str) -> Result<NaiveDate, Message> {
    let days = ["%Y-%m-%d", "%d.%m.%Y"].map(|form| NaiveDate::parse_from_str(text.trim(), form));
    let day = days.into_iter().flatten().find(|day| (1900..=2999).contains(&day.year()));
    day.ok_or(msg!("value-day"))
}

pub(super) fn write(timetable: &BTreeMap<Round, NaiveDateTime>) -> Option<String> {
    let times = timetable.iter().map(|(round, at)| format!("{round}={}", at.format(LAYOUTS[0])));
    Some(times.collect::<Vec<_>>().join(",")).filter(|times| !times.is_empty())
}

/// Changes the rounds that the text names. A time alone keeps the day before it, and nothing
/// clears the round.
pub(super) fn amend(timetable: &mut BTreeMap<Round, NaiveDateTime>, text: &str) -> Option<()> {
    let mut latest: Option<NaiveDateTime> = None;
    for item in text.split(',') {
        let (round, start) = item.split_once('=')?;
        let round = round.trim().parse().ok().filter(|n| (1..=limits::ROUNDS).contains(n))?;
        let start = start.trim();
        if start.is_empty() {
            timetable.remove(&Round(round));
            continue;
        }
        let dated = LAYOUTS.iter().find_map(|form| NaiveDateTime::parse_from_str(start, form).ok());
        let same_day =
            || Some(latest?.date().and_time(NaiveTime::parse_from_str(start, "%H:%M").ok()?));
        latest = dated.or_else(same_day);
        timetable.insert(Round(round), latest?);
    }
    Some(())
}
