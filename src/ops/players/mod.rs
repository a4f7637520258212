//! People, entries and requested byes.

mod add;
mod admission;
mod attendance;
pub mod bye;
mod check_in;
pub mod duplicates;
mod edit;
mod facts;
mod import;
mod merge;
pub mod people;
mod remove;
pub mod split;

pub use add::{Newcomer, add};
pub use attendance::{disqualify, reinstate, rejoin, withdraw};
pub use check_in::{Arrivals, check_in, check_out};
pub use edit::edit;
pub use facts::Facts;
pub use import::{Destination, import, preview};
pub use merge::{Scope, merge};
pub use remove::{remove, remove_absent};

use super::Change;
use crate::error::Result;
use crate::text::Message;
use crate::tournament::{Person, TournamentId};

/// A line that stands under the one before it.
fn indented(line: Message) -> Message {
    crate::text::msg!("players-item", line = line)
}

/// Renumbers each tournament that has not begun, after a name or a title that it shares has changed.
fn reseed(
    change: &mut Change<'_>,
    tournaments: impl IntoIterator<Item = TournamentId>,
) -> Result<()> {
    for id in tournaments {
        let stored = change.load(id)?;
        let mut tournament = stored.clone();
        tournament.renumber();
        if tournament != stored {
            change.save(&tournament)?;
        }
    }
    Ok(())
}

/// Whether a change to a person can move their start number.
fn moves_seed(before: &Person, after: &Person) -> bool {
    (&before.name, &before.title) != (&after.name, &after.title)
}
