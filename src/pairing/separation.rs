//! Separations in words, for the log and for their listing.

use crate::people::Affiliation;
use crate::text::{Message, msg};
use crate::tournament::{Group, Separation};

impl Group {
    pub fn name(&self) -> Message {
        match self {
            Self::Sharing(Affiliation::Club) => msg!("log-apart-clubs"),
            Self::Sharing(Affiliation::Region) => msg!("log-apart-regions"),
            Self::Sharing(Affiliation::Federation) => msg!("log-apart-federations"),
            Self::Named { name, .. } => msg!("log-apart-group", name = name),
        }
    }
}

impl Separation {
    pub fn rounds(&self) -> Message {
        match (self.first_round, self.last_round) {
            (first, None) => msg!("log-apart-from", first = first),
            (first, Some(last)) if first == last => msg!("log-apart-in", round = first),
            (first, Some(last)) => msg!("log-apart-from-to", first = first, last = last),
        }
    }
}
