//! Medals, and the table of regions or clubs that they make.

use std::cmp::Reverse;

use super::kept::{Kept, Line};
use super::ladder::Ladder;
use super::roster::Roster;
use super::{Placing, Standings};
use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::settings::ranking::Affiliation;
use crate::tournament::{Competitor, Person, Points, StartNumber, System};

/// How many of those who are tied a warning names.
const NAMED_IN_A_TIE: usize = 8;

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

impl Medal {
    pub fn of_place(place: usize) -> Option<Self> {
        Self::ALL.get(place.checked_sub(1)?).copied()
    }
}

impl Standings<'_> {
    /// Whether the medals are won: the tournament is over, and does not merely lead to a final.
    pub fn gives_medals(&self) -> bool {
        self.is_final() && !self.tournament().settings.ranking.no_medals
    }

    /// The ties for a medal that every tie-break has left, each with its place. Two who share two
    /// bronzes have nothing to settle, and nor has a knockout.
    pub fn medal_ties(&self) -> impl Iterator<Item = (usize, &[Competitor])> {
        let settings = &self.tournament().settings;
        let can_settle = self.gives_medals() && settings.system != System::Knockout;
        let last = if settings.ranking.two_bronzes { 4 } else { 3 };
        self.ties()
            .take_while(move |&(place, _)| can_settle && place <= last)
            .filter(move |&(place, tie)| (place, tie.len(), last) != (3, 2, 4))
    }

    /// A warning for each of [`medal_ties`](Self::medal_ties), which leads to settling it.
    pub fn medal_tie_warnings(&self) -> impl Iterator<Item = Message> {
        self.medal_ties().map(|(place, tie)| {
            let names: Vec<_> = tie
                .iter()
                .take(NAMED_IN_A_TIE)
                .map(|&one| self.field.entrant(one).cited())
                .collect();
            let (tournament, first) = (&self.tournament().name, self.field.entrant(tie[0]).number);
            msg!("medal-tie", tournament = tournament, place = place, names = names, first = first)
        })
    }
}

impl Kept<'_> {
    /// A warning for each medal that is shared, once the table is final.
    pub fn medal_tie_warnings(&self) -> Vec<Message> {
        let lines = if self.is_final() { self.lines() } else { Vec::new() };
        let ties = lines.chunk_by(|a, b| a.place == b.place).filter(|tie| tie.len() > 1);
        let warn = |tie: &[Line]| {
            let names = Vec::from_iter(tie.iter().take(NAMED_IN_A_TIE).map(|line| line.name));
            msg!("table-medal-tie", table = &self.table.name, place = tie[0].place, names = names)
        };
        ties.filter(|tie| Medal::of_place(tie[0].place).is_some()).map(warn).collect()
    }
}

/// The medallists of every finished tournament. Those who share a place share its medal.
pub fn medallists(all: &[Standings]) -> Vec<(Medal, Placing)> {
    let awarded = Placing::all(all).filter(|placing| all[placing.tournament].gives_medals());
    awarded.filter_map(|placing| Some((Medal::of_place(placing.place)?, placing))).collect()
}

/// One medal of a tournament or of a kept table.
#[derive(Debug, Clone, PartialEq)]
pub struct Winner<'t> {
    /// The name of the tournament or the table.
    pub contest: &'t str,
    pub medal: Medal,
    pub name: &'t str,
    pub points: Points,
    /// A player has one in a tournament, and a team that meets others has too.
    pub number: Option<StartNumber>,
    pub is_team: bool,
    /// The player, or those of the team.
    pub people: Vec<&'t Person>,
}

impl<'t> Winner<'t> {
    /// In the order of [`medallists`], and then those of the tables that are final.
    pub fn all(all: &[Standings<'t>], kept: &[Kept<'t>]) -> Vec<Self> {
        let of_tournament = |(medal, placing): (Medal, Placing)| {
            let (tournament, entrant) =
                (all[placing.tournament].tournament(), placing.entrant(all));
            let team = tournament.team(entrant.id);
            let players = team.map_or(std::slice::from_ref(&entrant.id), |team| &team.squad);
            Self {
                contest: &tournament.name,
                medal,
                name: entrant.name,
                points: placing.points,
                number: Some(entrant.number),
                is_team: team.is_some(),
                people: players.iter().map(|&id| &tournament.entry(id).person).collect(),
            }
        };
        let of_tables = kept.iter().filter(|kept| kept.is_final()).flat_map(|kept| {
            kept.lines().into_iter().map_while(|Line { name, place, points, people }| {
                let (contest, medal) = (kept.table.name.as_str(), Medal::of_place(place)?);
                Some(Self {
                    contest,
                    medal,
                    name,
                    points,
                    number: None,
                    is_team: kept.is_of_teams(),
                    people,
                })
            })
        });
        medallists(all).into_iter().map(of_tournament).chain(of_tables).collect()
    }

    /// The club, region or federation that all its people have, of those who have any.
    pub fn affiliation(&self, by: Affiliation) -> Option<&'t str> {
        let mut names = self.people.iter().filter_map(|person| by.of(person));
        let first = names.next()?;
        names.all(|other| by.key(other) == by.key(first)).then_some(first)
    }

    /// Whose medal it is in the medal table. A team that has no affiliation stands for itself.
    pub fn counts_for(&self, by: Affiliation) -> Option<&'t str> {
        self.affiliation(by).or(self.is_team.then_some(self.name))
    }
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
pub fn medal_table<'t>(
    winners: &[Winner<'t>],
    by: Affiliation,
    order: MedalOrder,
) -> Vec<Haul<'t>> {
    let mut roster = Roster::of(by);
    let mut hauls: Vec<Haul> = Vec::new();
    for winner in winners {
        let Some(name) = winner.counts_for(by) else { continue };
        let index = roster.index(name);
        if index.index() == hauls.len() {
            hauls.push(Haul { name, place: 0, medals: [0; 3] });
        }
        hauls[index].medals[winner.medal as usize] += 1;
    }
    let mut ladder = Ladder::new(Competitor::all(hauls.len()));
    let total = |haul: &Haul| (order == MedalOrder::Total).then(|| haul.total());
    ladder.split_by_key((), |index| Reverse((total(&hauls[index]), hauls[index].medals)));
    ladder.in_order().map(|(place, index)| Haul { place, ..hauls[index] }).collect()
}
