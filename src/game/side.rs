//! The two players.

use std::ops::Not;

use crate::text::{Arg, Coded, coded_enum};

coded_enum! {
    /// One of the two players.
    pub enum Side {
        /// The starter, who moves first.
        White = "white",
        /// The follower.
        Black = "black",
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A message selects its wording by the code, `white` or `black`.
impl From<Side> for Arg {
    fn from(side: Side) -> Self {
        side.code().into()
    }
}
