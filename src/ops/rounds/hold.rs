//! Holding a new round back from the hall.

use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{Round, TournamentId};

/// Keeps a round, and any after it, off the site and the hall's screen, or lets the hall see them.
#[derive(Debug, Clone, Deserialize)]
pub struct HoldRound {
    pub tournament: TournamentId,
    /// The default is the latest.
    pub round: Option<Round>,
    #[serde(default)]
    pub release: bool,
}

impl Action for HoldRound {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let name = tournament.name.clone();
            let held = tournament.held_round().filter(|_| self.release);
            let (round, _) = tournament.find_round(held.or(self.round))?;
            tournament.settings.pairing.held_from = (!self.release).then_some(round);
            if self.release {
                return Ok(Done::new(msg!("log-released", tournament = name, round = round)));
            }
            if tournament.held_round().is_none() {
                return Err(Error::refused(msg!("hold-too-late", round = round))
                    .hint(View::Pairings(Some(round))));
            }
            Ok(Done::new(msg!("log-held", tournament = name, round = round)))
        })
    }
}
