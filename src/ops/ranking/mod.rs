//! Ties decided, prizes and ratings.

pub mod prizes;
pub mod ratings;
pub mod ties;

use crate::error::Result;
use crate::standings::Chain;
use crate::text::{Message, msg};
use crate::tournament::{Rules, Tournament};

/// Refuses ranking settings that cannot be run, and warns of doubtful ones. `new` and
/// `tournament set` call it.
pub fn vet_settings(tournament: &Tournament) -> Result<Vec<Message>> {
    let (settings, rules) = (&tournament.settings, &tournament.settings.ranking);
    Chain::of(settings)?.check_suits(settings.system)?;
    // The Kazakh preset asks for this in advance, so there it is no oversight.
    let is_idle =
        rules.teammates_apart && rules.teams.by.is_none() && settings.rules != Rules::Kazakhstan;
    Ok(Vec::from_iter(is_idle.then(|| msg!("teams-apart-without-teams"))))
}
