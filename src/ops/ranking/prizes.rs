//! Keeping the prize list.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::names::{free_name, position};
use crate::error::Result;
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::TournamentId;
use crate::tournament::settings::ranking::Prize;

/// Adds a prize at the end of the list, or `before` another.
#[derive(Debug, Clone, Deserialize)]
pub struct AddPrize {
    pub tournament: TournamentId,
    pub name: String,
    pub category: Option<String>,
    pub places: NonZeroU16,
    #[serde(default)]
    pub extra: bool,
    pub before: Option<String>,
}

impl Action for AddPrize {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let rules = &mut tournament.settings.ranking;
            let names = || rules.prizes.iter().map(|prize| &prize.name);
            let name = free_name(&self.name, names())?;
            if let Some(category) = &self.category {
                let categories = rules.categories.iter().map(|category| &category.name);
                position(category, categories).map_err(|error| error.at("category"))?;
            }
            let before = self.before.as_ref().map(|other| position(other, names())).transpose();
            let index = before.map_err(|error| error.at("before"))?.unwrap_or(rules.prizes.len());
            let summary = msg!("log-prize-added", name = &name, position = index + 1);
            let (category, places) = (self.category.clone(), self.places.get());
            rules.prizes.insert(index, Prize { name, category, places, extra: self.extra });
            Ok(Done::new(summary))
        })
    }
}

/// Takes a prize off the list.
#[derive(Debug, Clone, Deserialize)]
pub struct RemovePrize {
    pub tournament: TournamentId,
    pub name: String,
}

impl Action for RemovePrize {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let prizes = &mut tournament.settings.ranking.prizes;
            prizes.remove(position(&self.name, prizes.iter().map(|prize| &prize.name))?);
            Ok(Done::new(msg!("log-prize-removed", name = &self.name)))
        })
    }
}
