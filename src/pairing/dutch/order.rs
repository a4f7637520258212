//! The order of candidates, which decides among those that are equally good.
//!
//! The handbook lists candidates by exchanges and transpositions. A set of pairs first appears in
//! that list when S1 holds the higher-ranked player of each pair, so the first of the best can be
//! picked out one demand at a time, with no list.

use super::bracket::Candidates;
use crate::pairing::matching::{Cost, Vertex, VertexSet};

/// Where a seat stands in the remainder, with its distance from the line between the halves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    S1(u32),
    S2(u32),
    Outside,
}

impl Place {
    fn with_distance(self, change: impl Fn(u32) -> u32) -> Self {
        match self {
            Self::S1(distance) => Self::S1(change(distance)),
            Self::S2(distance) => Self::S2(change(distance)),
            Self::Outside => Self::Outside,
        }
    }

    /// The distance of the player who changes halves if these two seats are matched, or 0.
    fn exchange(self, other: Self) -> Cost {
        match (self, other) {
            // Of two players from one half, it is the one nearer to the line.
            (Self::S1(a), Self::S1(b)) | (Self::S2(a), Self::S2(b)) => a.min(b).into(),
            // A downfloater belongs to S2.
            (Self::S1(distance), Self::Outside) | (Self::Outside, Self::S1(distance)) => {
                distance.into()
            }
            _ => 0,
        }
    }
}

impl Candidates<'_> {
    /// The MDPs who are paired are the highest-ranked that can be.
    pub fn first_mdps_paired(&mut self) {
        let residents = self.set(self.residents.clone());
        let paired = self
            .moved_down
            .clone()
            .filter(|&seat| residents.contains(self.matchings.mate(seat)))
            .count();
        self.grant_first(paired, self.moved_down.clone(), |_, _| residents.clone());
    }

    /// Each paired MDP in turn has the highest-ranked opponent possible.
    pub fn first_mdp_opponents(&mut self) {
        for seat in self.moved_down.clone() {
            if self.residents.contains(&self.matchings.mate(seat)) {
                self.matchings.settle_with_first(seat);
            }
        }
    }

    /// The remainder's halves swap as little as they can, by the four keys for exchanges.
    pub fn first_exchange(&mut self) {
        let remainder = self.remainder();
        let (s1, s2) =
            remainder.split_at(remainder.iter().filter(|&&seat| self.leads_a_pair(seat)).count());
        if s1.is_empty() {
            return;
        }
        let mut places = vec![Place::Outside; self.matchings.graph().order()];
        s1.iter().rev().zip(1..).for_each(|(&seat, distance)| places[seat] = Place::S1(distance));
        s2.iter().zip(1..).for_each(|(&seat, distance)| places[seat] = Place::S2(distance));
        // 1. The fewest players swapped.
        self.matchings.keep_cheapest(|seat| places[seat].with_distance(|_| 1), Place::exchange);
        let swapped = s2.iter().filter(|&&seat| self.leads_a_pair(seat)).count();
        if swapped == 0 {
            return;
        }
        // 2. The least difference between the sums of the numbers that enter S1 and that leave it.
        self.nearest_exchange(&places, 2 * swapped as u32);
        // 3. The largest numbers leave S1.
        let everyone = self.matchings.graph().vertices();
        self.grant_first(swapped, s1.iter().rev().copied(), |this, seat| {
            everyone.difference(&this.ranked_below(seat))
        });
        // 4. The smallest numbers enter it.
        self.grant_first(swapped, s2.iter().copied(), Self::ranked_below);
    }

    /// Each player of S1 in turn has the highest-ranked opponent possible.
    pub fn first_transposition(&mut self) {
        for seat in self.remainder() {
            if self.leads_a_pair(seat) {
                self.matchings.settle_with_first(seat);
            }
        }
    }

    /// Gives `count` players a wanted mate: each in turn who still can have one.
    fn grant_first(
        &mut self,
        count: usize,
        seats: impl Iterator<Item = Vertex>,
        wanted: impl Fn(&Self, Vertex) -> VertexSet,
    ) {
        let granted = seats.filter(|&seat| self.matchings.prefer(seat, &wanted(self, seat)));
        granted.take(count).for_each(drop);
    }

    /// Keeps the candidates in which those who change halves are nearest to the line, in sum.
    ///
    /// All who stand beyond `reach` are counted as standing there, which leaves few kinds of player
    /// to tell apart. That can only flatter a candidate, so a best one that moves none of them is
    /// truly best.
    fn nearest_exchange(&mut self, places: &[Place], reach: u32) {
        let mut nearest = self.matchings.clone();
        let scaled = |seat: Vertex, coarseness: u32| {
            places[seat].with_distance(|distance| distance.min(reach) >> coarseness)
        };
        nearest.keep_cheapest_by_scaling(reach.ilog2() - 1, scaled, Place::exchange);
        let beyond =
            |seat: Vertex| places[seat].with_distance(|distance| (distance > reach).into());
        if self.residents.clone().any(|seat| beyond(seat).exchange(beyond(nearest.mate(seat))) > 0)
        {
            return self.nearest_exchange(places, 4 * reach);
        }
        nearest.keep_cheapest(beyond, Place::exchange);
        self.matchings = nearest;
    }

    /// The residents who are not MDP opponents.
    fn remainder(&self) -> Vec<Vertex> {
        self.residents.clone().filter(|&seat| self.matchings.unsettled().contains(seat)).collect()
    }

    fn ranked_below(&self, seat: Vertex) -> VertexSet {
        self.set(seat + 1..self.residents.end)
    }

    /// Whether the witness makes this resident the higher-ranked player of a pair.
    fn leads_a_pair(&self, seat: Vertex) -> bool {
        (seat + 1..self.residents.end).contains(&self.matchings.mate(seat))
    }
}
