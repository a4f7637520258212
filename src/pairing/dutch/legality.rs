//! What makes a round legal (C1 to C5), and what gives way when no round is.

use super::colour::Strength;
use super::field::Field;
use super::player::Player;
use crate::game::Side;
use crate::pairing::matching::{Graph, Matchings, VertexSet};
use crate::tournament::{Points, Strictness};

/// What can forbid a pair or a bye, from the first that gives way to the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bar {
    /// The arbiter would rather that the two did not meet.
    Wish,
    /// C3. Both must have the same colour, and neither is a topscorer.
    SameColour,
    /// C1. They are a forbidden pair.
    KeptApart,
    /// C1. They have played each other.
    Rematch,
    /// C2. The player has had the bye, or a win's points without playing.
    SecondBye,
}

impl Bar {
    pub const ALL: [Self; 5] =
        [Self::Wish, Self::SameColour, Self::KeptApart, Self::Rematch, Self::SecondBye];
}

/// The colour that C3 lets nobody take from this player.
fn must_have(player: &Player) -> Option<Side> {
    player.colours.wants(Strength::Absolute).filter(|_| !player.is_topscorer)
}

impl Field<'_> {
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
                    separate(self.those(|player| must_have(player) == Some(side)));
                }
            }
            Bar::Rematch => {
                for vertex in 0..self.players.len() {
                    let later = self.games(vertex).filter(|&(_, opponent)| opponent > vertex);
                    later.for_each(|(_, opponent)| graph.remove_edge(vertex, opponent));
                }
            }
            Bar::SecondBye => {
                let barred = self.those(|player| player.free_win.is_some());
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

    fn groups_held_as(&self, strictness: Strictness) -> impl Iterator<Item = VertexSet> {
        let groups = self.groups.iter().filter(move |group| group.strictness == strictness);
        groups.map(|group| VertexSet::of(self.order(), self.members(group)))
    }

    /// C4: every way to pair the whole field. If there is none, bars are lifted from the lightest,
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

    /// C5: keeps the rounds that give the bye to the lowest score possible, and returns that score.
    pub fn c5_lowest_bye(&self, rounds: &mut Matchings) -> Option<Points> {
        let bye = self.bye()?;
        let mut scores: Vec<Points> =
            self.players.iter().rev().map(|player| player.score).collect();
        scores.dedup();
        scores
            .into_iter()
            .find(|&score| rounds.prefer(bye, &self.those(|player| player.score == score)))
    }
}
