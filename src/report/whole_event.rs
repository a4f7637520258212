//! Tournaments with the event's details, read at one moment.

use chrono::{DateTime, FixedOffset};

use crate::error::Result;
use crate::ops::Question;
use crate::store::Snapshot;
use crate::tournament::{EventDetails, Sheet, Tournament, TournamentId};

/// Which tournaments to read.
#[derive(Debug, Clone, Copy)]
pub enum Reading<'a> {
    /// Every one as the hall may see it, with its sheets.
    Public,
    /// These as the arbiter sees them.
    Chosen(&'a [TournamentId]),
}

#[derive(Debug)]
pub struct WholeEvent {
    pub details: EventDetails,
    pub tournaments: Vec<Tournament>,
    /// Each tournament's sheets, if they were asked for.
    pub sheets: Vec<Vec<Sheet>>,
    /// The number and the time of the latest change.
    pub changed: Option<(i64, DateTime<FixedOffset>)>,
}

impl Question for Reading<'_> {
    type Answer = WholeEvent;

    fn answer(&self, file: &Snapshot<'_>) -> Result<WholeEvent> {
        let (mut tournaments, mut sheets) = (Vec::new(), Vec::new());
        if let Self::Chosen(ids) = self {
            tournaments = ids.iter().map(|&id| file.tournament(id)).collect::<Result<_>>()?;
        } else {
            for heading in file.headings()? {
                let mut tournament = file.tournament(heading.id)?;
                tournament.hide_held_rounds();
                tournaments.push(tournament);
                sheets.push(file.sheets(heading.id)?);
            }
        }
        let changed =
            file.log_of(None, None, None, Some(1))?.pop().map(|latest| (latest.id, latest.at));
        Ok(WholeEvent { details: file.details()?, tournaments, sheets, changed })
    }
}
