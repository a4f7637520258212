//! Keeping the list of categories.

use serde::Deserialize;

use super::conditions::Conditions;
use super::names::{free_name, position};
use crate::error::{Error, Remedy, Result};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::TournamentId;
use crate::tournament::settings::ranking::{Category, Filter};

/// Names a part of the field.
#[derive(Debug, Clone, Deserialize)]
pub struct AddCategory {
    pub tournament: TournamentId,
    pub name: String,
    #[serde(default)]
    pub conditions: Conditions,
}

impl Action for AddCategory {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, change| {
            if tournament.is_of_teams() {
                return Err(Error::refused(msg!("category-of-teams")));
            }
            let of_split = tournament.section.as_ref().map(|section| section.division.year);
            let year = tournament.settings.year().or(of_split).or(change.year()?);
            let filter = self.conditions.filter(year)?;
            let categories = &mut tournament.settings.ranking.categories;
            let name = free_name(&self.name, categories.iter().map(|category| &category.name))?;
            if filter == Filter::default() {
                return Err(Error::invalid(msg!("category-no-condition"))
                    .hint(msg!("category-no-condition-hint")));
            }
            let summary = msg!("log-category-added", name = &name);
            categories.push(Category { name, filter });
            Ok(Done::new(summary))
        })
    }
}

/// Removes a category that no prize needs.
#[derive(Debug, Clone, Deserialize)]
pub struct RemoveCategory {
    pub tournament: TournamentId,
    pub name: String,
}

impl Action for RemoveCategory {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (rules, name) = (&mut tournament.settings.ranking, &self.name);
            let index = position(name, rules.categories.iter().map(|category| &category.name))?;
            if let Some(prize) =
                rules.prizes.iter().find(|prize| prize.category.as_ref() == Some(name))
            {
                return Err(Error::refused(msg!(
                    "category-in-use",
                    name = name,
                    prize = &prize.name
                ))
                .hint(Remedy::RemovePrize(prize.name.clone())));
            }
            rules.categories.remove(index);
            Ok(Done::new(msg!("log-category-removed", name = name)))
        })
    }
}
