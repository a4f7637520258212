//! One line of a rating account.
//!
//! A list reads every step of a federation, so they are written as arrays of numbers.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::standings::rating_change::moved;
use crate::text::{Message, msg};
use crate::tournament::{Points, Rating, TournamentId};

/// Something that moved a rating, or could have.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
pub struct Step {
    #[serde(deserialize_with = "day")]
    pub date: NaiveDate,
    /// The rating that it left.
    pub rating: Option<Rating>,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Played(Played),
    /// With its reason. One without a reason is a rating that was simply edited.
    Adjusted(Amount, Option<String>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Amount {
    By(i32),
    To(Rating),
}

/// One person's tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub struct Played {
    pub tournament: TournamentId,
    /// The rating on the start list.
    pub entered: Option<Rating>,
    /// The rating that the change was worked out from. With no change, a newcomer's first rating.
    pub basis: Option<Rating>,
    /// Against rated opponents, as is the score.
    pub games: u16,
    pub score: Points,
    pub change: Option<i32>,
}

impl Step {
    /// A step whose rating is still to be counted.
    pub fn new(date: NaiveDate, cause: Cause) -> Self {
        Self { date, rating: None, cause }
    }

    pub fn played(&self) -> Option<&Played> {
        match &self.cause {
            Cause::Played(played) => Some(played),
            Cause::Adjusted(..) => None,
        }
    }

    pub fn is_of(&self, tournament: TournamentId) -> bool {
        self.played().is_some_and(|played| played.tournament == tournament)
    }

    pub(super) fn count_from(&mut self, before: Option<Rating>) {
        self.rating = match self.cause {
            Cause::Played(Played { basis, change, .. }) => {
                before.or(basis).map(|rating| moved(rating, change.unwrap_or(0)))
            }
            Cause::Adjusted(Amount::By(points), _) => before.map(|rating| moved(rating, points)),
            Cause::Adjusted(Amount::To(rating), _) => Some(rating),
        };
    }
}

impl Amount {
    /// An adjustment in words.
    pub fn described(self, date: NaiveDate, reason: Option<&str>) -> Message {
        let amount = match self {
            Self::By(points) => format!("{points:+}"),
            Self::To(rating) => format!("= {rating}"),
        };
        let reason = reason.map_or_else(|| msg!("rating-by-hand"), Message::verbatim);
        msg!("rating-adjustment", date = date.to_string(), amount = amount, reason = reason)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let day = self.date.year() * 10_000 + (self.date.month() * 100 + self.date.day()) as i32;
        (day, self.rating, &self.cause).serialize(to)
    }
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { tournament, entered, basis, games, score, change } = self;
        (tournament, entered, basis, games, score, change).serialize(to)
    }
}

fn day<'de, D: Deserializer<'de>>(from: D) -> Result<NaiveDate, D::Error> {
    let digits = u32::deserialize(from)?;
    NaiveDate::from_ymd_opt((digits / 10_000) as i32, digits / 100 % 100, digits % 100)
        .ok_or_else(|| de::Error::custom("no such day"))
}
