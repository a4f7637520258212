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
        Ok(Done::new(msg!("log-tournament-deleted", name = &tournament.name)))
    }
}
