//! Setting a federation's rating rules.

use serde::Deserialize;

use super::in_order::RateAll;
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::settings::ranking::{RatingFormula, RatingRules};

/// Replaces the rules, and rates again by them whatever has been rated.
#[derive(Debug, Clone, Deserialize)]
pub struct SetRatingRules {
    pub formula: Option<RatingFormula>,
    pub k_factor: Option<u16>,
    pub first_games: Option<u16>,
    pub inactive_months: Option<u16>,
}

impl Action for SetRatingRules {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let Self { formula, k_factor, first_games, inactive_months } = *self;
        for (field, value, most) in [
            ("k_factor", k_factor, 400),
            ("first_games", first_games, 100),
            ("inactive_months", inactive_months, 600),
        ] {
            if value.is_some_and(|value| !(1..=most).contains(&value)) {
                return Err(Error::invalid(msg!("value-number", least = 1, most = most)).at(field));
            }
        }
        let mut details = change.details()?;
        let in_order = details.ratings.in_order;
        details.ratings = RatingRules { in_order, formula, k_factor, first_games, inactive_months };
        change.save_details(&details)?;
        let done = Done::new(msg!("log-rating-rules"));
        if !details.ratings.is_in_order() {
            return Ok(done);
        }
        let rated = RateAll { only: Some(Vec::new()) }.apply(change)?;
        Ok(done.noting([rated.summary]).noting(rated.notes))
    }
}
