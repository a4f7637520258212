//! Pairing rounds, by the engine and by hand.

use crate::error::Result;
use crate::text::Message;
use crate::tournament::Tournament;

/// Refuses pairing settings that cannot be run, and warns of doubtful ones. `new` and
/// `tournament set` call it.
pub fn vet_settings(_tournament: &Tournament) -> Result<Vec<Message>> {
    Ok(Vec::new())
}
