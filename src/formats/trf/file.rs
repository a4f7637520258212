//! A TRF file, as it was read.

use std::collections::BTreeSet;

use crate::text::Message;
use crate::tournament::{EntryId, EventDetails, Round, Tournament};

/// A TRF file that agrees with itself.
#[derive(Debug, Clone, PartialEq)]
pub struct TrfFile {
    /// A player's id is the pairing number in the file, and a team's is that after 10,000.
    pub tournament: Tournament,
    pub details: EventDetails,
    /// The last round that the file gives or its system fixes. With none, it is taken to be finished.
    pub last_round: Option<Round>,
    /// The file gives the initial colour, or its first round shows it.
    pub states_first_colour: bool,
    /// The pairing system that the file names, if toguz does not have it.
    pub foreign_system: Option<String>,
    /// The forfeits that have no colours in the file, each by the player or team that was given White.
    pub colourless: BTreeSet<(Round, EntryId)>,
    /// What the file says and the tournament cannot keep.
    pub warnings: Vec<Message>,
}

/// What a points field that is not the sum of its rounds does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Totals {
    /// It refuses the file, since an engine cannot know which of the two its caller means.
    MustAgree,
    /// It gets a warning, and the rounds count.
    MayDiffer,
}

impl TrfFile {
    pub(super) fn of(tournament: Tournament) -> Self {
        Self {
            tournament,
            details: EventDetails::default(),
            last_round: None,
            states_first_colour: false,
            foreign_system: None,
            colourless: BTreeSet::new(),
            warnings: Vec::new(),
        }
    }
}
