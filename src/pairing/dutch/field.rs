//! The players of one round, in order of rank.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::apart::{KeptApart, kept_apart_in};
use super::colour::{Ground, allocate};
use super::player::{Player, played};
use crate::game::Side;
use crate::pairing::matching::{Vertex, VertexSet};
use crate::tournament::{Cards, EntryId, Round, Tournament};

/// Everyone whom the engine is to pair. Each is a vertex, from the highest-ranked. In an odd
/// field one more vertex, the last, stands for the pairing-allocated bye.
pub struct Field<'a> {
    pub tournament: &'a Tournament,
    pub round: Round,
    pub players: Vec<Player>,
    /// The groups that are kept apart in this round.
    pub groups: Vec<KeptApart>,
    cards: Cards,
    /// Each entry's vertex, if it has one.
    vertices: Vec<Option<Vertex>>,
}

impl<'a> Field<'a> {
    /// The round's players, less those who are `taken`.
    pub fn of_round(tournament: &'a Tournament, round: Round, taken: &[EntryId]) -> Self {
        let taken: FxHashSet<_> = taken.iter().collect();
        Self::new(tournament, round, |player| {
            player.takes_part && !taken.contains(&tournament.entries[player.index].id)
        })
    }

    /// Every entry, for questions about players whom the round might not take.
    pub fn of_all(tournament: &'a Tournament, round: Round) -> Self {
        Self::new(tournament, round, |_| true)
    }

    fn new(tournament: &'a Tournament, round: Round, is_member: impl Fn(&Player) -> bool) -> Self {
        let cards = tournament.cards(round.index());
        let mut players = Player::all(tournament, round, &cards);
        players.retain(is_member);
        players.sort_by_cached_key(Player::rank);
        let mut vertices = vec![None; tournament.entries.len()];
        players
            .iter()
            .enumerate()
            .for_each(|(vertex, player)| vertices[player.index] = Some(vertex));
        let groups = kept_apart_in(tournament, round);
        Self { tournament, round, players, groups, cards, vertices }
    }

    /// The number of vertices, which is even.
    pub fn order(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    /// The vertex that stands for the bye.
    pub fn bye(&self) -> Option<Vertex> {
        (self.players.len() % 2 == 1).then_some(self.players.len())
    }

    pub fn id(&self, vertex: Vertex) -> EntryId {
        self.tournament.entries[self.players[vertex].index].id
    }

    pub fn vertex(&self, id: EntryId) -> Option<Vertex> {
        self.vertices[self.tournament.index_of(id)]
    }

    /// The members of a group who are in the field.
    pub fn members(&self, group: &KeptApart) -> impl Iterator<Item = Vertex> {
        group.members.iter().filter_map(|&index| self.vertices[index])
    }

    pub fn those(&self, test: impl Fn(&Player) -> bool) -> VertexSet {
        VertexSet::of(
            self.order(),
            (0..self.players.len()).filter(|&vertex| test(&self.players[vertex])),
        )
    }

    /// The player's played games against others in the field.
    pub fn games(&self, vertex: Vertex) -> impl Iterator<Item = (Round, Vertex)> {
        let card = self.cards.of(self.players[vertex].index).iter().enumerate();
        card.filter_map(|(round, &outcome)| {
            Some((Round::from_index(round), self.vertices[played(outcome)?.0]?))
        })
    }

    /// The scoregroup that begins with this vertex. It is empty past the last player.
    pub fn scoregroup(&self, first: Vertex) -> Range<Vertex> {
        let rest = &self.players[first..];
        first..first + rest.partition_point(|player| player.score == rest[0].score)
    }

    /// Two players as White and Black, and why.
    pub fn colours(&self, a: Vertex, b: Vertex) -> ([Vertex; 2], Ground) {
        let (side, ground) =
            allocate(self.tournament, self.round, &self.players[a], &self.players[b]);
        (if side == Side::White { [a, b] } else { [b, a] }, ground)
    }
}
