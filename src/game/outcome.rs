//! How a game ends on the board.

use std::cmp::Ordering;

use super::Side;
use crate::text::coded_enum;

coded_enum! {
    /// The two ways in which the rules end a game.
    #[non_exhaustive]
    pub enum Ending {
        /// A kazan holds more than half of the stones.
        Majority = "majority",
        /// The side to move has no stones, and the other side takes what is left.
        Atsyrau = "atsyrau",
    }
}

/// The end of a game that was played out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub(super) ending: Ending,
    pub(super) kazans: [u8; 2],
}

impl Outcome {
    /// What ended the game.
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// This side's final kazan, with the stones swept after atsyrau.
    pub fn kazan(self, side: Side) -> u8 {
        self.kazans[side as usize]
    }

    /// The side with the larger kazan, or `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self.kazan(Side::White).cmp(&self.kazan(Side::Black)) {
            Ordering::Greater => Some(Side::White),
            Ordering::Less => Some(Side::Black),
            Ordering::Equal => None,
        }
    }
}
