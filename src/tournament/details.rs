//! What the organiser says of the event as a whole.

use serde::{Deserialize, Serialize};

use super::settings::ranking::{KeptTable, RatingRules};
use crate::error::{Error, Result};
use crate::text::{Message, coded_enum, fold, msg};

/// The heading of the site and the printouts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EventDetails {
    pub name: Option<String>,
    pub place: Option<String>,
    /// As the organiser words them.
    pub dates: Option<String>,
    pub organiser: Option<String>,
    pub chief_arbiter: Option<String>,
    pub chief_secretary: Option<String>,
    /// What the chief arbiter tells the hall on its screen.
    pub message: Option<String>,
    /// The picture as a `data:` address, so that the event file alone is the whole event.
    pub logo: Option<String>,
    /// The team and combined standings that have a name of their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<KeptTable>,
    #[serde(skip_serializing_if = "RatingRules::is_default")]
    pub ratings: RatingRules,
}

impl EventDetails {
    /// The kept table with this name, or with this unambiguous part of a name.
    pub fn find_table(&self, query: &str) -> Result<&KeptTable> {
        let names = || self.tables.iter().map(|table| table.name.as_str());
        match fold::best_matches(query, names())[..] {
            [index] => Ok(&self.tables[index]),
            _ => Err(Error::not_found(msg!("table-unknown", query = query))
                .with_details(names().map(Message::verbatim))
                .hint(msg!("table-unknown-hint"))),
        }
    }
}

coded_enum! {
    /// One of the details that are a line of text.
    pub enum Detail {
        Name = "name",
        Place = "place",
        Dates = "dates",
        Organiser = "organiser",
        ChiefArbiter = "chief-arbiter",
        ChiefSecretary = "chief-secretary",
        Message = "message",
    }
}

impl EventDetails {
    pub fn get(&self, detail: Detail) -> Option<&str> {
        let text = match detail {
            Detail::Name => &self.name,
            Detail::Place => &self.place,
            Detail::Dates => &self.dates,
            Detail::Organiser => &self.organiser,
            Detail::ChiefArbiter => &self.chief_arbiter,
            Detail::ChiefSecretary => &self.chief_secretary,
            Detail::Message => &self.message,
        };
        text.as_deref()
    }

    pub fn set(&mut self, detail: Detail, text: Option<String>) {
        match detail {
            Detail::Name => self.name = text,
            Detail::Place => self.place = text,
            Detail::Dates => self.dates = text,
            Detail::Organiser => self.organiser = text,
            Detail::ChiefArbiter => self.chief_arbiter = text,
            Detail::ChiefSecretary => self.chief_secretary = text,
            Detail::Message => self.message = text,
        }
    }
}
