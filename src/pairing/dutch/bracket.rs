//! A bracket, and the candidates for pairing it.

use std::hash::Hash;
use std::ops::Range;

use super::member::Field;
use super::player::Player;
use crate::pairing::matching::{Cost, Matchings, Vertex, VertexSet, maximum_matching};

/// A scoregroup and the players who have moved down to it, as vertices of the field.
#[derive(Debug, Clone)]
pub struct Bracket {
    /// The moved-down players (MDPs), by rank.
    pub moved_down: Vec<Vertex>,
    pub residents: Range<Vertex>,
    /// The scoregroup below, which is empty for the last bracket.
    pub next_residents: Range<Vertex>,
    /// The field is odd, and the residents' score is at or below the bye score.
    pub holds_bye: bool,
}

impl Bracket {
    pub fn players(&self) -> impl Iterator<Item = Vertex> {
        self.moved_down.iter().copied().chain(self.residents.clone())
    }
}

/// How much of the field a search for a bracket's best candidate looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The bracket alone, as if anyone could float: C4, C5 and C8 are left to be checked.
    Bracket,
    /// The bracket and the next scoregroup: C4 and C5 are left to be checked.
    TwoBrackets,
    /// Everyone who is still unpaired.
    Field,
}

/// The candidates for a bracket that are still in the running.
///
/// Each is a perfect matching of *seats*: the MDPs, the residents, then whatever else is in view.
/// Its pairs are the edges within the bracket, and an edge that leaves it is a downfloat. In a
/// partial view, spare seats that suit anyone stand for the rest of the field.
pub struct Candidates<'a> {
    pub matchings: Matchings,
    pub view: View,
    pub moved_down: Range<Vertex>,
    pub residents: Range<Vertex>,
    pub next_residents: Range<Vertex>,
    pub holds_bye: bool,
    /// The field's vertex in each seat but the spare ones.
    pub seats: Vec<Vertex>,
    players: &'a [Player],
}

impl<'a> Candidates<'a> {
    /// Every candidate in this view, where `rounds` are the legal ways to pair who is left.
    pub fn new(field: &'a Field, bracket: &Bracket, rounds: &Matchings, view: View) -> Self {
        let moved_down = 0..bracket.moved_down.len();
        let residents = moved_down.end..moved_down.end + bracket.residents.len();
        let next = if view == View::Bracket { 0..0 } else { bracket.next_residents.clone() };
        let next_residents = residents.end..residents.end + next.len();
        let (seats, matchings) = if view == View::Field {
            (rounds.unsettled().iter().collect(), rounds.compact())
        } else {
            let seats: Vec<Vertex> = bracket.players().chain(next).collect();
            let matchings = with_spare_seats(rounds, &seats, &moved_down, &next_residents);
            (seats, matchings)
        };
        let (holds_bye, players) = (bracket.holds_bye, &field.members[..]);
        Self { matchings, view, moved_down, residents, next_residents, holds_bye, seats, players }
    }

    /// The bracket's seats.
    pub fn bracket(&self) -> Range<Vertex> {
        0..self.residents.end
    }

