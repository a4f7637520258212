//! The event as it may be shown to anybody.

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, FixedOffset};
use serde::Serialize;

use super::overall;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::ranking::ratings::{Career, RatingList};
use crate::report::whole_event::{Reading, WholeEvent};
use crate::standings::kept::Kept;
use crate::tournament::settings::ranking::KeptTable;
use crate::tournament::{Born, EventDetails, Sheet, Tournament, TournamentId};

/// One state of the event, with only the years of birth in its tournaments.
pub struct Event {
    pub details: EventDetails,
    /// The organiser's name for it, else its only tournament's, else its file's.
    pub name: String,
    pub tournaments: Vec<Tournament>,
    /// Each tournament's sheets, if they were asked for.
    pub sheets: Vec<Vec<Sheet>>,
    /// How many tournaments of an archive have no pages.
    pub left_out: usize,
    /// The rating list of each speed that has one.
    pub lists: Vec<RatingList>,
    pub careers: Vec<Career>,
    /// The number and the time of the latest change.
    pub changed: Option<(i64, DateTime<FixedOffset>)>,
    implied: Vec<KeptTable>,
}

/// What every template knows of the event.
#[derive(Serialize)]
pub struct Heading<'e> {
    name: &'e str,
    is_named: bool,
    /// There is a rating list, and no tournament to find a board in.
    is_archive: bool,
    place: Option<&'e str>,
    dates: Option<&'e str>,
    where_and_when: String,
    organiser: Option<&'e str>,
    chief_arbiter: Option<&'e str>,
    chief_secretary: Option<&'e str>,
    /// The picture's address.
    logo: Option<&'e str>,
}

/// The organiser's picture.
pub struct Logo {
    /// Where the site keeps it.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Event {
    pub fn read(open: &OpenEvent, reading: Reading<'_>) -> Result<Self> {
        let WholeEvent { details, mut tournaments, sheets, left_out, lists, careers, changed } =
            open.ask(&reading)?;
        for entry in tournaments.iter_mut().flat_map(|tournament| &mut tournament.entries) {
            let year = entry.person.born.and_then(|born| born.year().try_into().ok());
            entry.person.born = year.map(Born::Year);
        }
        let name = details.name.clone().unwrap_or_else(|| match &tournaments[..] {
            [only] if left_out == 0 => only.name.clone(),
            _ => open.path().file_stem().unwrap_or_default().to_string_lossy().into(),
        });
        let implied = overall::implied(&tournaments, &details.tables);
        Ok(Self { details, name, tournaments, sheets, left_out, lists, careers, changed, implied })
    }

    /// The tables that are kept under a name, of those whose tournaments were all read.
    pub fn kept(&self) -> Result<Vec<Kept<'_>>> {
        let is_read = |id: &TournamentId| self.tournaments.iter().any(|read| read.id == *id);
        let whole =
            self.details.tables.iter().filter(|table| table.tournaments.iter().all(is_read));
        whole.map(|table| Kept::of(table, &self.tournaments)).collect()
    }

    /// The team and combined tables that follow from the tournaments alone. They give no medals.
    pub fn implied(&self) -> Result<Vec<Kept<'_>>> {
        Kept::each(&self.implied, &self.tournaments)
    }

    pub fn is_archive(&self) -> bool {
        self.tournaments.is_empty() && !self.lists.is_empty()
    }

    pub fn heading<'e>(&'e self, logo: Option<&'e str>) -> Heading<'e> {
        let details = &self.details;
        let (place, dates) = (details.place.as_deref(), details.dates.as_deref());
        Heading {
            name: &self.name,
            is_named: details.name.is_some(),
            is_archive: self.is_archive(),
            place,
            dates,
            where_and_when: place.into_iter().chain(dates).collect::<Vec<_>>().join(" · "),
            organiser: details.organiser.as_deref(),
            chief_arbiter: details.chief_arbiter.as_deref(),
            chief_secretary: details.chief_secretary.as_deref(),
            logo,
        }
    }

    /// `None` too if the file holds anything but a picture, since it goes into pages unescaped.
    pub fn logo(&self) -> Option<Logo> {
        let address = self.details.logo.as_deref()?.strip_prefix("data:image/")?;
        let (kind, data) = address.split_once(";base64,")?;
        let extension = match kind {
            "png" | "jpeg" | "gif" | "webp" => kind,
            "svg+xml" => "svg",
            _ => return None,
        };
        Some(Logo { path: format!("logo.{extension}"), bytes: BASE64_STANDARD.decode(data).ok()? })
    }
}
