//! One player's or team's result in one of several tournaments.

use super::Standings;
use crate::tournament::settings::ranking::Measure;
use crate::tournament::{Competitor, Entrant, Entry, Points};

/// A line of some tournament's standings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placing {
    /// An index into the standings that were given.
    pub tournament: usize,
    pub competitor: Competitor,
    pub place: usize,
    pub sharing: usize,
    pub points: Points,
}

impl Placing {
    /// Every line of every tournament, in order.
    pub(super) fn all(all: &[Standings]) -> impl Iterator<Item = Self> {
        all.iter().enumerate().flat_map(|(tournament, standings)| {
            standings.rows().iter().map(move |row| Self {
                tournament,
                competitor: row.competitor,
                place: row.place,
                sharing: row.sharing,
                points: standings.points(row.competitor),
            })
        })
    }

    /// Every line of the tournaments of single players.
    pub(super) fn of_players(all: &[Standings]) -> impl Iterator<Item = Self> {
        Self::all(all).filter(|placing| !all[placing.tournament].tournament().is_of_teams())
    }

    pub fn entrant<'t>(&self, all: &[Standings<'t>]) -> Entrant<'t> {
        all[self.tournament].field.entrant(self.competitor)
    }

    /// The player of a line of team sums or of combined standings, which hold no teams.
    pub fn entry<'t>(&self, all: &[Standings<'t>]) -> &'t Entry {
        &all[self.tournament].tournament().entries[self.competitor]
    }

    pub(super) fn merit(&self, by: Measure) -> impl Ord + use<> {
        merit(by, self.points, self.place)
    }
}

/// A key that puts the better result first: by one measure, and then by the other.
pub(super) fn merit(by: Measure, points: Points, place: usize) -> impl Ord {
    ((by == Measure::Places).then_some(place), std::cmp::Reverse(points), place)
}
