//! Keeping team or combined standings under a name.

use serde::Deserialize;

use super::names::{free_name, position};
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::TournamentId;
use crate::tournament::settings::ranking::{KeptTable, Sum};

/// Keeps a table, which from then on is awarded, printed and published.
#[derive(Debug, Clone, Deserialize)]
pub struct KeepTable {
    pub name: String,
    #[serde(default)]
    pub tournaments: Vec<TournamentId>,
    pub sum: Sum,
}

impl Action for KeepTable {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let mut details = change.details()?;
        let name = free_name(&self.name, details.tables.iter().map(|table| &table.name))?;
        let mut tournaments = Vec::new();
        for heading in change.headings()?.iter().filter(|one| self.tournaments.contains(&one.id)) {
            if !change.view(heading.id)?.is_of_teams() {
                tournaments.push(heading.id);
            }
        }
        if tournaments.is_empty() {
            return Err(Error::refused(msg!("table-no-tournaments")).at("tournaments"));
        }
        let summary = msg!("log-table-kept", name = &name, count = tournaments.len());
        details.tables.push(KeptTable { name, tournaments, sum: self.sum.clone() });
        change.save_details(&details)?;
        Ok(Done::new(summary))
    }
}

/// Stops keeping a table. Its tournaments stay as they are.
#[derive(Debug, Clone, Deserialize)]
pub struct RemoveTable {
    pub name: String,
}

impl Action for RemoveTable {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let mut details = change.details()?;
        let tables = &mut details.tables;
        tables.remove(position(&self.name, tables.iter().map(|table| &table.name))?);
        change.save_details(&details)?;
        Ok(Done::new(msg!("log-table-removed", name = &self.name)))
    }
}
