//! One person's place in one tournament.

use super::{BoardNumber, EntryId, Person, Rating, Round, StartNumber};
use crate::error::Player;

/// A player of one tournament.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub id: EntryId,
    pub person: Person,
    pub number: StartNumber,
    /// The rating that this entry began with, whatever becomes of the person's own.
    pub rating: Option<Rating>,
    /// Later than round 1 for a late entry.
    pub first_round: Round,
    /// The first round that a withdrawn player misses.
    pub withdrawn_from: Option<Round>,
    /// Counts only where the tournament uses check-in.
    pub checked_in: bool,
    /// The reason, if the player is disqualified.
    pub disqualified: Option<String>,
    /// The board at which this player always sits.
    pub fixed_board: Option<BoardNumber>,
    /// The entries that were merged into this one, so that their addresses still lead here.
    pub former_ids: Vec<EntryId>,
}

impl Entry {
    pub fn new(id: EntryId, person: Person, number: StartNumber, rating: Option<Rating>) -> Self {
        Self {
            id,
            person,
            number,
            rating,
            first_round: Round::FIRST,
            withdrawn_from: None,
            checked_in: false,
            disqualified: None,
            fixed_board: None,
            former_ids: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.person.name
    }

    /// The player as a remedy names them.
    pub fn player(&self) -> Player {
        self.entrant().player()
    }

    /// Whether the player has entered by this round and has not left.
    pub fn is_in(&self, round: Round) -> bool {
        self.entrant().is_in(round)
    }
}
