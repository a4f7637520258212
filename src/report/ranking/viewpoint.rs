//! Which standings to look at.

use serde::Deserialize;

use crate::error::Result;
use crate::standings::{Chain, Standings, rank, rounds_begun};
use crate::tournament::{Round, Tournament};

/// By default the latest standings, by the tournament's own tie-breaks.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct Viewpoint {
    pub round: Option<Round>,
    /// As typed.
    pub tiebreaks: Option<String>,
}

impl Viewpoint {
    /// The standings of one tournament. A tie-break that does not suit it is refused.
    pub fn rank<'t>(&self, tournament: &'t Tournament) -> Result<Standings<'t>> {
        let chain = self.list().map(|list| Chain::parse_for(list, &tournament.settings));
        rank(tournament, self.round, chain.transpose()?)
    }

    /// What suits only some of several tournaments is no reason to show none: a tie-break is then
    /// skipped with a note, and a tournament that has not reached the round shows its latest.
    pub fn rank_leniently<'t>(&self, tournament: &'t Tournament) -> Result<Standings<'t>> {
        let round = self.round.filter(|round| round.index() < rounds_begun(tournament));
        rank(tournament, round, self.list().map(Chain::parse).transpose()?)
    }

    fn list(&self) -> Option<&str> {
        self.tiebreaks.as_deref().filter(|list| !list.eq_ignore_ascii_case("default"))
    }
}
