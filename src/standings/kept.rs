//! Team and combined standings that the event keeps under a name.

use super::combined::combine;
use super::team_sums::TeamSums;
use super::{Placing, Standings, rank_each};
use crate::error::Result;
use crate::tournament::settings::ranking::{KeptTable, Sum};
use crate::tournament::{Person, Points, Tournament};

/// A kept table, with the standings that it adds up.
#[derive(Debug)]
pub struct Kept<'t> {
    pub table: &'t KeptTable,
    pub all: Vec<Standings<'t>>,
}

/// One line of a kept table, whichever kind it is.
#[derive(Debug, Clone, PartialEq)]
pub struct Line<'t> {
    pub name: &'t str,
    pub place: usize,
    pub points: Points,
    /// The person, or each player who counts for the team.
    pub people: Vec<&'t Person>,
}

impl<'t> Kept<'t> {
    /// `tournaments` are all of the event's.
    pub fn of(table: &'t KeptTable, tournaments: &'t [Tournament]) -> Result<Self> {
        let own = tournaments.iter().filter(|one| table.tournaments.contains(&one.id));
        Ok(Self { table, all: rank_each(own)? })
    }

    pub fn each(tables: &'t [KeptTable], tournaments: &'t [Tournament]) -> Result<Vec<Self>> {
        tables.iter().map(|table| Self::of(table, tournaments)).collect()
    }

    pub fn is_final(&self) -> bool {
        self.all.iter().all(Standings::is_final)
    }

    pub fn is_of_teams(&self) -> bool {
        matches!(self.table.sum, Sum::Teams(_))
    }

    /// Best first.
    pub fn lines(&self) -> Vec<Line<'t>> {
        let line = |name, place, points, counted: &[Placing]| {
            let mut people: Vec<_> =
                counted.iter().map(|one| &one.entry(&self.all).person).collect();
            people.sort_by_key(|person| person.id);
            people.dedup_by_key(|person| person.id);
            Line { name, place, points, people }
        };
        match &self.table.sum {
            Sum::Teams(scoring) => (TeamSums::of(&self.all, *scoring).teams.iter())
                .map(|team| line(team.name, team.place, team.points, &team.counted))
                .collect(),
            Sum::People(combination) => (combine(&self.all, combination.clone()).iter())
                .map(|one| line(&one.person.name, one.place, one.points, &one.counted))
                .collect(),
        }
    }
}
