//! The rules that a given pair or bye breaks, in words.

use super::colour::Strength;
use super::field::Field;
use super::player::Player;
use crate::game::Side;
use crate::pairing::matching::Vertex;
use crate::text::{Arg, Message, msg};
use crate::tournament::Strictness;

impl Field<'_> {
    pub fn name(&self, vertex: Vertex) -> String {
        self.tournament.entries[self.players[vertex].index].name_and_number()
    }

    /// The players as a list of at most so many items, the last of which may count the rest.
    pub fn names(&self, vertices: &[Vertex], most: usize) -> Vec<Arg> {
        let shown = if vertices.len() > most { most - 1 } else { vertices.len() };
        let others = (shown < vertices.len())
            .then(|| msg!("dutch-others", count = vertices.len() - shown).into());
        vertices[..shown].iter().map(|&vertex| self.name(vertex).into()).chain(others).collect()
    }

    /// What is wrong with this White against this Black.
    pub fn faults_of_pair(&self, white: Vertex, black: Vertex) -> Vec<Message> {
        let mut faults = self.faults_of_meeting(white, black);
        faults.extend(self.fault_of_colour(white, Side::White, black));
        faults.extend(self.fault_of_colour(black, Side::Black, white));
        faults
    }

    /// C1, and the arbiter's wishes.
    pub fn faults_of_meeting(&self, a: Vertex, b: Vertex) -> Vec<Message> {
        let (first, second) = (|| self.name(a), || self.name(b));
        let met = self.games(a).find(|&(_, opponent)| opponent == b);
        let met = met.map(|(round, _)| {
            msg!("dutch-fault-rematch", first = first(), second = second(), round = round)
        });
        let indices = [a, b].map(|vertex| self.players[vertex].index);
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

    /// C3: an absolute preference is denied, and not because a topscorer's pair shares it.
    fn fault_of_colour(&self, vertex: Vertex, given: Side, opponent: Vertex) -> Option<Message> {
        let (player, opponent) = (&self.players[vertex], &self.players[opponent]);
        let must_have = |player: &Player| player.colours.wants(Strength::Absolute);
        let is_excused = must_have(opponent) == must_have(player)
            && (player.is_topscorer || opponent.is_topscorer);
        if must_have(player) != Some(!given) || is_excused {
            return None;
        }
        let (name, colour) = (self.name(vertex), given.to_string());
        Some(if player.colours.would_be_third_running(given) {
            msg!("dutch-fault-third-running", player = name, colour = colour)
        } else {
            let count = player.colours.then(given).imbalance();
            msg!("dutch-fault-imbalance", player = name, colour = colour, count = count)
        })
    }

    /// C2.
    pub fn fault_of_bye(&self, vertex: Vertex) -> Option<Message> {
        let round = self.players[vertex].free_win?;
        Some(msg!("dutch-fault-second-bye", player = self.name(vertex), round = round))
    }
}
