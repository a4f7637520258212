//! The players or teams of one round, in order of rank.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::game::Side;
use crate::pairing::apart::{KeptApart, kept_apart_in};
use crate::pairing::matching::{Vertex, VertexSet};
use crate::text::Message;
use crate::tournament::{
    ByeKind, Cards, Competitor, Entrant, EntryId, Outcome, Points, Round, Tournament,
};

/// A competitor as one Swiss system sees them before a round.
pub trait Member: Sized {
    /// The rule that decides a pair's colours.
    type Ground;

    /// Every competitor, in order, after the rounds before `round`, which the cards hold.
    fn all(tournament: &Tournament, round: Round, cards: &Cards) -> Vec<Self>;

    fn competitor(&self) -> Competitor;

    /// Points and this round's virtual points.
    fn score(&self) -> Points;

    /// The points by which pairs are put in order.
    fn board_points(&self) -> Points;

    /// The round that bars a pairing-allocated bye (C2).
    fn free_win(&self) -> Option<Round>;

    /// The colour against this opponent, and why.
    fn colour(&self, other: &Self, tournament: &Tournament, round: Round) -> (Side, Self::Ground);

    /// The colour that no pairing may take away, where the system has such a rule.
    fn must_have(&self) -> Option<Side> {
        None
    }

    /// What is wrong with being given this colour.
    fn fault_of_colour(&self, _name: String, _given: Side, _opponent: &Self) -> Option<Message> {
        None
    }
}

/// Everyone whom the engine is to pair. Each is a vertex, from the highest-ranked. In an odd
/// field one more vertex, the last, stands for the pairing-allocated bye.
pub struct Field<'a, M> {
    pub tournament: &'a Tournament,
    pub round: Round,
    pub members: Vec<M>,
    /// The groups that are kept apart in this round.
    pub groups: Vec<KeptApart>,
    cards: Cards,
    /// Each competitor's vertex, if it has one.
    vertices: Vec<Option<Vertex>>,
}

impl<'a, M: Member> Field<'a, M> {
    /// The round's competitors, less those who are `taken`.
    pub fn of_round(tournament: &'a Tournament, round: Round, taken: &[EntryId]) -> Self {
        let taken: FxHashSet<_> = taken.iter().collect();
        let takes_part = taking_part(tournament, round);
        Self::new(tournament, round, |at| {
            takes_part[at] && !taken.contains(&tournament.competitor(at).id)
        })
    }

    /// Every competitor, for questions about those whom the round might not take.
    pub fn of_all(tournament: &'a Tournament, round: Round) -> Self {
        Self::new(tournament, round, |_| true)
    }

    fn new(tournament: &'a Tournament, round: Round, is_in: impl Fn(Competitor) -> bool) -> Self {
        let cards = tournament.competitor_cards(round.index());
        let mut members = M::all(tournament, round, &cards);
        members.retain(|member| is_in(member.competitor()));
        members.sort_by_cached_key(|member| (Reverse(member.score()), member.competitor()));
        let mut vertices = vec![None; tournament.competitor_count()];
        for (vertex, member) in members.iter().enumerate() {
            vertices[member.competitor()] = Some(vertex);
        }
        let groups = kept_apart_in(tournament, round);
        Self { tournament, round, members, groups, cards, vertices }
    }

    /// The number of vertices, which is even.
    pub fn order(&self) -> usize {
        self.members.len().next_multiple_of(2)
    }

    /// The vertex that stands for the bye.
    pub fn bye(&self) -> Option<Vertex> {
        (self.members.len() % 2 == 1).then_some(self.members.len())
    }

    pub fn entrant(&self, vertex: Vertex) -> Entrant<'a> {
        self.tournament.competitor(self.members[vertex].competitor())
    }

    pub fn id(&self, vertex: Vertex) -> EntryId {
        self.entrant(vertex).id
    }

    pub fn vertex(&self, id: EntryId) -> Option<Vertex> {
        self.vertex_at(self.tournament.competitor_of(id)?)
    }

    pub fn vertex_at(&self, competitor: Competitor) -> Option<Vertex> {
        self.vertices[competitor]
    }

    pub fn those(&self, test: impl Fn(&M) -> bool) -> VertexSet {
        let passes = |&vertex: &Vertex| test(&self.members[vertex]);
        VertexSet::of(self.order(), (0..self.members.len()).filter(passes))
    }

    /// The played games against others in the field.
    pub fn games(&self, vertex: Vertex) -> impl Iterator<Item = (Round, Vertex)> {
        let card = self.cards.of(self.members[vertex].competitor()).iter().enumerate();
        card.filter_map(|(round, &outcome)| {
            Some((Round::from_index(round), self.vertices[played(outcome)?.0]?))
        })
    }

    /// The scoregroup that begins with this vertex. It is empty past the last member.
    pub fn scoregroup(&self, first: Vertex) -> Range<Vertex> {
        let rest = &self.members[first..];
        first..first + rest.partition_point(|member| member.score() == rest[0].score())
    }

    /// Two members as White and Black, and why.
    pub fn colours(&self, a: Vertex, b: Vertex) -> ([Vertex; 2], M::Ground) {
        let (side, ground) = self.members[a].colour(&self.members[b], self.tournament, self.round);
        (if side == Side::White { [a, b] } else { [b, a] }, ground)
    }

    /// The higher points of the pair, the sum of both, then the number of the one with more
    /// (C.04.2, 3.6).
    pub fn board_order(&self, pair: [Vertex; 2]) -> impl Ord + use<M> {
        let [a, b] = pair.map(|vertex| &self.members[vertex]);
        let [first, second] = [a, b].map(|one| (Reverse(one.board_points()), one.competitor()));
        let (points, competitor) = first.min(second);
        (points, Reverse(a.board_points() + b.board_points()), competitor)
    }
}

/// The opponent and the competitor's own colour, if the game was played. One with no result yet counts.
pub fn played(outcome: Outcome) -> Option<(Competitor, Side)> {
    outcome.pairing().filter(|_| !matches!(outcome, Outcome::Forfeit { .. }))
}

/// For the next round, everyone available. For a paired round, those who were in its pairing.
pub fn taking_part(tournament: &Tournament, round: Round) -> Vec<bool> {
    let Some(paired) = tournament.round(round) else {
        let all = Competitor::all(tournament.competitor_count());
        return all.map(|at| tournament.takes(at, round)).collect();
    };
    let byes = tournament.byes_in(round).filter(|&(_, kind)| kind == ByeKind::Pairing);
    let seated = paired.pairs().flat_map(|(white, black)| [white, black]);
    let in_pairing: FxHashSet<_> = seated.chain(byes.map(|(id, _)| id)).collect();
    tournament.competitors().map(|entrant| in_pairing.contains(&entrant.id)).collect()
}
