//! Tournaments with the event's details and its rating list, read at one moment.

use chrono::{DateTime, FixedOffset, Months};
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::ops::Question;
use crate::ops::ranking::ratings::{Career, Careers, IsRated, ListOf, RatingList};
use crate::standings::ratings::Cause;
use crate::store::Snapshot;
use crate::text::Coded;
use crate::tournament::settings::read_day;
use crate::tournament::{EventDetails, Sheet, Speed, Tournament, TournamentId};

/// A file with more tournaments than this is an archive.
const LARGEST_EVENT: usize = 100;

/// Which tournaments to read.
#[derive(Debug, Clone, Copy)]
pub enum Reading<'a> {
    /// As the hall may see them, with their sheets and the rating list.
    Public(&'a Scope),
    /// These as the arbiter sees them.
    Chosen(&'a [TournamentId]),
}

/// How much is published.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// An archive's past tournaments too.
    pub all: bool,
    /// The day of the rating list, as typed.
    pub date: Option<String>,
    /// The day from which it counts the change. By default, a year before its day or its last tournament.
    pub since: Option<String>,
}

#[derive(Debug, Default)]
pub struct WholeEvent {
    pub details: EventDetails,
    pub tournaments: Vec<Tournament>,
    /// Each tournament's sheets, if they were asked for.
    pub sheets: Vec<Vec<Sheet>>,
    /// How many tournaments of an archive were not read.
    pub left_out: usize,
    /// One for each speed at which anybody is rated, once ratings have been applied.
    pub lists: Vec<RatingList>,
    /// Everybody's, if ratings have been applied.
    pub careers: Vec<Career>,
    /// The number and the time of the latest change.
    pub changed: Option<(i64, DateTime<FixedOffset>)>,
}

impl Question for Reading<'_> {
    type Answer = WholeEvent;

    fn answer(&self, file: &Snapshot<'_>) -> Result<WholeEvent> {
        let changed =
            file.log_of(None, None, None, Some(1))?.pop().map(|latest| (latest.id, latest.at));
        let mut whole = WholeEvent { details: file.details()?, changed, ..WholeEvent::default() };
        match self {
            Self::Chosen(ids) => {
                whole.tournaments =
                    ids.iter().map(|&id| file.tournament(id)).collect::<Result<_>>()?;
            }
            Self::Public(scope) => {
                if IsRated.answer(file)? {
                    whole.careers = Careers.answer(file)?;
                    whole.lists = lists(file, scope, &whole.careers)?;
                }
                whole.read_tournaments(file, scope)?;
            }
        }
        Ok(whole)
    }
}

impl WholeEvent {
    fn read_tournaments(&mut self, file: &Snapshot<'_>, scope: &Scope) -> Result<()> {
        let (headings, mut past) = (file.headings()?, FxHashSet::default());
        if headings.len() > LARGEST_EVENT && !scope.all {
            past.extend(file.source_tournaments()?.iter().map(|taken| taken.tournament));
            let lines = self.careers.iter().flat_map(|career| &career.lines);
            past.extend(lines.filter_map(|line| match &line.cause {
                Cause::Played(played) => Some(played.tournament),
                Cause::Adjusted(..) => None,
            }));
        }
        for heading in headings.iter().filter(|heading| !past.contains(&heading.id)) {
            let mut tournament = file.tournament(heading.id)?;
            tournament.hide_held_rounds();
            self.tournaments.push(tournament);
            self.sheets.push(file.sheets(heading.id)?);
        }
        self.left_out = headings.len() - self.tournaments.len();
        Ok(())
    }
}

fn lists(file: &Snapshot<'_>, scope: &Scope, careers: &[Career]) -> Result<Vec<RatingList>> {
    let day = scope.date.as_deref().and_then(|typed| read_day(typed).ok());
    let latest = || careers.iter().filter_map(|career| Some(career.lines.last()?.date)).max();
    let a_year_before =
        || Some(day.or_else(latest)?.checked_sub_months(Months::new(12))?.to_string());
    let since = scope.since.clone().or_else(a_year_before);
    let mut lists = Vec::new();
    for &speed in Speed::ALL {
        let wanted =
            ListOf { speed, date: scope.date.clone(), since: since.clone(), ..ListOf::default() };
        lists.extend(Some(wanted.answer(file)?).filter(|list| !list.rows.is_empty()));
    }
    Ok(lists)
}
