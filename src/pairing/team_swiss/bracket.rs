//! Pairing one bracket (3.6).

use super::contender::{Contender, Field};
use super::criterion::Criterion;
use crate::pairing::colours::Strength;
use crate::pairing::matching::{Cost, Matchings, Vertex, VertexSet};

/// A scoregroup's unpaired teams and their upfloaters, all of which it pairs.
#[derive(Debug, Clone)]
pub struct Bracket {
    pub residents: Vec<Vertex>,
    pub upfloaters: Vec<Vertex>,
}

impl Bracket {
    pub fn holds(&self, team: Vertex) -> bool {
        self.residents.binary_search(&team).is_ok() || self.upfloaters.contains(&team)
    }

    /// Scores do not matter inside a bracket.
    pub fn by_number(&self, field: &Field) -> Vec<Vertex> {
        let mut teams = [&self.residents[..], &self.upfloaters].concat();
        teams.sort_unstable_by_key(|&team| field.members[team].team);
        teams
    }
}

/// The ways to pair a bracket that are still in the running.
pub struct Pairs<'a> {
    /// The bracket's teams by number, each with whether it is an upfloater.
    seats: Vec<(Vertex, bool)>,
    teams: &'a [Contender],
    matchings: Matchings,
}

impl<'a> Pairs<'a> {
    /// `ways` gives every way to pair some teams, which it knows by their places in the list.
    pub fn new(field: &'a Field, bracket: &Bracket, ways: impl Fn(&[Vertex]) -> Matchings) -> Self {
        let teams = bracket.by_number(field);
        let seats = teams.iter().map(|team| (*team, bracket.upfloaters.contains(team))).collect();
        Self { seats, teams: &field.members, matchings: ways(&teams) }
    }

    /// Each team with its opponent, in one of the ways.
    pub fn chosen(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        let team = |seat: usize| self.seats[seat].0;
        (0..self.seats.len()).map(move |seat| (team(seat), team(self.matchings.mate(seat))))
    }

    pub fn possible_opponents(&mut self, team: Vertex) -> Vec<Vertex> {
        let seat = self.seats.iter().position(|&(other, _)| other == team);
        let mates = self.matchings.possible_mates(seat.expect("the team is in the bracket"));
        mates.iter().map(|mate| self.seats[mate].0).collect()
    }

    pub fn keep_best(&mut self, criterion: Criterion) {
        match criterion {
            Criterion::C8 => self.fewest_clashes(Strength::Mild),
            Criterion::C9 => self.fewest_clashes(Strength::Strong),
            Criterion::C10 => self.c10_fewest_floaters_against_upfloaters(),
            _ => self.first_identifier(),
        }
    }

    fn fewest_clashes(&mut self, strength: Strength) {
        let wants = |seat: usize| self.teams[self.seats[seat].0].claim.wants(strength);
        self.matchings.keep_cheapest(wants, |a, b| Cost::from(a.is_some() && a == b));
    }

    fn c10_fewest_floaters_against_upfloaters(&mut self) {
        let key = |seat: usize| (self.teams[self.seats[seat].0].is_floater, self.seats[seat].1);
        self.matchings.keep_cheapest(key, |(a_floated, a_is_up), (b_floated, b_is_up)| {
            Cost::from(a_floated && b_is_up) + Cost::from(b_floated && a_is_up)
        });
    }

    /// Each team in turn is a top member if it still can be. Then each top member in turn takes
    /// the smallest number that it can.
    fn first_identifier(&mut self) {
        let count = self.seats.len();
        let can_lead = |&seat: &usize| {
            self.matchings.prefer(seat, &VertexSet::of_range(count, seat + 1..count))
        };
        let tops: Vec<usize> = (0..count).filter(can_lead).take(count / 2).collect();
        tops.into_iter().for_each(|seat| self.matchings.settle_with_first(seat));
    }
}
