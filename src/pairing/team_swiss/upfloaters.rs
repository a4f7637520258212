//! Choosing a bracket's upfloaters (3.5).
//!
//! A legal set is the lower ends of the edges that leave the residents, in some perfect matching
//! of all the unpaired teams. So the sets are never listed: each criterion narrows the matchings.

use std::ops::Range;

use super::contender::{Contender, Field};
use super::criterion::Criterion;
use crate::pairing::matching::{Cost, Matchings, Vertex, VertexSet};

/// The sets of upfloaters that are still in the running.
pub struct Upfloaters<'a> {
    field: &'a Field<'a>,
    /// The unpaired teams, from the highest-ranked. The matchings know each by its seat here.
    seats: &'a [Vertex],
    matchings: Matchings,
    /// The residents have the seats before this one.
    first_lower: usize,
}

impl<'a> Upfloaters<'a> {
    pub fn new(field: &'a Field<'a>, unpaired: &'a [Vertex], matchings: Matchings) -> Self {
        let scoregroup = field.scoregroup(unpaired[0]);
        let first_lower = unpaired.partition_point(|team| scoregroup.contains(team));
        Self { field, seats: unpaired, matchings, first_lower }
    }

    pub fn residents(&self) -> &'a [Vertex] {
        &self.seats[..self.first_lower]
    }

    /// One of the sets.
    pub fn chosen(&self) -> Vec<Vertex> {
        self.chosen_seats().map(|seat| self.seats[seat]).collect()
    }

    /// Whether some set holds this unpaired team.
    pub fn may_hold(&mut self, team: Vertex) -> bool {
        let seat = self.seats.partition_point(|&other| other < team);
        self.matchings.possible_mates(seat).first().is_some_and(|mate| mate < self.first_lower)
    }

    pub fn keep_best(&mut self, criterion: Criterion) {
        match criterion {
            Criterion::C4 => self.fewest(|_| true),
            // The sets are all of one size by now.
            _ if self.chosen_seats().next().is_none() => {}
            Criterion::C5 => self.c5_highest_scores(),
            Criterion::C6 => self.c6_next_scoregroup_pairable(),
            Criterion::C7 => self.fewest(|team| team.is_floater),
            _ => self.first_in_order(),
        }
    }

    /// The fewest from the lowest score, then from the next, and so on up.
    fn c5_highest_scores(&mut self) {
        let score = |this: &Self, seat: usize| this.team(seat).score;
        let mut settled = None;
        loop {
            // Scores that the witness takes nobody from are all ruled out in one step.
            let unsettled = self.chosen_seats().map(|seat| score(self, seat));
            let Some(lowest) = unsettled.filter(|&score| Some(score) > settled).min() else {
                return self.fewest(|team| Some(team.score) > settled);
            };
            self.fewest(|team| Some(team.score) > settled && team.score < lowest);
            self.fewest(|team| team.score == lowest);
            settled = Some(lowest);
        }
    }

    /// What is left of the next scoregroup needs no team from below, or one if it is odd. If no
    /// set gives that, all fail alike.
    fn c6_next_scoregroup_pairable(&mut self) {
        let next = self.field.scoregroup(self.field.scoregroup(self.seats[0]).end);
        let group = self.first_lower..self.seats.partition_point(|&team| team < next.end);
        let side = |seat: usize| (seat >= group.start).then(|| group.contains(&seat));
        let crosses = |a: Option<bool>, b: Option<bool>| a.zip(b).is_some_and(|(a, b)| a != b);
        let mut best = self.matchings.clone();
        best.keep_cheapest(side, |a, b| crosses(a, b).into());
        if group.clone().filter(|&seat| best.mate(seat) >= group.end).count() <= 1 {
            self.matchings = best;
        }
    }

    /// Each lower team in turn goes up if it still can.
    fn first_in_order(&mut self) {
        let (count, lower) = (self.chosen_seats().count(), self.lower());
        let residents = VertexSet::of_range(self.seats.len(), 0..self.first_lower);
        lower.filter(|&seat| self.matchings.prefer(seat, &residents)).take(count).for_each(drop);
    }

    /// Keeps the sets with the fewest teams that pass the test.
    fn fewest(&mut self, test: impl Fn(&Contender) -> bool) {
        let (members, seats, lower) = (&self.field.members, self.seats, self.lower());
        let key = |seat| lower.contains(&seat).then(|| Cost::from(test(&members[seats[seat]])));
        self.matchings.keep_cheapest(key, |a, b| a.xor(b).unwrap_or(0));
    }

    fn chosen_seats(&self) -> impl Iterator<Item = usize> {
        self.lower().filter(|&seat| self.matchings.mate(seat) < self.first_lower)
    }

    fn lower(&self) -> Range<usize> {
        self.first_lower..self.seats.len()
    }

    fn team(&self, seat: usize) -> &Contender {
        &self.field.members[self.seats[seat]]
    }
}
