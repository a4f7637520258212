//! A tournament's name.

use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, Snapshot, one_line};
use crate::text::msg;
use crate::tournament::TournamentId;

#[derive(Debug, Clone, Deserialize)]
pub struct RenameTournament {
    pub tournament: TournamentId,
    pub name: String,
    pub was: Option<String>,
}

impl Action for RenameTournament {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, change| {
            let name = free_name(change, &self.name, Some(tournament.id))?;
            let old = std::mem::replace(&mut tournament.name, name);
            if self.was.as_ref().is_some_and(|was| *was != old) && old != tournament.name {
                return Err(Error::stale(msg!("value-now", value = old))
                    .at("name")
                    .hint(View::Log));
            }
            Ok(Done::new(msg!("log-tournament-renamed", old = old, new = &tournament.name)))
        })
    }
}

/// The name as it is stored, if no other tournament has it.
pub(super) fn free_name(
    event: &Snapshot<'_>,
    typed: &str,
    own: Option<TournamentId>,
) -> Result<String> {
    let name = one_line(typed).map_err(|error| error.at("name"))?.ok_or_else(|| {
        Error::invalid(msg!("tournament-no-name")).at("name").hint(msg!("tournament-no-name-hint"))
    })?;
    let is_taken = |other: &str| other.to_lowercase() == name.to_lowercase();
    if event.headings()?.iter().any(|heading| Some(heading.id) != own && is_taken(&heading.name)) {
        return Err(Error::refused(msg!("tournament-name-taken", name = &name))
            .at("name")
            .hint(msg!("tournament-name-taken-hint")));
    }
    Ok(name)
}
