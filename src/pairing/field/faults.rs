//! The rules that a given pair or bye breaks, in words.

use super::members::{Field, Member};
use crate::game::Side;
use crate::pairing::matching::Vertex;
use crate::text::{Arg, Message, msg};
use crate::tournament::Strictness;

impl<M: Member> Field<'_, M> {
    pub fn name(&self, vertex: Vertex) -> String {
        self.entrant(vertex).name_and_number()
    }

    /// The members as a list of at most so many items, the last of which may count the rest.
    pub fn names(&self, vertices: &[Vertex], most: usize) -> Vec<Arg> {
        let shown = if vertices.len() > most { most - 1 } else { vertices.len() };
        let others = (shown < vertices.len())
            .then(|| msg!("dutch-others", count = vertices.len() - shown).into());
        vertices[..shown].iter().map(|&vertex| self.name(vertex).into()).chain(others).collect()
    }

    /// What is wrong with this White against this Black.
    pub fn faults_of_pair(&self, white: Vertex, black: Vertex) -> Vec<Message> {
        let mut faults = self.faults_of_meeting(white, black);
        for (own, given, other) in [(white, Side::White, black), (black, Side::Black, white)] {
            let other = &self.members[other];
            faults.extend(self.members[own].fault_of_colour(self.name(own), given, other));
        }
        faults
    }

    /// C1, and the arbiter's wishes.
    pub fn faults_of_meeting(&self, a: Vertex, b: Vertex) -> Vec<Message> {
        let (first, second) = (|| self.name(a), || self.name(b));
        let met = self.games(a).find(|&(_, opponent)| opponent == b);
        let met = met.map(|(round, _)| {
            msg!("dutch-fault-rematch", first = first(), second = second(), round = round)
        });
        let indices = [a, b].map(|vertex| self.members[vertex].competitor());
        let shared = self
            .groups
            .iter()
            .filter(|group| indices.iter().all(|index| group.members.binary_search(index).is_ok()));
        let apart = shared.map(|group| match group.strictness {
            Strictness::Rule => {
                msg!("dutch-fault-apart", first = first(), second = second(), group = &group.name)
            }
            Strictness::Wish => {
                msg!("dutch-fault-wish", first = first(), second = second(), group = &group.name)
            }
        });
        met.into_iter().chain(apart).collect()
    }

    /// C2.
    pub fn fault_of_bye(&self, vertex: Vertex) -> Option<Message> {
        let round = self.members[vertex].free_win()?;
        Some(msg!("dutch-fault-second-bye", player = self.name(vertex), round = round))
    }
}
