//! Medals, and the table of regions or clubs that they make.

use std::cmp::Reverse;

use super::ladder::Ladder;
use super::roster::Roster;
use super::{Placing, Standings};
use crate::text::coded_enum;
use crate::tournament::Competitor;
use crate::tournament::settings::ranking::Affiliation;

coded_enum! {
    /// A medal, from the best.
    pub enum Medal {
        Gold = "gold",
        Silver = "silver",
        Bronze = "bronze",
    }
}

coded_enum! {
    /// What ranks first in a medal table.
    #[derive(Default)]
    pub enum MedalOrder {
        /// Gold, then silver, then bronze.
        #[default]
        Gold = "gold",
        /// The number of medals, and then as above.
        Total = "total",
    }
}

/// The medallists of every finished tournament. Those who share a place share its medal.
pub fn medallists(all: &[Standings]) -> Vec<(Medal, Placing)> {
    let finished: Vec<bool> = all.iter().map(Standings::is_final).collect();
    let medal = |placing: Placing| match placing.place {
        1 => Some((Medal::Gold, placing)),
        2 => Some((Medal::Silver, placing)),
        3 => Some((Medal::Bronze, placing)),
        4 if all[placing.tournament].tournament().settings.ranking.two_bronzes => {
            Some((Medal::Bronze, placing))
        }
        _ => None,
    };
    Placing::all(all).filter(|placing| finished[placing.tournament]).filter_map(medal).collect()
}

/// One line of the medal table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Haul<'t> {
    pub name: &'t str,
    pub place: usize,
    /// Gold, silver and bronze.
    pub medals: [usize; 3],
}

impl Haul<'_> {
    pub fn total(&self) -> usize {
        self.medals.iter().sum()
    }
}

/// Best first. A medallist with no club or region counts for nobody.
pub fn medal_table<'t>(all: &[Standings<'t>], by: Affiliation, order: MedalOrder) -> Vec<Haul<'t>> {
    let mut roster = Roster::default();
    let mut hauls: Vec<Haul> = Vec::new();
    for (medal, placing) in medallists(all) {
        let Some(name) = by.of(&placing.entry(all).person) else { continue };
        let index = roster.index(name);
        if index.index() == hauls.len() {
            hauls.push(Haul { name, place: 0, medals: [0; 3] });
        }
        hauls[index].medals[medal as usize] += 1;
    }
    let mut ladder = Ladder::new(Competitor::all(hauls.len()));
    let total = |haul: &Haul| (order == MedalOrder::Total).then(|| haul.total());
    ladder.split_by_key((), |index| Reverse((total(&hauls[index]), hauls[index].medals)));
    ladder.in_order().map(|(place, index)| Haul { place, ..hauls[index] }).collect()
}