    pub fn player(&self, seat: Vertex) -> &'a Player {
        &self.players[self.seats[seat]]
    }

    pub fn set(&self, seats: Range<Vertex>) -> VertexSet {
        VertexSet::of_range(self.matchings.graph().order(), seats)
    }

    /// The seats of one candidate's downfloaters.
    pub fn downfloaters(&self) -> impl Iterator<Item = Vertex> {
        self.bracket().filter(|&seat| self.matchings.mate(seat) >= self.residents.end)
    }

    /// One candidate's edges among the first `seats`, as pairs of the field's vertices.
    pub fn pairs_within(&self, seats: usize) -> Vec<(Vertex, Vertex)> {
        let edges = (0..seats).map(|seat| (seat, self.matchings.mate(seat)));
        edges
            .filter(|&(a, b)| a < b && b < seats)
            .map(|(a, b)| (self.seats[a], self.seats[b]))
            .collect()
    }

    /// Keeps the candidates that cost least, where a player in the seats `among` costs something
    /// if not paired within the seats `within`.
    pub fn fewest_left<C: Into<Cost>>(
        &mut self,
        within: Range<Vertex>,
        among: Range<Vertex>,
        cost: impl Fn(&Player) -> C,
    ) {
        let mut costs: Vec<Cost> = vec![0; within.end];
        among.for_each(|seat| costs[seat] = cost(self.player(seat)).into());
        if costs.iter().any(|&cost| cost > 0) {
            self.matchings
                .keep_cheapest(|seat| costs.get(seat).copied(), |a, b| a.xor(b).unwrap_or(0));
        }
    }

    /// Keeps the candidates whose downfloaters from the seats `among` cost least.
    pub fn fewest_downfloaters<C: Into<Cost>>(
        &mut self,
        among: Range<Vertex>,
        cost: impl Fn(&Player) -> C,
    ) {
        // After C6, every candidate has as many downfloaters as the witness.
        if self.downfloaters().next().is_some() {
            self.fewest_left(self.bracket(), among, cost);
        }
    }

    /// Keeps the candidates whose pairs cost least, by what `key` tells of the two players.
    pub fn fewest_in_pairs<Key: Copy + Hash + Eq, C: Into<Cost>>(
        &mut self,
        key: impl Fn(&Player) -> Key,
        cost: impl Fn(Key, Key) -> C,
    ) {
        let keys: Vec<Key> = self.bracket().map(|seat| key(self.player(seat))).collect();
        let cost = |a: Option<Key>, b| a.zip(b).map_or(0, |(a, b)| cost(a, b).into());
        self.matchings.keep_cheapest(|seat| keys.get(seat).copied(), cost);
    }

    /// Keeps the candidates with the fewest pairs of an MDP in `moved_down` and a resident who
    /// passes the test.
    pub fn fewest_mdp_opponents(
        &mut self,
        moved_down: Range<Vertex>,
        test: impl Fn(&Player) -> bool,
    ) {
        if moved_down.is_empty() {
            return;
        }
        let counts: Vec<bool> = self
            .bracket()
            .map(|seat| self.residents.contains(&seat) && test(self.player(seat)))
            .collect();
        let key = |seat| (moved_down.contains(&seat), counts.get(seat) == Some(&true));
        self.matchings.keep_cheapest(key, |a, b| Cost::from((a.0 && b.1) || (a.1 && b.0)));
    }

    /// Splits seats of the bracket into runs of one score, from the highest. A list of scores is
    /// smallest when it has the fewest of the highest score, then the fewest of the next, and so on.
    pub fn by_score(&self, seats: Range<Vertex>) -> Vec<Range<Vertex>> {
        let mut runs: Vec<Range<Vertex>> = Vec::new();
        for seat in seats {
            match runs.last_mut() {
                Some(run) if self.player(run.start).score == self.player(seat).score => {
                    run.end += 1
                }
                _ => runs.push(seat..seat + 1),
            }
        }
        runs
    }
}

/// The matchings of `seats` and of enough spare seats for any best candidate: one for each player
/// left over when the bracket and the next scoregroup are each paired alone.
fn with_spare_seats(
    rounds: &Matchings,
    seats: &[Vertex],
    moved_down: &Range<Vertex>,
    next: &Range<Vertex>,
) -> Matchings {
    let graph_with = |spare| {
        let mut graph = rounds.graph().subgraph(seats, spare);
        let moved_down = VertexSet::of_range(graph.order(), moved_down.clone());
        graph.separate(&moved_down, &moved_down);
        graph
    };
    let mut apart = graph_with(0);
    if !next.is_empty() {
        apart.separate(
            &VertexSet::of_range(seats.len(), next.clone()),
            &VertexSet::of_range(seats.len(), 0..next.start),
        );
    }
    let mut mates = maximum_matching(&apart);
    let left_over: Vec<Vertex> = (0..seats.len()).filter(|&seat| mates[seat].is_none()).collect();
    for &seat in &left_over {
        mates[seat] = Some(mates.len());
        mates.push(Some(seat));
    }
    Matchings::extending(graph_with(left_over.len()), mates)
        .expect("everyone left over has a spare seat")
}
