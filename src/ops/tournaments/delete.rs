//! Deleting a tournament.

use serde::Deserialize;

use crate::error::{Error, Remedy, Result};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::TournamentId;

/// Its people stay in the event. One that has a result needs `force`.
#[derive(Debug, Clone, Deserialize)]
pub struct DeleteTournament {
    pub tournament: TournamentId,
    #[serde(default)]
    pub force: bool,
}

impl Action for DeleteTournament {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let tournament = change.view(self.tournament)?;
        let results = tournament.boards().filter(|(_, board)| board.result.is_some()).count();
        if results > 0 && !self.force {
            return Err(Error::refused(msg!(
                "tournament-has-results",
                name = &tournament.name,
                count = results
            ))
            .hint(Remedy::insist("force", msg!("tournament-has-results-hint"))));
        }
        change.delete(tournament.id)?;
        give_back_medals(change, &tournament.settings.sources)?;
        let mut tables = change.details()?.tables;
        tables.retain(|table| table.tournaments.contains(&tournament.id));
        let lessened = tables.iter().map(|it| msg!("table-lessened", table = &it.name));
        Ok(Done::new(msg!("log-tournament-deleted", name = &tournament.name)).warning(lessened))
    }
}

/// A group gives medals again once it leads to no final.
fn give_back_medals(change: &mut Change<'_>, groups: &[TournamentId]) -> Result<()> {
    let headings = change.headings()?;
    for id in headings.iter().map(|heading| heading.id).filter(|id| groups.contains(id)) {
        if !change.finals_of(id)?.is_empty() {
            continue;
        }
        change.edit(id, |group, _| {
            group.settings.ranking.no_medals = false;
            Ok(())
        })?;
    }
    Ok(())
}
