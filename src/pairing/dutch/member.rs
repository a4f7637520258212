//! The Dutch system's answers to what every Swiss asks about a player.

use super::colour::{Ground, allocate};
use super::player::Player;
use crate::game::Side;
use crate::pairing::colours::Strength;
use crate::pairing::field::{self, Member};
use crate::text::{Message, msg};
use crate::tournament::{Cards, Competitor, Points, Round, Tournament};

/// The players of one round, in order of rank.
pub type Field<'a> = field::Field<'a, Player>;

impl Member for Player {
    type Ground = Ground;

    fn all(tournament: &Tournament, round: Round, cards: &Cards) -> Vec<Self> {
        Self::all(tournament, round, cards)
    }

    fn competitor(&self) -> Competitor {
        self.index
    }

    fn score(&self) -> Points {
        self.score
    }

    /// Virtual points play no part.
    fn board_points(&self) -> Points {
        self.points
    }

    fn free_win(&self) -> Option<Round> {
        self.free_win
    }

    fn colour(&self, other: &Self, tournament: &Tournament, round: Round) -> (Side, Ground) {
        allocate(tournament, round, self, other)
    }

    /// C3 lets nobody take an absolute preference from a player who is no topscorer.
    fn must_have(&self) -> Option<Side> {
        self.colours.wants(Strength::Absolute).filter(|_| !self.is_topscorer)
    }

    /// C3: an absolute preference is denied, and not because a topscorer's pair shares it.
    fn fault_of_colour(&self, name: String, given: Side, opponent: &Self) -> Option<Message> {
        let needs = |player: &Self| player.colours.wants(Strength::Absolute);
        let is_excused =
            needs(opponent) == needs(self) && (self.is_topscorer || opponent.is_topscorer);
        if needs(self) != Some(!given) || is_excused {
            return None;
        }
        Some(if self.colours.would_be_third_running(given) {
            msg!("dutch-fault-third-running", player = name, colour = given)
        } else {
            let count = self.colours.then(given).imbalance();
            msg!("dutch-fault-imbalance", player = name, colour = given, count = count)
        })
    }
}
