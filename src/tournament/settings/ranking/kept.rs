//! Tables that add up the results of tournaments, and those that the event keeps under a name.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::team_sums::{Measure, Scorers};
use crate::people::Affiliation;
use crate::tournament::{Points, TournamentId};

/// Standings that are awarded, printed and published as a tournament's are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptTable {
    pub name: String,
    /// Oldest first. One that has been deleted since is passed over.
    pub tournaments: Vec<TournamentId>,
    pub sum: Sum,
}

/// Whose results are added up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sum {
    Teams(TeamScoring),
    People(Combination),
}

/// How teams are made of players, and scored.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamScoring {
    pub by: Affiliation,
    pub lineup: Scorers,
    pub score: Measure,
    /// The line-up is chosen once from all the tournaments, not once from each.
    pub pooled: bool,
}

/// How one person's results are added up.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Combination {
    pub by: Measure,
    /// How many of a person's results count. `None` is all.
    pub best: Option<NonZeroUsize>,
    /// What each place from the first is worth, if that counts in place of the points scored.
    pub place_points: Vec<Points>,
}
