//! How rulings and the players in them are worded, alike in the log and under the tables.

use crate::text::{Message, msg};
use crate::tournament::{DecisionMethod, Entrant};

impl Entrant<'_> {
    /// The player or the team in a list of names, which may hold commas and namesakes.
    pub fn cited(&self) -> Message {
        msg!("ranking-player", name = self.name, number = self.number)
    }
}

impl DecisionMethod {
    /// The method as a reason for a place.
    pub fn as_reason(self) -> Message {
        match self {
            Self::PlayOff => msg!("reason-play-off"),
            Self::Lots => msg!("reason-lots"),
            Self::Panel => msg!("reason-panel"),
        }
    }
}
