//! What the arbiter asks of a pairing.

use serde::Deserialize;

use crate::tournament::EntryId;

/// The default is one round, by the rules.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Orders {
    /// Open every remaining round of a round robin.
    pub all_rounds: bool,
    /// Those to seat together.
    pub boards: Vec<Couple>,
    pub bye: Option<EntryId>,
    /// Take `boards` and `bye` even if they break a rule.
    pub force: bool,
    /// If no legal round exists, take the least breach that gives one.
    pub allow_breach: bool,
    /// Keep the round from the hall until it has been checked.
    pub hold: bool,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Couple {
    pub white: EntryId,
    pub black: EntryId,
}
