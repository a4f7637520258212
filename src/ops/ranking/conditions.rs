//! A part of the field as the arbiter describes it, with ages in place of years of birth.

use chrono::{Datelike, Local};
use serde::Deserialize;

use crate::error::{Error, Result};
use crate::ops::one_line;
use crate::text::msg;
use crate::tournament::settings::ranking::Filter;
use crate::tournament::{Rating, Sex};

/// Conditions that a player must all meet. Every limit is inclusive.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Conditions {
    pub sex: Option<Sex>,
    /// The age that a player turns in the event's year.
    pub under: Option<u8>,
    pub over: Option<u8>,
    /// The year in which ages are counted, if not the event's.
    pub year: Option<u16>,
    pub min_rating: Option<Rating>,
    pub max_rating: Option<Rating>,
    pub club: Option<String>,
    pub region: Option<String>,
    pub federation: Option<String>,
}

impl Conditions {
    /// The default filter if there is no condition. An event with no year is taken for this year's.
    pub fn filter(&self, event_year: Option<i32>) -> Result<Filter> {
        let impossible = |field| {
            Err(Error::invalid(msg!("category-impossible"))
                .at(field)
                .hint(msg!("category-impossible-hint")))
        };
        if self.over.zip(self.under).is_some_and(|(least, most)| least > most) {
            return impossible("over");
        }
        if self.min_rating.zip(self.max_rating).is_some_and(|(least, most)| least > most) {
            return impossible("min_rating");
        }
        let year = self.year.map(i32::from).or(event_year).unwrap_or_else(|| Local::now().year());
        let follows_event = self.year.is_none() && self.under.or(self.over).is_some();
        let name = |typed: &Option<String>| typed.as_deref().map_or(Ok(None), one_line);
        Ok(Filter {
            sex: self.sex,
            born_from: self.under.map(|age| year - i32::from(age)),
            born_to: self.over.map(|age| year - i32::from(age)),
            assumed_year: follows_event.then_some(year),
            min_rating: self.min_rating,
            max_rating: self.max_rating,
            club: name(&self.club)?,
            region: name(&self.region)?,
            federation: name(&self.federation)?,
        })
    }
}
