//! The text of a game, as it was handed in.

use super::{BoardNumber, Round};
use crate::game::Side;

/// A score sheet of one board. Whether it is verified is computed, by replaying it.
///
/// Sheets are bulky and few commands need them, so they are loaded apart from the tournament.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub round: Round,
    pub board: BoardNumber,
    /// Whose copy this is, where both players' sheets are kept.
    pub writer: Option<Side>,
    /// Exactly as typed.
    pub typed: String,
    /// The whole record after a repair that the arbiter accepted.
    pub mended: Option<String>,
}
