//! The event's name, place, dates, officials and logo.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Action, Change, Done, one_line};
use crate::error::{Error, Result, View};
use crate::formats::picture;
use crate::text::{Coded, msg};
use crate::tournament::Detail;

/// Changes the details that are named. Blank text removes one.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct AmendDetails {
    pub details: BTreeMap<Detail, String>,
    pub was: BTreeMap<Detail, String>,
    #[serde(skip)]
    pub logo: Option<Logo>,
    pub no_logo: bool,
}

/// A picture's file.
#[derive(Debug, Clone, PartialEq)]
pub struct Logo {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Action for AmendDetails {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let mut details = change.details()?;
        for (&detail, typed) in &self.details {
            let was = self.was.get(&detail);
            if was == Some(typed) {
                continue;
            }
            let wanted = one_line(typed).map_err(|error| error.at(detail.code()))?;
            let now = details.get(detail).unwrap_or_default();
            if was.is_some_and(|was| was != now) && wanted.as_deref().unwrap_or_default() != now {
                return Err(Error::stale(msg!("value-now", value = now))
                    .at(detail.code())
                    .hint(View::Log));
            }
            details.set(detail, wanted);
        }
        if self.no_logo || self.logo.is_some() {
            details.logo = self
                .logo
                .as_ref()
                .map(Logo::address)
                .transpose()
                .map_err(|error| error.at("logo"))?;
        }
        change.save_details(&details)?;
        Ok(Done::new(msg!("log-details-set")))
    }
}

impl Logo {
    /// Every printout carries its own copy of the logo.
    pub const MOST_MEGABYTES: u64 = 2;

    fn address(&self) -> Result<String> {
        if self.bytes.len() as u64 > Self::MOST_MEGABYTES << 20 {
            let message = msg!("disk-too-large", path = &self.name, limit = Self::MOST_MEGABYTES);
            return Err(Error::too_large(message).hint(msg!("site-logo-unknown-hint")));
        }
        picture::data_address(&self.bytes).ok_or_else(|| {
            Error::invalid(msg!("site-logo-unknown", path = &self.name))
                .hint(msg!("site-logo-unknown-hint"))
        })
    }
}
