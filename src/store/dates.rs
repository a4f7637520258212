//! When a tournament was played.

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveDateTime};

use super::Snapshot;
use crate::error::Result;
use crate::formats::written_date;
use crate::tournament::{Tournament, TournamentId};

/// Where a tournament stands in the order of play. It does not depend on the order of import.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlaceInTime {
    pub date: NaiveDate,
    is_a_final: bool,
    start: Option<NaiveDateTime>,
    /// Tournaments that do not say when they were played are taken as they were made, and
    /// imported ones as they were made in their own file.
    made: Option<TournamentId>,
    name: String,
}

impl Snapshot<'_> {
    pub fn place_in_time(&self, tournament: &Tournament) -> Result<PlaceInTime> {
        let settings = &tournament.settings;
        let undated = settings.last_day().is_none().then_some(tournament.id);
        Ok(PlaceInTime {
            date: self.date_of(tournament)?,
            is_a_final: !settings.sources.is_empty(),
            start: settings.timetable.values().min().copied(),
            made: self.id_in_source(tournament.id)?.or(undated),
            name: tournament.name.clone(),
        })
    }

    /// The tournament's own date, or its timetable's. Without either it is the day on which it was
    /// first paired, kept within the event's dates.
    pub fn date_of(&self, tournament: &Tournament) -> Result<NaiveDate> {
        if let Some(date) = tournament.settings.last_day() {
            return Ok(date);
        }
        let logged = self.day_in_log(tournament.id)?;
        Ok(self.span()?.map_or(logged, |[first, last]| logged.clamp(first, last)))
    }

    /// The year in which the event begins, if its dates say.
    pub fn year(&self) -> Result<Option<i32>> {
        Ok(self.span()?.map(|[first, _]| first.year()))
    }

    fn span(&self) -> Result<Option<[NaiveDate; 2]>> {
        Ok(self.details()?.dates.as_deref().and_then(written_date::span))
    }

    fn day_in_log(&self, id: TournamentId) -> Result<NaiveDate> {
        let query = "SELECT at FROM operation_scope CROSS JOIN operation ON id = operation
            WHERE tournament = ? AND changed
            ORDER BY instr(summary, '\"log-paired') = 0, id LIMIT 1";
        let at = self.all(query, [id.0], |row| {
            row.required("at", |text| DateTime::parse_from_rfc3339(text).ok())
        })?;
        Ok(at.first().map_or_else(|| Local::now().date_naive(), DateTime::date_naive))
    }
}
