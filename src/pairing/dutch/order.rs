//! The order of candidates, which decides among those that are equally good.
//!
//! The handbook lists candidates by exchanges and transpositions. A set of pairs first appears in
//! that list when S1 holds the higher-ranked player of each pair, so the first of the best can be
//! picked out one demand at a time, with no list.

use super::bracket::Candidates;
use crate::pairing::matching::{Cost, Vertex, VertexSet};

/// A half of the remainder, with how far from the line between the halves a player stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Half {
    S1(Cost),
    S2(Cost),
}

impl Candidates<'_> {
    /// The MDPs who are paired are the highest-ranked that can be.
    pub fn first_mdps_paired(&mut self) {
        let residents = self.set(self.residents.clone());
        for seat in self.moved_down.clone() {
            self.matchings.prefer(seat, &residents);
        }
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
        // 1. The fewest players swapped.
        self.cheapest_exchange(s1, s2, 1);
        let swapped = s2.iter().filter(|&&seat| self.leads_a_pair(seat)).count();
        if swapped == 0 {
            return;
        }
        // 2. The least difference between the sums of the numbers that enter S1 and that leave it.
        self.cheapest_exchange(s1, s2, Cost::MAX);
        // 3. The largest numbers leave S1.
        let everyone = self.matchings.graph().vertices();
        let leaves = |this: &mut Self, seat| {
            this.matchings.prefer(seat, &everyone.difference(&this.ranked_below(seat)))
        };
        s1.iter().rev().filter(|&&seat| leaves(self, seat)).nth(swapped - 1);
        // 4. The smallest numbers enter it.
        let enters = |this: &mut Self, seat| this.matchings.prefer(seat, &this.ranked_below(seat));
        s2.iter().filter(|&&seat| enters(self, seat)).nth(swapped - 1);
    }

    /// Each player of S1 in turn has the highest-ranked opponent possible.
    pub fn first_transposition(&mut self) {
        for seat in self.remainder() {
            if self.leads_a_pair(seat) {
                self.matchings.settle_with_first(seat);
            }
        }
    }

    /// Keeps the candidates in which the players who change halves stand nearest to the line
    /// between them, counting none as further than `furthest`.
    fn cheapest_exchange(&mut self, s1: &[Vertex], s2: &[Vertex], furthest: Cost) {
        let mut halves = vec![None; self.matchings.graph().order()];
        s1.iter()
            .rev()
            .zip(1..)
            .for_each(|(&seat, distance)| halves[seat] = Some(Half::S1(furthest.min(distance))));
        s2.iter()
            .zip(1..)
            .for_each(|(&seat, distance)| halves[seat] = Some(Half::S2(furthest.min(distance))));
        self.matchings.keep_cheapest(
            |seat| halves[seat],
            |a, b| match (a, b) {
                // Of two players from one half, the one nearer to the line changes sides.
                (Some(Half::S1(a)), Some(Half::S1(b))) | (Some(Half::S2(a)), Some(Half::S2(b))) => {
                    a.min(b)
                }
                // A downfloater belongs to S2.
                (Some(Half::S1(distance)), None) | (None, Some(Half::S1(distance))) => distance,
                _ => 0,
            },
        );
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
