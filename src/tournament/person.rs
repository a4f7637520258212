//! Someone on the event's list of people.

use std::fmt;
use std::ops::{Index, IndexMut};

use chrono::{Datelike, NaiveDate};

use super::{PersonId, Rating, Speed};
use crate::text::coded_enum;

/// A person, who may play in any number of the event's tournaments.
#[derive(Debug, Clone, PartialEq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub club: Option<String>,
    pub region: Option<String>,
    pub federation: Option<String>,
    pub born: Option<Born>,
    pub sex: Option<Sex>,
    /// As written, such as `КМС` or `GM`.
    pub title: Option<String>,
    pub ratings: Ratings,
}

impl Person {
    pub fn named(id: PersonId, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            club: None,
            region: None,
            federation: None,
            born: None,
            sex: None,
            title: None,
            ratings: Ratings::default(),
        }
    }
}

coded_enum! {
    /// A person's sex, for categories and teams.
    pub enum Sex {
        Male = "m",
        Female = "f",
    }
}

/// A date of birth, or only its year.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Born {
    Year(u16),
    Date(NaiveDate),
}

impl Born {
    pub fn year(self) -> i32 {
        match self {
            Self::Year(year) => year.into(),
            Self::Date(date) => date.year(),
        }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn from_iso(text: &str) -> Option<Self> {
        text.parse().map(Self::Year).ok().or_else(|| text.parse().map(Self::Date).ok())
    }
}

impl fmt::Display for Born {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => year.fmt(f),
            Self::Date(date) => date.fmt(f),
        }
    }
}

/// A person's rating at each speed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ratings(pub [Option<Rating>; 3]);

impl Index<Speed> for Ratings {
    type Output = Option<Rating>;

    fn index(&self, speed: Speed) -> &Self::Output {
        &self.0[speed as usize]
    }
}

impl IndexMut<Speed> for Ratings {
    fn index_mut(&mut self, speed: Speed) -> &mut Self::Output {
        &mut self.0[speed as usize]
    }
}
