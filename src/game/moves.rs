//! A move that was played, and why one may not be.

use std::fmt;

use super::{Pit, Side};

/// A legal move and what it did. It displays as on a score sheet: `76`, or `36x` for a tuzdyk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Who moved.
    pub side: Side,
    /// The pit sown.
    pub pit: Pit,
    /// The stones that it held.
    pub stones: u8,
    /// Whose row the last stone fell in.
    pub landing_row: Side,
    /// The pit that the last stone fell in.
    pub landing: Pit,
    /// The stones taken from that pit.
    pub captured: u8,
    /// Whether that pit became the mover's tuzdyk.
    pub makes_tuzdyk: bool,
    /// The mover's kazan afterwards, before any atsyrau sweep.
    pub kazan: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.makes_tuzdyk { "x" } else { "" };
        write!(f, "{}{}{mark}", self.pit.digit(), self.landing.digit())
    }
}

/// Why a pit cannot be sown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended on the board.
    #[error("the game is over")]
    GameOver,
    /// The pit holds no stones. A tuzdyk never does, nor does a pit that the variant lacks.
    #[error("the pit is empty")]
    EmptyPit,
}
