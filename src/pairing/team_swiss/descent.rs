//! A round of teams: the bye first, then bracket by bracket from the highest score down.

use std::cmp::Reverse;

use super::bracket::{Bracket, Pairs};
use super::contender::Field;
use super::criterion::Criterion;
use super::upfloaters::Upfloaters;
use crate::pairing::field::Bar;
use crate::pairing::matching::{Graph, Matchings, Vertex};

/// A paired round, with the steps that led to it.
pub struct Descent {
    /// Each vertex's mate.
    pub mates: Vec<Vertex>,
    /// The teams that could have had the bye, with the one that has it first.
    pub bye_candidates: Vec<Vertex>,
    pub brackets: Vec<Bracket>,
    /// Who may meet whom, and the edges that each lifted bar would leave, the heaviest first.
    compatibility: Graph,
    lifted: Vec<Graph>,
}

impl Descent {
    /// `rounds` are the ways to pair the whole field, with every bar up to `lifted` lifted.
    pub fn new(field: &Field, mut rounds: Matchings, lifted: Option<Bar>) -> Self {
        let bars = Bar::ALL.into_iter().rev().filter(|&bar| Some(bar) <= lifted);
        let mut descent = Self {
            mates: (0..field.order()).collect(),
            bye_candidates: bye_candidates(field, &mut rounds),
            brackets: Vec::new(),
            compatibility: field.compatibility(lifted),
            lifted: bars.map(|bar| field.allowed_by(bar)).collect(),
        };
        if let (Some(bye), Some(&team)) = (field.bye(), descent.bye_candidates.first()) {
            descent.mates.swap(bye, team);
        }
        let mut unpaired = descent.unpaired_before(field, 0);
        while !unpaired.is_empty() {
            let bracket = descent.bracket(field, &unpaired);
            let mut pairs = Pairs::new(field, &bracket, |teams| descent.ways_to_pair(teams));
            Criterion::OF_PAIRS.into_iter().for_each(|criterion| pairs.keep_best(criterion));
            pairs.chosen().for_each(|(team, opponent)| descent.mates[team] = opponent);
            unpaired.retain(|&team| !bracket.holds(team));
            descent.brackets.push(bracket);
        }
        descent
    }

    /// The teams that were left when the bracket with this index was formed.
    pub fn unpaired_before(&self, field: &Field, bracket: usize) -> Vec<Vertex> {
        let is_left = |team: &Vertex| {
            self.bye_candidates.first() != Some(team)
                && !self.brackets[..bracket].iter().any(|above| above.holds(*team))
        };
        (0..field.members.len()).filter(is_left).collect()
    }

    /// Every way to pair these teams, each known by its place in the list. At a dead end, those
    /// that break the fewest rules.
    pub fn ways_to_pair(&self, teams: &[Vertex]) -> Matchings {
        let ways = Matchings::of(self.compatibility.subgraph(teams, 0));
        let mut ways = ways.expect("every choice leaves the teams pairable (C3)");
        self.lifted.iter().for_each(|allowed| ways.keep_closest_to(&allowed.subgraph(teams, 0)));
        ways
    }

    fn bracket(&self, field: &Field, unpaired: &[Vertex]) -> Bracket {
        let mut sets = Upfloaters::new(field, unpaired, self.ways_to_pair(unpaired));
        Criterion::OF_UPFLOATERS.into_iter().for_each(|criterion| sets.keep_best(criterion));
        Bracket { residents: sets.residents().to_vec(), upfloaters: sets.chosen() }
    }
}

/// Article 3.4: the lowest score, then the most played matches, then the largest number.
fn bye_candidates(field: &Field, rounds: &mut Matchings) -> Vec<Vertex> {
    let Some(bye) = field.bye() else { return Vec::new() };
    let mut teams: Vec<Vertex> = rounds.possible_mates(bye).iter().collect();
    teams.sort_by_key(|&team| {
        let team = &field.members[team];
        (team.score, Reverse(team.claim.history.games()), Reverse(team.team))
    });
    teams
}
