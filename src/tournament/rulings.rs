//! What the arbiter has ruled: who is kept apart, points given or taken, ties decided.

use super::{EntryId, Points, Round};
use crate::people::Affiliation;
use crate::text::coded_enum;

/// Players who are not to meet in some rounds.
#[derive(Debug, Clone, PartialEq)]
pub struct Separation {
    pub group: Group,
    pub first_round: Round,
    /// `None` is to the end.
    pub last_round: Option<Round>,
    pub strictness: Strictness,
}

impl Separation {
    pub fn holds_in(&self, round: Round) -> bool {
        self.first_round <= round && self.last_round.is_none_or(|last| round <= last)
    }
}

/// Who a [`Separation`] keeps apart.
#[derive(Debug, Clone, PartialEq)]
pub enum Group {
    /// Any two players of one club, region or federation.
    Sharing(Affiliation),
    /// Any two of these members, who are in order of id.
    Named { name: String, members: Vec<EntryId> },
}

coded_enum! {
    /// How hard a [`Separation`] is.
    pub enum Strictness {
        /// As hard as the ban on rematches.
        Rule = "rule",
        /// Yields only when no round exists otherwise.
        Wish = "wish",
    }
}

/// A point penalty or bonus.
#[derive(Debug, Clone, PartialEq)]
pub struct Adjustment {
    pub entry: EntryId,
    /// It counts in the standings after this round and all later ones.
    pub round: Round,
    /// Negative for a penalty. A team's are match points.
    pub points: Points,
    /// Only a team has these.
    pub game_points: Points,
    pub reason: String,
}

/// An order among tied players that was settled away from the tournament's own games.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// The round after which the tie stood. In a knockout, the last round of the tied match.
    pub round: Round,
    pub method: DecisionMethod,
    /// Best first.
    pub order: Vec<EntryId>,
    pub note: Option<String>,
}

coded_enum! {
    /// How a [`Decision`] was reached.
    pub enum DecisionMethod {
        PlayOff = "play-off",
        Lots = "lots",
        /// The panel of chief arbiters decided.
        Panel = "panel",
    }
}
