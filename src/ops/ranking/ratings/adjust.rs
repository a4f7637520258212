//! The secretary's own facts: a starting value, and dated adjustments.

use chrono::Local;
use serde::Deserialize;

use super::book::Book;
use super::career::person;
use super::in_order::RateAll;
use super::list::day;
use super::posting::Posting;
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done, one_line};
use crate::standings::ratings::{Account, Amount, Cause, Step};
use crate::text::{Message, coded_enum, msg};
use crate::tournament::{PersonId, Rating, Speed, limits};

coded_enum! {
    /// What is done to a rating.
    pub enum How {
        By = "by",
        To = "to",
        /// Sets the value from before the first tournament.
        Start = "start",
        /// Takes back the adjustments of one day.
        Cancel = "cancel",
    }
}

/// Changes one of a person's ratings from some day on.
#[derive(Debug, Clone, Deserialize)]
pub struct AdjustRating {
    pub person: PersonId,
    #[serde(default)]
    pub speed: Speed,
    pub how: How,
    pub value: Option<i32>,
    /// Today, unless given.
    pub date: Option<String>,
    pub reason: Option<String>,
}

impl Action for AdjustRating {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (book, before) = (Book::adopt(change)?, person(change, self.person)?);
        let mut account = book.caught_up(change, &before, self.speed)?;
        let what = self.edit(&mut account)?;
        account.recount();
        let mut posting = Posting::default();
        posting.save(change, before.clone(), self.speed, &account)?;
        let mut notes = posting.reseed_waiting(change)?;
        if change.details()?.ratings.is_in_order() {
            notes.extend(RateAll { only: Some(Vec::new()) }.apply(change)?.notes);
        }
        let now = person(change, self.person)?.ratings[self.speed];
        let (name, speed) = (before.name, self.speed.name());
        Ok(Done::new(msg!("log-rating-adjusted", name = name, speed = speed, what = what))
            .noting(now.map(|rating| msg!("rating-now", rating = rating)))
            .noting(notes))
    }
}

impl AdjustRating {
    fn edit(&self, account: &mut Account) -> Result<Message> {
        let today = Local::now().date_naive();
        let date = day(self.date.as_deref(), "date")?.unwrap_or(today);
        let amount = match self.how {
            How::Start => {
                let start = *account.start.insert(self.rating()?);
                return Ok(msg!("rating-starts-at", rating = start));
            }
            How::Cancel => {
                let is_meant = |step: &Step| step.played().is_none() && step.date == date;
                if !account.steps.iter().any(is_meant) {
                    let message = msg!("rating-no-adjustment", date = date.to_string());
                    return Err(Error::not_found(message).at("date"));
                }
                account.remove(is_meant);
                return Ok(msg!("rating-adjustment-cancelled", date = date.to_string()));
            }
            _ if date > today => return Err(Error::invalid(msg!("rating-date-ahead")).at("date")),
            How::To => Amount::To(self.rating()?),
            How::By if account.before(account.until(date).len()).is_none() => {
                return Err(Error::refused(msg!("rating-none-then", date = date.to_string()))
                    .at("value")
                    .hint(msg!("rating-none-then-hint")));
            }
            How::By => Amount::By(self.points()?),
        };
        let reason = one_line(self.reason.as_deref().unwrap_or_default());
        let reason = reason.map_err(|error| error.at("reason"))?;
        let reason =
            reason.ok_or_else(|| Error::invalid(msg!("rating-reason-needed")).at("reason"))?;
        let words = amount.described(date, Some(&reason));
        account.add(Step::new(date, Cause::Adjusted(amount, Some(reason))));
        Ok(words)
    }

    fn rating(&self) -> Result<Rating> {
        let rating = self.value.and_then(|value| u16::try_from(value).ok());
        let rating = rating.filter(|rating| (1..=limits::RATING).contains(rating));
        let wrong = || Error::invalid(msg!("value-number", least = 1, most = limits::RATING));
        rating.map(Rating).ok_or_else(|| wrong().at("value"))
    }

    fn points(&self) -> Result<i32> {
        let most = limits::RATING.into();
        let points = self.value.filter(|points| (1..=most).contains(&points.unsigned_abs()));
        points.ok_or_else(|| Error::invalid(msg!("rating-points-needed")).at("value"))
    }
}
