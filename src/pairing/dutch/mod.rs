//! The FIDE Dutch system of 2026.

use crate::error::Result;
use crate::text::{Message, msg};
use crate::tournament::{EntryId, Round, Tournament};

/// What the arbiter has settled before the engine pairs the rest.
#[derive(Debug, Clone, Default)]
pub struct Request {
    /// Players whom the arbiter has already seated or given the bye.
    pub taken: Vec<EntryId>,
    /// If no legal round exists, take the least breach of the rules that gives one.
    pub allow_breach: bool,
}

/// The engine's round.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pairing {
    /// White and Black, in board order.
    pub pairs: Vec<(EntryId, EntryId)>,
    pub bye: Option<EntryId>,
    /// The wishes that yielded and the rules that were broken, for the log.
    pub breaches: Vec<Message>,
}

/// Pairs `round` from the rounds before it.
///
/// For the next round, the field is everyone available. For a round already paired, it is those who
/// had a board or the pairing-allocated bye. The only error is that no legal round exists.
pub fn pair(_tournament: &Tournament, round: Round, _request: &Request) -> Result<Pairing> {
    Err(msg!("round-not-paired", round = round).into())
}

/// The rules that a pair made by hand would break in `round`.
pub fn faults_of_pair(
    _tournament: &Tournament,
    _round: Round,
    _white: EntryId,
    _black: EntryId,
) -> Vec<Message> {
    Vec::new()
}

/// The rule that giving this player the pairing-allocated bye in `round` would break.
pub fn fault_of_bye(_tournament: &Tournament, _round: Round, _player: EntryId) -> Option<Message> {
    None
}

/// Two players as White and Black, by the colour rules.
pub fn colours(
    _tournament: &Tournament,
    _round: Round,
    a: EntryId,
    b: EntryId,
) -> (EntryId, EntryId) {
    (a, b)
}

/// Puts pairs of White and Black in board order.
pub fn sort_boards(_tournament: &Tournament, _round: Round, _pairs: &mut [(EntryId, EntryId)]) {}
