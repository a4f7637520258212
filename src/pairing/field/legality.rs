//! What makes a round legal, and what gives way when no round is.

use super::members::{Field, Member};
use crate::game::Side;
use crate::pairing::matching::{Graph, Matchings, Vertex, VertexSet};
use crate::tournament::Strictness;

/// What can forbid a pair or a bye, from the first that gives way to the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bar {
    /// The arbiter would rather that the two did not meet.
    Wish,
    /// The Dutch system's C3. Both must have the same colour, and neither is a topscorer.
    SameColour,
    /// C1. They are a forbidden pair.
    KeptApart,
    /// C1. They have played each other.
    Rematch,
    /// C2. The competitor has had the bye, or a win's points without playing.
    SecondBye,
}

impl Bar {
    pub const ALL: [Self; 5] =
        [Self::Wish, Self::SameColour, Self::KeptApart, Self::Rematch, Self::SecondBye];
}

impl<M: Member> Field<'_, M> {
    /// Who may meet whom, and who may have the bye, if every bar up to `lifted` is lifted.
    pub fn compatibility(&self, lifted: Option<Bar>) -> Graph {
        let mut graph = Graph::complete(self.order());
        Bar::ALL
            .into_iter()
            .filter(|&bar| Some(bar) > lifted)
            .for_each(|bar| self.impose(bar, &mut graph));
        graph
    }

    /// Removes the edges that one bar forbids.
    pub fn impose(&self, bar: Bar, graph: &mut Graph) {
        let mut separate = |members: VertexSet| graph.separate(&members, &members);
        match bar {
            Bar::Wish => self.groups_held_as(Strictness::Wish).for_each(separate),
            Bar::KeptApart => self.groups_held_as(Strictness::Rule).for_each(separate),
            Bar::SameColour => {
                for side in [Side::White, Side::Black] {
                    separate(self.those(|member| member.must_have() == Some(side)));
                }
            }
            Bar::Rematch => {
                for vertex in 0..self.members.len() {
                    let later = self.games(vertex).filter(|&(_, opponent)| opponent > vertex);
                    later.for_each(|(_, opponent)| graph.remove_edge(vertex, opponent));
                }
            }
            Bar::SecondBye => {
                let barred = self.those(|member| member.free_win().is_some());
                graph.separate(&barred, &VertexSet::of(self.order(), self.bye()));
            }
        }
    }

    /// The edges that one bar leaves.
    pub fn allowed_by(&self, bar: Bar) -> Graph {
        let mut graph = Graph::complete(self.order());
        self.impose(bar, &mut graph);
        graph
    }

    /// The heaviest bar between a member and each other vertex.
    pub fn bars_of(&self, vertex: Vertex) -> Vec<Option<Bar>> {
        let mut bars = vec![None; self.order()];
        let mut impose = |bar, other: Vertex| bars[other] = bars[other].max(Some(bar));
        let member = &self.members[vertex];
        for (strictness, bar) in [(Strictness::Wish, Bar::Wish), (Strictness::Rule, Bar::KeptApart)]
        {
            for group in self.groups_held_as(strictness).filter(|group| group.contains(vertex)) {
                group.iter().for_each(|other| impose(bar, other));
            }
        }
        let needs_the_same =
            |other: &M| member.must_have().is_some() && other.must_have() == member.must_have();
        self.those(needs_the_same).iter().for_each(|other| impose(Bar::SameColour, other));
        self.games(vertex).for_each(|(_, other)| impose(Bar::Rematch, other));
        if let (Some(bye), Some(_)) = (self.bye(), member.free_win()) {
            impose(Bar::SecondBye, bye);
        }
        bars
    }

    fn groups_held_as(&self, strictness: Strictness) -> impl Iterator<Item = VertexSet> {
        let groups = self.groups.iter().filter(move |group| group.strictness == strictness);
        groups.map(|group| {
            VertexSet::of(self.order(), group.members.iter().filter_map(|&at| self.vertex_at(at)))
        })
    }

    /// Every way to pair the whole field. If there is none, bars are lifted from the lightest,
    /// and the ways are those that break each as seldom as can be. The heaviest lifted comes too.
    pub fn whole_rounds(&self) -> (Matchings, Option<Bar>) {
        let mut levels = [None].into_iter().chain(Bar::ALL.map(Some));
        let (mut rounds, lifted) = (levels
            .find_map(|lifted| Some((Matchings::of(self.compatibility(lifted))?, lifted))))
        .expect("with no bars, anyone can meet anyone");
        for bar in Bar::ALL.into_iter().rev().filter(|&bar| Some(bar) <= lifted) {
            rounds.keep_closest_to(&self.allowed_by(bar));
        }
        (rounds, lifted)
    }
}
