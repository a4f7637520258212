//! Ties decided, guests, prizes, kept tables and ratings.

mod categories;
mod conditions;
mod guests;
mod names;
mod prizes;
pub mod ratings;
mod tables;
mod ties;

pub use categories::{AddCategory, RemoveCategory};
pub use conditions::Conditions;
pub use guests::SetGuest;
pub use prizes::{AddPrize, RemovePrize};
pub use tables::{KeepTable, RemoveTable};
pub use ties::{ReopenTie, SettleTie};

use crate::error::Result;
use crate::standings::Chain;
use crate::text::{Message, msg};
use crate::tournament::{Rules, Tournament};

/// Refuses ranking settings that cannot be run, and warns of doubtful ones. `new` and
/// `tournament set` call it.
pub fn vet_settings(tournament: &Tournament) -> Result<Vec<Message>> {
    let (settings, rules) = (&tournament.settings, &tournament.settings.ranking);
    Chain::of(settings)?.check_suits(settings)?;
    // The Kazakh preset asks for this in advance, so there it is no oversight.
    let is_idle =
        rules.teammates_apart && rules.teams.by.is_none() && settings.rules != Rules::Kazakhstan;
    Ok(Vec::from_iter(is_idle.then(|| msg!("teams-apart-without-teams"))))
}
